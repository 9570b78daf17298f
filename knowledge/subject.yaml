# yaml-language-server: $schema=./schemas/subject.json
name: Redis

# A post with none of these is read only if it names a dependant. Redis's own messages count, since a paste may never name it.
words:
  - redis
  - reids # the commonest slip of the fingers
  - valkey
  - sentinel
  - 哨兵
  - "6379"
  - announce ip
  - announce address
  - /readonly-config/
  - /data/conf
  - ":m "
  - ":s "
  - ":x "
  - ":c "
  - role:master
  - role:slave
  - noauth
  - wrongpass
  - misconf e
  - noreplicas
  - noquorum
  - nomasterlink
  - nogoodslave
  - read only replica
  - read only slave
  - maxmemory
  - revoked tokens
  - max number of clients
  - append only file
  - rdb f
  - loading db
  - loading the db
  - fatal config file
  - role=slave
  - +tilt
  - health_check_http_url
  - haproxy_init
  - username-password pair
  - error getting cached
  - failed to cache app
  - failed to save clusters info
  - failed to create cache
  - cluster_state
  - clusterdown
  - nodes.conf
  - slots cache
  - background jobs
  - "fork: cannot allocate"
  - "fork: out of memory"
  - failed to resolve hostname
  - instance hostname
  - protected mode
  - jedis
  - lettuce
  - append-only
  - load db from file
  - rdb checksum
  - rdb crc
  - dump.rdb
  - .aof
  - aof file
  - master_link_status
  - already knows other nodes
  - ": moved "
  - ") moved "
  - "`moved "
  - cluster_known_nodes
  - cluster config file
  - unfreeze entry
  - configure locale
  - aof manifest
  - background sav
  - masterdown
  - -failover-abort
  - master <->
  - socket for sync
  - connecting to the master
  - connect to master
  - primary <->
  - connecting to the primary
  - auth to primary
  - auth to master
  - output buffer limits
  - arm64-cow-bug

# Valkey prints Redis's messages, with these words changed.
synonyms:
  master: [primary]
  redis: [valkey]

roles:
  # Tools that have Redis in their name, and are not Redis.
  tool:
    pods:
      - "*redis*-operator*"
      - "*redisoperator*"
      - "*redis*-exporter*"
      - "*redis*insight*"
      - "*redis-commander*"
      - "*redis*-cli*"
      - "*redis*-test*"
      - "*redis*-backup*"
      - "*redis*-ui-*"
    except: ["*-server-{n}", "*-master-{n}", "*-haproxy*"]
    words: [redisinsight, redis-commander]
  secret-job:
    pods: "*redis-secret-init*"
  proxy:
    watched: true
    pods: ["*redis*-haproxy*", "{fn}-haproxy*"]
    containers: haproxy
    words: [haproxy, ha-proxy]
  server:
    watched: true
    owns: ["data-*redis*", "redis-data-*", "*redis-pvc", "*-announce-{n}", "data-{fn}-server-{n}"]
    pods: ["*redis*", "*valkey*", "rfr-*", "rfs-*", "{fn}-server*"]
    siblings: [master, primary, replicas, slave]
    containers: [redis, sentinel, split-brain-fix]
    words: [redis, reids, valkey, sentinel, 哨兵, redisfailover, config-init]
  client:
    dependant: true
    pods:
      - ks-apiserver*
      - ks-apigateway*
      - ks-account*
      - ks-console*
      - "*argocd-server*"
      - "*argocd-repo-server*"
      - "*argocd-application-controller*"
  dns:
    pods: [coredns*, kube-dns*, nodelocaldns*, node-local-dns*, rke2-coredns*, dns-default*]
    except: "*autoscaler*"
    containers: coredns
    words: [coredns, nodelocaldns, kube-dns]
  cni:
    pods: [calico-node*, kube-flannel*, flannel*, cilium*, kube-ovn-cni*, weave-net*, canal*, rke2-canal*, kube-proxy*]
    except: "*operator*"
    words: [calico, flannel, cilium, kube-proxy]
  # What else people write about, so that its output is not taken for Redis's.
  neighbour:
    words:
      - alertmanager
      - dex
      - elasticsearch
      - etcd
      - fluent
      - grafana
      - ingress
      - jenkins
      - kafka
      - ks-controller-manager
      - mariadb
      - memcached
      - minio
      - mongo
      - mongodb
      - mysql
      - nacos
      - nginx
      - openldap
      - opensearch
      - pgsql
      - postgres
      - postgresql
      - prometheus
      - rabbitmq
      - sonarqube
      - zookeeper
      - my app
      - our app
      - my application
      - our application
      - 业务 pod
      - 业务pod
      - 业务容器
    pods: [haproxy-*, "*haproxy-ingress*"]

