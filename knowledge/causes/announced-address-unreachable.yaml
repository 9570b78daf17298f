# yaml-language-server: $schema=../schemas/causes.json
title:
  en: Redis sends the client on to an address that it cannot reach
  zh: 客户端访问不到 Redis 返回的节点地址
why:
  en: >-
    The first connection works, but Sentinel and Redis Cluster then name a member by its address inside Kubernetes. A
    plain `redis-cli` on the exposed port never follows that address, so it seems to work.
  zh: 第一次连接是通的，但随后 Sentinel 或 Redis Cluster 返回的是成员在 Kubernetes 内部的地址。直接用 `redis-cli` 连暴露出来的端口不会跳转，所以看起来是正常的。
layer: clients

signals:
  forwarded:
    any: port-forwarded
  outside:
    any: [said-outside, forwarded]
  redirected:
    line: ["Redirected to slot * located at {ip}", "MOVED {n} {ip}", "MOVED {n} *.svc"]
  members-unreachable:
    any: client-cannot-reach-members
  inside-name:
    line: ["*-headless.*.svc", "*-announce-{n}.*.svc"]
    with: [ENOTFOUND, no such host, UnknownHostException, nodename nor servname, Name or service not known, getaddrinfo]
    except: ["{n}:X {n}", "{n}:S {n}"]
  names-loopback:
    line: ["sentinel*new master*127.0.0.1:6379", "master0:name=*address=127.0.0.1:", "MOVED {n} 127.0.0.1:"]
  no-connection:
    any: [client-failing, said-no-connection, members-unreachable]
  # A client that gets one of these answers did reach a member.
  answered:
    line: [READONLY You can*, NOAUTH, WRONGPASS, CLUSTERDOWN, "cluster_state:fail"]
  member-refused:
    line: ["connect* to*{ip}:6379", "connect* to*{ip}:26379", "ECONNREFUSED {ip}:6379"]
    except: [127.0.0.1, "{n}:S {n}"]
  hands-out-loopback:
    any: [names-loopback, answers-loopback, said-loopback]

likely:
  - redirected and outside and not pod-down and not answered
  - members-unreachable and outside and not pod-down and not answered
  - inside-name and outside and not pod-down
  - hands-out-loopback and no-connection
  - member-refused and outside and said-discovers and not pod-down and not answered
  - client-timeout and outside and said-discovers and not pod-down and not answered
  - said-no-connection and outside and said-discovers and not pod-down and not answered
  - client-failing and outside and said-discovers and said-inside-address and not pod-down
  - reported-announced-address-unreachable
possible: [members-unreachable, redirected and no-connection]
explains: [client-address-wrong, network-policy-blocked, pod-network-broken]
ask: [client-log, services, pod-nodes, sentinel-state, cluster-nodes]
proof:
  from: services
  en: the address in the client's error is not the one that you exposed
  zh: 客户端报错里的地址不是你暴露出来的那个

fix:
  - if: has-proxy
    does: look
    en: Go through HAProxy as a plain client, with neither Sentinel nor cluster mode. This opens it on `localhost:6379`.
    zh: 改为以单机模式通过 HAProxy 连接，不要用哨兵或集群模式。下面的命令会把它转发到本机的 `localhost:6379`。
    run: kubectl -n {ns} port-forward service/{service} 6379
  - if: not has-proxy
    does: look
    en: >-
      Run the client inside the cluster, or tunnel through a node (many clients have an SSH option), to reach these
      addresses.
    zh: 把客户端放到集群内运行，或者通过某个节点建立隧道（很多客户端自带 SSH 隧道），这样才能访问到这些地址。
    run: kubectl get pods -A -o wide | grep -E 'NAME|redis|valkey'
  - does: note
    en: >-
      For lasting access from outside, give each member its own Service, and have it announce that address
      (`cluster-announce-ip` and `-port`, or `replica-announce-ip` and `sentinel announce-ip`). Set a password first.
    zh: >-
      如果需要长期从集群外访问，请给每个成员单独建一个 Service，并让它通告该地址（`cluster-announce-ip` 和 `-port`，或
      `replica-announce-ip` 和 `sentinel announce-ip`）。暴露之前务必设置密码。
check:
  does: look
  en: The client should then connect, and every write should succeed.
  zh: 之后客户端应能连上，每次写入都成功。
lab: The fix changes a client outside the cluster, and the lab has no such client.

sources:
  - https://github.com/redis/ioredis/blob/main/lib/cluster/index.ts
  - https://github.com/redis/redis/blob/unstable/sentinel.conf

examples:
  - is: likely
    post: |
      I exposed Redis with a NodePort. Half of my commands hang after this:
      -> Redirected to slot [12182] located at 10.244.2.17:6379
  - is: likely
    post: |
      本地通过 NodePort 连哨兵，应用启动就报错：
      redis: dial tcp 10.244.1.33:6379: i/o timeout
  - is: likely
    post: |
      From my laptop, through kubectl port-forward, the Redis client gives up:
      ClusterAllFailedError: Failed to refresh slots cache.
  - is: likely
    post: |
      Our worker cannot use Redis.
      $ redis-cli -h carts-redis -p 26379 sentinel get-master-addr-by-name carts
      1) "127.0.0.1"
      2) "6379"
      $ kubectl -n shop logs deploy/worker
      Error: connect ECONNREFUSED 127.0.0.1:6379
  - is: none
    post: |
      I reach Redis Sentinel's pods through a NodePort, and some writes get
      READONLY You can't write against a read only replica.
  # `after`: this is the address that Redis listens on, not Sentinel's answer.
  - is: none
    post: |
      I cannot connect to Redis.
      $ redis-cli config get bind
      1) "bind"
      2) "127.0.0.1"
