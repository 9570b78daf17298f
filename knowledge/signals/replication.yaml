# yaml-language-server: $schema=../schemas/signals.json
# Masters, replicas, Sentinels and Redis Cluster.

cluster-peers-lost:
  line: ["@{n}*fail?", "@{n}* disconnected"]
  times: 2

# No pod has the `{ip}` that an earlier signal captured.
not-a-pod:
  missing: pods
  cell: "{ip}"
  beside: "*redis*"

pod-addresses:
  provided: pod-nodes

said-restarted:
  says:
    - restart*
    - reboot*
    - recreat*
    - re-creat*
    - redeploy*
    - power*
    - delet*
    - scal* *to 0
    - 重启
    - 重建
    - 断电
    - 重新部署

said-new-addresses:
  says: [ip* change*, new ip*, old ip*, stale ip*, different ip*, ip*变, 旧*ip, 原来的*ip, 新的*ip]

said-redis-cluster:
  says: [redis cluster, redis-cluster, nodes.conf, cluster meet, redis 集群, redis集群]

three-members-are-replicas:
  line: ^role:slave
  times: 3

proxy-finds-only-replicas:
  line: Server bk_redis_master/R{n} is DOWN*expect string 'role:master'
  times: 3
  cleared_by: Server bk_redis_master/R{n} is UP

said-all:
  says: [all, each, every, whole, 全部, 所有, 都]

one-member:
  line: ["^replicas: 1$", replicas=1, "replicas: 1"]
  commands: true

several-members-listed: { row: pods, of: server, times: 2 }
no-second-member: { missing: pods, cell: "*-server-1", beside: "*-server-0" }
lone-member: { any: no-second-member and not several-members-listed }
# Only the events tell whether the other members were scaled away, or cannot be created.
events-given: { provided: events }
lone-member-unexplained: { any: lone-member and not events-given }

one-by-design:
  row: workloads
  of: server
  cell: 1/1

tilt-repeated:
  line: "+tilt #tilt mode entered"
  times: 2

syncs-again:
  line: [Full resync, Starting BGSAVE for SYNC]
  times: 2

said-several-masters:
  says:
    - two masters
    - 2 masters
    - multiple masters
    - both * master
    - both*role:master
    - 都是 master
    - 都是主节点
    - 两个 master
    - 两个master
    - 两个主节点
    - 双主

# Redis Cluster has several masters by design.
said-sharded:
  says: [redis cluster, redis-cluster, shard*, redis 集群, redis集群, 分片]

cluster-mode:
  line:
    [
      Running mode=cluster,
      "cluster_enabled:1",
      "cluster_state:*",
      bitnami/redis-cluster,
      "*redis-cluster-{n}",
      "*valkey-cluster-{n}",
    ]
  commands: true

sharded:
  any: cluster-mode and not sentinel-seen and not chart

said-old-address:
  says:
    - old ip
    - stale ip
    - previous ip
    - old address
    - old pod ip
    - old master ip
    - old master's ip
    - ip* no longer exist*
    - 旧的 ip
    - 旧 ip
    - 旧ip
    - 旧的ip
    - 原来的 ip
    - 原来的ip
    - ip 变了
    - ip变了
    - 旧地址
