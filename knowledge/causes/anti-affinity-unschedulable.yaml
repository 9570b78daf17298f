# yaml-language-server: $schema=../schemas/causes.json
title:
  en: there are not enough nodes for one Redis pod on each
  zh: 可用节点不够，满足不了 Redis 的反亲和性
why:
  en: >-
    No two server pods, and no two HAProxy pods, may share a node, so three replicas need three nodes that accept them.
  zh: 两个 server Pod 或两个 HAProxy Pod 不允许在同一个节点上，所以 3 个副本需要 3 个可调度的节点。
layer: start
stops_pod: true

signals:
  one-per-node:
    line: &refusals
      - didn't match pod anti-affinity
      - didn't match pod affinity/anti-affinity
      - didn't satisfy existing pods anti-affinity rules
    of: [server, proxy]
    cleared_by: Successfully assigned
  surplus-pending:
    any: [later-server-pending and server-up, proxy-pending and proxy-up]
  # On exactly three nodes a rollout has nowhere to put its extra pod.
  rollout-stuck:
    any: proxy-pending and three-proxies
  server-refused:
    line: *refusals
    of: server
    cleared_by: Successfully assigned
  proxy-refused:
    line: *refusals
    of: proxy
    cleared_by: Successfully assigned
  servers-stuck:
    any:
      - server-pending
      - server-refused and not only-proxy-down
      - reported-anti-affinity-unschedulable and not proxy-pending
  proxies-stuck:
    any: [proxy-pending and not rollout-stuck, proxy-refused and not rollout-stuck and not servers-stuck]
  # Older charts tolerate only the `master` taint.
  new-taint:
    line: taint {node-role.kubernetes.io/control-plane

confirmed:
  - one-per-node and not unnamed-taint and not node-down
  - one-per-node and nodes-listed and not node-down
likely:
  - one-per-node
  - reported-anti-affinity-unschedulable
  - surplus-pending and nodes-listed and not three-nodes
  - surplus-pending and said-few-nodes
  - rollout-stuck and not scheduling-failed
possible: [later-server-pending, proxy-pending]
never: [all-scheduled]
explains: [outage]

remarks:
  - if: not rollout-stuck
    en: If you can add nodes, that is the better fix; a tainted control-plane node does not count.
    zh: 能加节点的话最好加节点；带污点的控制平面节点不算在内。
  - if: new-taint and installer and chart
    en: KubeSphere's Redis is meant to run on the masters, but tolerates only their old taint.
    zh: KubeSphere 的 Redis 本应运行在 master 上，但它只容忍旧版的污点。
against:
  - if: unnamed-taint
    en: The message does not say which taint; a node that is down has one too.
    zh: 报错没有写明是哪个污点；宕机的节点也会带上污点。
ask: [nodes, describe-server, describe-haproxy, events]
proof:
  from: describe-server
  en: the events speak of anti-affinity
  zh: 事件里提到了 anti-affinity

outline:
  en: Add nodes, or take the anti-affinity rule out of the workloads and recreate all their pods.
  zh: 增加节点，或者去掉工作负载里的反亲和性规则并重建它们的所有 Pod。
fix:
  - if: rollout-stuck
    use: roll-out-proxy
  - if: proxies-stuck
    use: let-proxies-share-nodes
  - if: servers-stuck
    use: let-members-share-nodes
  - or: true
    if: servers-stuck and new-taint
    use: open-control-plane-nodes
  - if: servers-stuck
    use: recreate-with-change
  - if: servers-stuck
    use: back-up
  - if: servers-stuck
    use: cold-start
  - if: servers-stuck
    use: recreate-members-without-rule
  - if: not rollout-stuck and manifests
    does: note
    en: Argo CD's plain `install.yaml` suits a cluster with fewer than three nodes better.
    zh: 节点少于 3 个的集群，更适合用 Argo CD 非 HA 的 `install.yaml`。
check:
  use: ready

questions:
  - asks: "{asks-which-value}"
    if: helm and not rollout-stuck
    en: Set `{key}hardAntiAffinity` and `{key}haproxy.hardAntiAffinity` to `false`.
    zh: 把 `{key}hardAntiAffinity` 和 `{key}haproxy.hardAntiAffinity` 都设为 `false`。
  - asks:
      [
        how many nodes (do (i|we)|does (it|redis)) need,
        (至少|最少)? (需要|要|得) (几|多少) (个|台) (节点|机器) (才行|才够)? (呢)?,
      ]
    if: not rollout-stuck
    en: As many as there are replicas, which is three by default. A node whose taint Redis does not tolerate does not count.
    zh: 节点数不能少于副本数，默认是 3 个。带有 Redis 不容忍的污点的节点不算在内。

sources:
  - https://github.com/argoproj/argo-cd/issues/8122
  - https://github.com/DandyDeveloper/charts/issues/249

examples:
  - is: confirmed
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-2
      Events:
        Warning  FailedScheduling  4m  default-scheduler  0/3 nodes are available: 1 node(s) had untolerated taint {node-role.kubernetes.io/control-plane: }, 2 node(s) didn't match pod anti-affinity rules.
  - is: confirmed
    post: |
      $ kubectl -n cache describe pod redis-ha-haproxy-5c8d7b9f6-q2w4x
      Events:
        Warning  FailedScheduling  4m  default-scheduler  0/1 nodes are available: 1 node(s) didn't match pod affinity/anti-affinity, 1 node(s) didn't satisfy existing pods anti-affinity rules.
  - is: likely
    post: |
      NAME READY STATUS RESTARTS AGE
      argocd-redis-ha-haproxy-5c8d7b9f6-q2w4x 1/1 Running 0 9d
      argocd-redis-ha-haproxy-5c8d7b9f6-r7t2z 1/1 Running 0 9d
      argocd-redis-ha-haproxy-5c8d7b9f6-v9b5n 1/1 Running 0 9d
      argocd-redis-ha-haproxy-7d6f5c4b88-k3m8p 0/1 Pending 0 25m
  - is: likely
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-2
      Warning  FailedScheduling  4m  default-scheduler  0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) didn't match pod anti-affinity rules.
  # `times`: two nodes are not three.
  - is: likely
    post: |
      NAME READY STATUS RESTARTS AGE
      shop-redis-ha-server-0 3/3 Running 0 9m
      shop-redis-ha-server-2 0/3 Pending 0 9m
      NAME STATUS ROLES AGE VERSION
      worker-a Ready <none> 80d v1.28.4
      worker-b Ready <none> 80d v1.28.4
  # `times`: with one HAProxy pod running, this is no rollout that is stuck.
  - is: possible
    post: |
      NAME READY STATUS RESTARTS AGE
      shop-redis-ha-haproxy-5c8d7b9f6-q2w4x 1/1 Running 0 9m
      shop-redis-ha-haproxy-5c8d7b9f6-r7t2z 0/1 Pending 0 9m
  - is: none
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-0
      Events:
        Warning  FailedScheduling  4m  default-scheduler  0/3 nodes are available: 3 Insufficient cpu. preemption: 0/3 nodes are available: 3 node(s) didn't match pod anti-affinity rules.