layers: [node, start, network, names, process, access, topology, probes, clients]

# `fn` is the full name of a redis-ha release, with which all its objects' names start.
values:
  - line: "{fn}-announce-{n}"
  - line: "data-{fn}-server-{n}"
    like: ["*redis-ha*", "*redisha*"]
  - line: ["{fn}-server-{n}", "{fn}-haproxy-*"]
    like: ["*redis-ha*", "*redisha*"]
  - line: Could not connect to Redis at {fn}:26379
  - line: ["{fn}-haproxy", "{fn}-server"]
    like: ["*-redis-ha", "*-redisha"]
  - line: ["{fn}:6379", "{fn}:26379", "{fn}.*.svc"]
    like: ["*redis-ha", "*redisha"]
  - line:
      - +monitor master {group} {ip}
      - "@ {group} {ip} 6379"
      - master0:name={group},
      - sentinel group name ({group})

secrets:
  - requirepass {secret}
  - masterauth {secret}
  - auth-pass * {secret}
  - auth-pass {secret}$
  - sentinel-pass {secret}
  - "*-cli* -a {secret}"
  - "*-benchmark* -a {secret}"
  - "user * >{secret}"
  - "> auth {secret}$"
  - 'send AUTH\ {secret}'
  - "REDISCLI_AUTH={secret}"
  - "^AUTH={secret}"

destructive:
  - flushall
  - flushdb
  - "*-check-aof* --fix"
  - "*-cli* replicaof *{n}"
  - "*-cli* slaveof *{n}"
  - "{cli} replicaof *{n}"
  - shutdown nosave
  - cluster reset
  - debug reload

client:
  names: [redis-cli, valkey-cli]
  options:
    [
      -h *,
      -p *,
      -s *,
      -u *,
      -a *,
      -n *,
      --user *,
      --pass *,
      --cacert *,
      --cert *,
      --key *,
      --tls,
      --insecure,
      -c,
      --raw,
      --no-auth-warning,
    ]
  reads:
    - --version
    - ping
    - role
    - dbsize
    - lastsave
    - info
    - info *
    - config get *
    - client list
    - client list *
    - slowlog get*
    - slowlog len
    - latency latest
    - latency doctor
    - memory stats
    - memory doctor
    - acl whoami
    - cluster info
    - cluster nodes
    - cluster slots
    - cluster shards
    - sentinel masters
    - sentinel master *
    - sentinel replicas *
    - sentinel slaves *
    - sentinel sentinels *
    - sentinel ckquorum *
    - sentinel get-master-addr-by-name *

settings:
  line: [">>> '", '>>> "']
  harmless:
    - aclfile
    - active*
    - aof-*
    - append*
    - auto-aof-*
    - bind
    - client-*
    - cluster-*
    - daemonize
    - databases
    - dbfilename
    - dir
    - hz
    - ignore-warnings
    - include
    - io-threads*
    - lazyfree-*
    - loadmodule
    - logfile
    - loglevel
    - "*-max-*"
    - master_replid*
    - maxclients
    - maxmemory*
    - min-*
    - pidfile
    - port
    - protected-mode
    - rdb*
    - repl-*
    - replica-*
    - replicaof
    - save
    - slave-*
    - slaveof
    - supervised
    - tcp-*
    - timeout
    - tls-port
    - "tls-*-file"
    - tls-replication
    - unixsocket*
    - sentinel announce-*
    - sentinel down-after-*
    - sentinel failover-timeout
    - sentinel known-*
    - sentinel monitor
    - sentinel myid
    - sentinel parallel-syncs
    - sentinel resolve-hostnames

silent: said-solved
doubt: [said-no-problem, said-external]
unsure:
  - maybe-failing and not said-external and not trouble-elsewhere
  - dependant-down
  - said-client-crashing and not client-has-own-fault and not pods-healthy

ignore:
  # The chart's scripts and configuration, which hold the very messages that they print.
  - '^echo *"'
  - '&& echo "'
  - "; then$"
  - ^if *; then
  - ^until *; do
  - ^while *; do
  - "^echo *'"
  - ^"Could not resolve the announce
  - '^"Error: Could not resolve the announce'
  - ^"Could not failover
  - ^sentinel down-after-milliseconds
  - ^tcp-check expect
  - ^tcp-check send
  # The advice in redis.conf and in start-up warnings, which speaks of failures that have not happened.
  - WARNING overcommit_memory is set to 0
  - WARNING Memory overcommit must be enabled
  - Transparent Huge Pages (THP) support enabled
  - The TCP backlog setting of
  - "^# an error 'max number of clients reached'"
  - would violate PodSecurity
  - kube_api_backend
