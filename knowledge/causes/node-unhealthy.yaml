# yaml-language-server: $schema=../schemas/causes.json
title:
  en: a node that Redis runs on is unhealthy
  zh: Redis 所在的节点异常
why:
  en: >-
    Pods on a node that is down or under pressure are evicted or left hanging, and a StatefulSet does not replace a
    member until the old one is known to be gone.
  zh: 节点宕机或资源紧张时，上面的 Pod 会被驱逐或一直挂着；而 StatefulSet 在确认旧成员消失之前不会重建它。
layer: node

signals:
  its-node-down:
    row: nodes
    name: "{node}"
    status: [NotReady*, Unknown*]
  node-taint:
    any: node-health-taint
  pressure:
    line: [The node was low on resource, "The node had condition: [*Pressure]"]
    of: [server, proxy]
  node-event:
    line: [NodeNotReady, "Reason: NodeLost"]
    of: [server, proxy]
    cleared_by: Started container
  evicted:
    row: pods
    of: [server, proxy]
    status: [Evicted, NodeLost]
  others-on-it:
    any:
      - pod-lost
      - server-pending
      - proxy-pending
      - master-down
      - proxy-has-no-master
      - complaint and not pods-healthy
      - client-failing and not pods-healthy

confirmed:
  - pod-lost and its-node-down
  - pressure
  - node-taint and not all-scheduled
  - node-down and unnamed-taint and not all-scheduled
likely:
  - node-down and others-on-it and not node-down-elsewhere
  - evicted
  - node-event and not pods-healthy
  - pod-unknown and not nodes-listed
  - reported-node-unhealthy
possible: [pod-lost, unnamed-taint]
explains:
  - volume-attach-failed
  - volume-node-affinity
  - anti-affinity-unschedulable
  - taint-unschedulable
  - stale-master-address
  - pod-network-broken
  - outage
ask: [pod-nodes, nodes, describe-server, events]
proof:
  from: pod-nodes
  en: a Redis pod is on that node
  zh: 异常的节点上确实有 Redis Pod

fix:
  - if: not disk-pressure
    use: revive-kubelet
  - if: disk-pressure
    use: free-node-disk
  - otherwise: true
    if: pod-lost and not evicted and not disk-pressure
    use: back-up
  - if: pod-lost and not evicted and not disk-pressure
    use: force-pod-off-dead-node
check:
  use: ready

sources:
  - https://github.com/kubesphere/kubesphere/issues/4772
  - https://github.com/kubesphere/kubesphere/issues/4920

examples:
  - is: confirmed
    post: |
      NAME READY STATUS RESTARTS AGE IP NODE
      shop-redis-ha-server-2 3/3 Terminating 0 12d 10.244.2.8 worker-c
      NAME STATUS ROLES AGE VERSION
      worker-c NotReady <none> 80d v1.28.4
  - is: confirmed
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-2
      Events:
        Warning  Evicted  3m  kubelet  The node was low on resource: ephemeral-storage.
  - is: confirmed
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-2
      Warning  FailedScheduling  4m  default-scheduler  0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) didn't match pod anti-affinity rules.
      worker-c NotReady <none> 80d v1.34.1
  - is: likely
    post: |
      NAME READY STATUS RESTARTS AGE
      shop-redis-ha-server-1 0/3 Unknown 0 41d
  - is: none
    post: |
      NAME READY STATUS RESTARTS AGE
      shop-redis-ha-server-0 3/3 Running 0 12d
      NAME STATUS ROLES AGE VERSION
      worker-c NotReady <none> 80d v1.28.4
  - is: none
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-0
      Tolerations: node.kubernetes.io/unreachable:NoExecute op=Exists for 300s
