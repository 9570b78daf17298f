# yaml-language-server: $schema=../schemas/signals.json
# Messages that several causes read.

announce-failed:
  line:
    - Could not resolve the announce * for
    - Unable to resolve redis master (getent hosts)
    - ^Unable to resolve host$
    - could not resolve address '*-announce-{n}
announce-waiting:
  { line: "Waiting for service *-announce-{n} to be ready ({n})", times: 2, cleared_by: "{ip} *-announce-{n}" }
announce-listed: { row: services, name: "*-announce-{n}", times: 3 }
sentinel-name-unknown:
  { line: [":26379: Name does not resolve", ":26379: Name or service not known", ":26379: Name has no usable address"] }
sentinel-dns-silent: { line: [":26379: Try again", ":26379: Temporary failure in name resolution"] }
sentinel-unreachable:
  line:
    - ":26379: Operation timed out"
    - ":26379: Host is unreachable"
    - ":26379: Connection timed out"
    - ":26379: No route to host"

master-unreachable:
  line:
    - Timeout connecting to the MASTER
    - "Error condition on socket for SYNC: Host is unreachable"
    - "Error condition on socket for SYNC: No route to host"
    - "Error condition on socket for SYNC: *timed out"
  cleared_by: &synced ["sync: Finished with success", Successful partial resynchronization, MASTER MODE enabled]
replication-broken:
  line:
    - Timeout connecting to the MASTER
    - Error condition on socket for SYNC
    - Unable to connect to MASTER
    - Error reply to PING from master
    - master_link_status:down
    - "master_link_status: down"
    - master_link_status=down
    - master_link_status is down
  cleared_by: *synced
master-down:
  line: ["+sdown master", "+odown master", "status=sdown", "status=odown"]
  cleared_by: ["-sdown master", +switch-master]
master-ping-failed:
  { line: ["Can't ping master", "Can't ping redis master"], cleared_by: ["Ready...", Found reachable redis master] }
proxy-has-no-master:
  line: backend*bk_redis_master* has no server available
  cleared_by: Server bk_redis_master/R{n} is UP
proxy-checks-refused:
  line: Server bk_redis_master/R{n} is DOWN, reason*Layer4
  cleared_by: Server bk_redis_master/R{n} is UP
proxy-checks-time-out:
  line:
    - "Server bk_redis_master/R{n} is DOWN, reason: Layer4 timeout"
    - "Server bk_redis_master/R{n} is DOWN*No route to host"
  cleared_by: Server bk_redis_master/R{n} is UP
cannot-save:
  line:
    - MISCONF Redis is configured to save RDB snapshots
    - MISCONF Errors writing to the AOF file
    - Background saving error
    - Failed opening*for saving
cannot-load: { line: [Fatal error loading the DB, Failed trying to load the MASTER synchronization DB] }
cluster-down:
  line: ["cluster_state:fail", CLUSTERDOWN, "Cluster state changed: fail"]
  cleared_by: ["cluster_state:ok", "Cluster state changed: ok"]
stopped-by-signal: { line: Received SIGTERM scheduling shutdown, cleared_by: Ready to accept connections }
redis-output:
  provided: [redis-log, sentinel-log, haproxy-log, server-init-log, haproxy-init-log, sentinel-state, replication-info]

# A client's errors count only on a line that names Redis or its port.
client-eof:
  line:
    - EOF
    - EOFError
    - EOFException
    - UnexpectedEof
    - connection reset by peer
    - Connection closed by server
    - Server closed the connection
    - ECONNRESET
    - broken pipe
  with: &about-redis
    - "*redis"
    - "*redis*error"
    - ":6379"
    - failed to create cache
    - Failed to resync revoked tokens
    - Failed to cache app resources
    - Failed to save clusters info
    - error getting cached app
  except: &not-a-client
    - "{n}:M {n}"
    - "{n}:S {n}"
    - "{n}:X {n}"
    - ":26379"
    - tcp-check
    - <<*EOF
    - Unexpected EOF reading
    - is DOWN, reason
  not_from: [shell, get]
