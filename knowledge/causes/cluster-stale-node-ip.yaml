# yaml-language-server: $schema=../schemas/causes.json
title:
  en: the members of the Redis Cluster look for each other at their old IPs
  zh: Redis Cluster 的节点还在按旧 IP 互相连接
why:
  en: >-
    Each member keeps its peers' IPs in `nodes.conf`. One recreated pod tells the others its new IP, but when most are
    recreated together, every stored address is dead.
  zh: 每个节点把其他节点的 IP 记在 `nodes.conf` 里。只重建一个 Pod 时，它会把新 IP 告诉其他节点；但大多数 Pod 同时重建后，记着的地址就全部失效了。
layer: topology

signals:
  down:
    line: ["cluster_state:fail", CLUSTERDOWN The cluster is down, "Cluster state changed: fail"]
    cleared_by: ["cluster_state:ok", "Cluster state changed: ok"]
  hears-nobody:
    line: "cluster_stats_messages_received:0"
  peers-suspected:
    line: "cluster_slots_pfail:{n}"
    except: "cluster_slots_pfail:0"
  peer-lost:
    line: ["{ip}:{n}@{n}*fail*", "{ip}:{n}@{n}* disconnected"]
  peers-lost:
    any: cluster-peers-lost
  following:
    line: ["Connecting to MASTER {ip}:6379", "^master_host:{ip}"]
  # A cluster that was never created is down too.
  never-formed:
    line: ["cluster_slots_assigned:0", "cluster_known_nodes:1", Hash slot not served]
  said-cluster:
    any: said-redis-cluster

confirmed: [peer-lost and not-a-pod and pod-addresses and down and not pod-down]
likely:
  - peer-lost and not-a-pod and pod-addresses
  - down and hears-nobody and peers-suspected
  - down and following and not-a-pod and pod-addresses
  - down and said-new-addresses
  - down and said-restarted and peers-suspected
  - down and said-restarted and replication-broken
  - peers-lost and said-restarted
  - peers-lost and said-new-addresses
  - replication-broken and said-cluster and said-new-addresses and not sentinel-seen
  - reported-cluster-stale-node-ip
possible: [down, peers-lost, said-cluster and said-restarted and complaint and not chart and not sentinel-seen]
never: never-formed
explains: [stale-master-address, pod-network-broken, network-policy-blocked, outage]
ask: [cluster-nodes, pod-nodes, redis-log]
proof:
  from: cluster-nodes
  en: it lists addresses that no pod has now
  zh: 节点列表里的地址已经不属于任何 Pod

outline:
  en: Run `CLUSTER MEET` with each pod's present IP, which keeps the slots and the data.
  zh: 用每个 Pod 现在的 IP 执行 `CLUSTER MEET`，槽位和数据都会保留。
fix:
  - use: meet-at-present-ips
  - does: note
    en: >-
      Do not delete `nodes.conf`, which holds the slots. If the cluster has several StatefulSets, include all their
      pods.
    zh: 不要删除 `nodes.conf`，槽位信息就在里面。如果集群由多个 StatefulSet 组成，请把它们的 Pod 都包括进来。
check:
  use: cluster-ok
lab: The lab's chart runs Sentinel, not Redis Cluster.

sources: [https://github.com/redis/redis/blob/unstable/src/cluster_legacy.c]

examples:
  - is: confirmed
    post: |
      $ kubectl -n shop get pods -o wide
      NAME READY STATUS RESTARTS AGE IP NODE
      carts-redis-0 1/1 Running 0 9m 10.244.1.21 node1
      carts-redis-1 1/1 Running 0 9m 10.244.2.22 node2
      carts-redis-2 1/1 Running 0 9m 10.244.3.23 node3
      $ kubectl -n shop exec carts-redis-0 -- redis-cli cluster nodes
      4be1f0c2 10.244.2.8:6379@16379 master,fail? - 1741000000000 1741000000000 2 disconnected 5461-10922
      $ kubectl -n shop exec carts-redis-0 -- redis-cli cluster info
      cluster_state:fail
  - is: likely
    post: |
      机房断电以后 redis 一直不可用
      cluster_state:fail
      cluster_slots_assigned:16384
      cluster_slots_pfail:8192
  - is: none
    post: |
      A new redis, which I restarted twice:
      cluster_state:fail
      cluster_slots_assigned:0
      cluster_known_nodes:1
  # `times`: one member is down, and the others still hear each other.
  - is: none
    post: |
      I restarted one pod of our redis.
      4be1f0c2 10.244.2.8:6379@16379 master,fail? - 1741000000000 1741000000000 2 connected 5461-10922
