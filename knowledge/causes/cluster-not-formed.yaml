# yaml-language-server: $schema=../schemas/causes.json
title:
  en: the Redis Cluster has not been formed
  zh: Redis Cluster 没有组建起来
why:
  en: >-
    Running pods are not yet a cluster: the members must be introduced to each other, and given all 16384 slots. The
    step that does this has not run, or has stopped half way.
  zh: Pod 都在运行不等于集群已经建好：节点之间要先握手，16384 个槽位也要全部分配。这一步没有执行，或者中途失败了。
layer: topology

signals:
  alone:
    line: cluster_known_nodes:1
    cleared_by: cluster_state:ok
  no-slots:
    line: cluster_slots_assigned:0
    cleared_by: cluster_state:ok
  slot-unserved:
    line: [CLUSTERDOWN Hash slot not served, Not all 16384 slots are covered by nodes]
    cleared_by: [cluster_state:ok, All 16384 slots covered]
  not-empty:
    line: Either the node already knows other nodes

confirmed: [alone and cluster-down, no-slots]
likely: [alone, slot-unserved and not pod-down, not-empty]
possible: [slot-unserved]
explains: [outage]

remarks:
  - if: not-empty
    en: "`--cluster create` refuses members that keep keys or peers from an earlier cluster on their volumes."
    zh: 如果节点的数据卷里还留着上一个集群的键或节点记录，`--cluster create` 会拒绝执行。
ask: [cluster-nodes, pod-nodes]
proof:
  from: cluster-nodes
  en: members or slots are missing from it
  zh: 节点列表里缺少节点或槽位

outline:
  en: See what each member knows and holds, and create the cluster if they are all empty.
  zh: 先看每个节点认识哪些节点、存了多少键；都是空的就直接创建集群。
fix:
  - does: look
    en: See which peers, slots and keys each member has.
    zh: 查看每个节点认识哪些节点、负责哪些槽位、存了多少键。
    run: for POD in {members}; do echo "$POD"; kubectl -n {ns} exec "$POD"{in_redis} -- sh -c '{cli} cluster nodes; {cli} dbsize'; done
  - if: no-slots and not not-empty
    does: repair
    en: Create the cluster, which needs three masters. Redis refuses if a member has keys or peers.
    zh: 创建集群，至少需要三个主节点。只要有节点存有键或认识别的节点，Redis 就会拒绝执行。
    set: { name: REPLICAS, en: "the replicas for each master, such as `1`", zh: 每个主节点的从节点数，例如 `1` }
    run: |
      NODES=$(kubectl -n {ns} get pod {members} --no-headers -o custom-columns=:status.podIP | sed 's/$/:6379/') &&
        kubectl -n {ns} exec {member}{in_redis} -- sh -c '{cli} --cluster create "$@" --cluster-yes' sh $NODES --cluster-replicas "${REPLICAS:?}"
  - does: note
    en: >-
      Members that have slots, and none in common, only need `CLUSTER MEET` with each other's present IPs. Do not clear
      a member that has keys, or delete its `nodes.conf`, without a backup.
    zh: 如果各节点已有槽位且互不重叠，只需用现在的 IP 互相执行 `CLUSTER MEET`。没有备份时，不要清空存有键的节点，也不要删除它的 `nodes.conf`。
check:
  use: cluster-ok
lab: The lab has no scenario for it, since its chart runs Sentinel and not Redis Cluster.

sources: [https://github.com/redis/redis/blob/unstable/src/redis-cli.c]

examples:
  - is: confirmed
    post: |
      $ kubectl -n cache exec carts-redis-0 -- redis-cli cluster info
      cluster_state:fail
      cluster_slots_assigned:0
      cluster_known_nodes:1
  - is: likely
    post: |
      [ERR] Node 10.244.1.8:6379 is not empty. Either the node already knows other nodes (check with CLUSTER NODES) or contains some key in database 0.
  - is: none
    post: |
      $ kubectl -n cache exec carts-redis-0 -- redis-cli cluster info
      cluster_state:fail
      cluster_slots_assigned:16384
      cluster_known_nodes:12
