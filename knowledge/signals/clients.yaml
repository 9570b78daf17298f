# yaml-language-server: $schema=../schemas/signals.json
# How clients reach Redis, and what they say when they cannot.

said-outside:
  says:
    - nodeport*
    - node port*
    - loadbalancer
    - load balancer
    - port-forward*
    - port forward*
    - outside*cluster
    - outside*kubernetes
    - outside*k8s
    - external client*
    - external access
    - from my laptop
    - from my*machine
    - 集群外
    - k8s 外
    - k8s外
    - 外部访问
    - 外部连接
    - 外网
    - 端口转发

port-forwarded:
  line: [kubectl*port-forward]
  commands: true

# What clients say when the first node answered and the ones that it named did not.
client-cannot-reach-members:
  line:
    - Failed to refresh slots cache
    - Too many Cluster redirections
    - Cannot retrieve partition view from
    - "Unable to connect to [*]: *timed out"
    - Cluster retry deadline exceeded
    - No more cluster attempts left
    - No reachable node in cluster
    - Can't connect to servers! Failed masters
    - SENTINEL SENTINELS command returns
    - Redis Cluster cannot be connected
    - "ClusterError: TTL exhausted"

# A client in one of these modes asks Redis for the members' addresses.
said-discovers:
  says: [redis cluster, redis-cluster, cluster mode, sentinel*, redis 集群, redis集群, 集群模式, 哨兵]

said-inside-address:
  says:
    - pod ip*
    - pod's ip*
    - internal ip*
    - private ip*
    - internal address*
    - pod 的 ip
    - pod的ip
    - podip
    - 内网 ip
    - 内网ip
    - 内部 ip
    - 内部ip
    - 内部地址
    - 容器 ip
    - 容器ip

said-no-connection:
  says:
    - "*not connect"
    - "*n't connect"
    - unable to connect
    - "*not reach"
    - unreachable
    - time* out
    - timeout*
    - hang*
    - 连不上
    - 连接不上
    - 链接不上
    - 无法连接
    - 连接失败
    - 超时

answers-loopback:
  line: ['"127.0.0.1"$', ^127.0.0.1$]
  after: get-master-addr-by-name

said-loopback:
  says: [sentinel* return* 127.0.0.1, sentinel* give* 127.0.0.1, sentinel* report* 127.0.0.1, 哨兵*返回*127.0.0.1]

# A probe, an exporter or a person inside Redis's own pod is right to use loopback.
client-dials-loopback:
  line: ["127.0.0.1:6379", "localhost:6379", "*::1:6379", "[::1]:6379", "localhost/<unresolved>:6379"]
  with:
    - refused
    - ECONNREFUSED
    - Cannot assign requested address
    - Unable to connect to
    - Failed to connect to
    - Error {n} connecting to
    - 拒绝连接
  except: [probe, "*exporter", redis instance, Could not connect to Redis at, sentinel*, MASTER, "{n}:S {n}"]
  not_from: [describe, events]

# redis-cli's wording, which counts only in an application's own log.
application-dials-loopback:
  line: ["Could not connect to Redis at 127.0.0.1:6379", "Could not connect to Redis at localhost:6379"]
  of: [client, other]
  from: logs

client-in-wrong-mode:
  line:
    - ERR unknown command*sentinel*get-master-addr-by-name
    - ERR unknown command*sentinel*masters
    - ERR This instance has cluster support disabled
  not_from: shell

client-name-unknown:
  line:
    - "lookup {host}*: no such host"
    - ENOTFOUND {host}
    - "nslookup: can't resolve '{host}"
    - "server can't find {host}*: NXDOMAIN"
    - "Error -2 connecting to {host}"
    - "Error -5 connecting to {host}"
    - "UnknownHostException: {host}"
    - "UnknownHostException: Failed to resolve '{host}"
    - "getaddrinfo for {host}* failed: Name *not"
    - "Could not connect to Redis at {host}*:6379: Name *not"
  with: ["*redis*", ":6379"]
  except: [":26379", "*-announce-*", "*-headless*", "pull*image", /v2/, "http://*", "https://*"]

said-localhost:
  says:
    - connect* to localhost instead
    - connect* to 127.0.0.1 instead
    - still connect* to localhost
    - still connect* to 127.0.0.1
    - 连的是 localhost
    - 连的是 127.0.0.1
    - 还是连*localhost
    - 还是连*127.0.0.1

said-sidecar:
  says: [exporter, metrics container, metrics sidecar]

said-connection-dropped:
  says: [disconnect*, drop*, closed, closes, 断开, 断连, 掉线]

# It happens at a steady interval, or after a pause in traffic.
said-regular:
  says:
    - idle
    - inactivity
    - every {n} sec*
    - every {n} min*
    - every {n}s
    - every {n}m
    - every six min*
    - every five min*
    - after {n} sec*
    - after {n} min*
    - after {n}s
    - after exactly
    - 空闲
    - 闲置
    - 每隔
    - 每 {n} 分钟
    - 每{n}分钟
    - 每 {n} 秒
    - 每{n}秒
    - 固定
    - every {n} *minute*
    - like clockwork
    - same interval
    - regular interval*
    - after the same
    - quiet channel

through-proxy:
  line: "*haproxy"
  commands: true

said-client-crashing:
  says:
    - "*CrashLoop*"
    - crash*
    - keeps restarting
    - restarts constantly
    - "*not start"
    - "*n't start"
    - fail* to start
    - 一直重启
    - 反复重启
    - 不断重启
    - 不停*重启
    - 频繁重启
    - 无限重启
    - 起不来
    - 启动失败
    - 无法启动
  of: client