client-refused:
  { line: [connection refused, ECONNREFUSED], with: *about-redis, except: *not-a-client, not_from: [describe, events] }
client-timeout:
  line:
    - ":6379: i/o timeout"
    - ":6379: connect: no route to host"
    - ":6379: connect: connection timed out"
    - EHOSTUNREACH*6379
    - ETIMEDOUT*6379
  not_from: [describe, events]
client-lookup-failed:
  line:
    - EAI_AGAIN
    - "nc: bad address"
    - Temporary failure in name resolution
    - lookup *i/o timeout
    - lookup *server misbehaving
    - "lookup *:53: read: connection refused"
    - "Error -3 connecting to"
    - "*dial tcp: i/o timeout"
  with: *about-redis
  except:
    - :26379
    - http://*
    - https://*
    - Could not resolve dependencies
client-no-such-host:
  line: [no such host, ENOTFOUND, Name or service not known, UnknownHostException, "nslookup: can't resolve"]
  with: *about-redis
  except:
    - ":26379"
    - pull*image
    - /v2/
    - http://*
    - https://*
    - Could not resolve dependencies
client-error:
  line:
    - unable to reach redis host*
    - failed to connect to redis service
    - failed to create cache, error
    - "[ioredis] Unhandled error event"
    - Failed to resync revoked tokens
    - Reconnect to redis because error
    - discarding bad PubSub connection
    - "redis.*: Executed timeout"
    - "redis: connection pool timeout"
    - "redis: all sentinels*unreachable"
    - Redis connection to * failed
    - Redis connection is gone
    - Error {n} connecting to *:6379
    - Unable to connect to Redis
    - RedisConnection*Exception
    - RedisCommandTimeoutException
    - JedisConnectionException
    - redis.exceptions.*Error
    - Redis::*Error
    - MaxRetriesPerRequestError
    - MasterNotFoundError
    - NOREPLICAS Not enough good
    - MASTERDOWN Link with MASTER is down
    - ^waiting for redis$
    - Redis Connection failed
    - Error connecting to Redis
    - failed to connect to redis
    - Could not connect to Redis at *:6379
    - failed to ping*redis
    - Redis::CannotConnectError
    - read error on connection to *:6379
    - Redis server*went away
    - RedisException
    - RedisTimeoutException
    - StackExchange.Redis.*Exception
    - Failed to refresh slots cache
    - None of startup nodes is available
    - All sentinels are unreachable
    - Too many Cluster redirections
    - "redis: cluster has no nodes"
    - No master found for
    - Redis Cluster cannot be connected
    - Cannot connect to a Redis Sentinel
    - Cannot retrieve initial cluster partitions
    - All sentinels down
    - Could not initialize cluster slots cache
    - Not all slots covered
    - Cannot connect to redis://*
client-failing:
  { any: [client-error, client-eof, client-refused, client-timeout, client-lookup-failed, client-no-such-host] }

dns-pod-down: { row: pods, of: dns, ready: [none, some], except: [Completed, Terminating], min_minutes: 1 }
dns-pod-up: { row: pods, of: dns, ready: all, status: Running }
cni-pod-down: { row: pods, of: cni, ready: [none, some], except: [Completed, Terminating], min_minutes: 2 }
scheduling-failed: { line: [nodes are available, nodes available to schedule], of: [server, proxy] }
mount-timed-out:
  line:
    - "unmounted volumes=[*data*]*timed out"
    - "unmounted volumes=[*data*]*deadline exceeded"
    - timeout expired waiting for volumes
  of: server
tilt-entered: { line: "+tilt #tilt mode entered", cleared_by: "-tilt #tilt mode exited" }
installer-failed:
  line: "fatal: [*]: FAILED!*ks-redis"
unnamed-taint:
  line: [had untolerated taint(s), had taints that the pod didn't tolerate]
  of: [server, proxy]
closed-on-a-person:
  line: ["^Error: Server closed the connection", "^Error: Connection reset by peer"]
  from: shell
# A message that no cause knows yet.
logged-error:
  line: [error, failed, fatal, cannot, can't, denied, refused, unable to, no such file, not found, not permitted]
  of: [server, proxy]
  from: logs
