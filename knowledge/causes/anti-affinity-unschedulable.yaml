# yaml-language-server: $schema=../schemas/causes.json
title:
  en: there are not enough nodes for one Redis pod on each
  zh: 可用节点不够，满足不了 Redis 的反亲和性
why:
  en: >-
    No two server pods, and no two HAProxy pods, may share a node, so three replicas need three nodes that accept them.
  zh: 两个 server Pod 或两个 HAProxy Pod 不允许在同一个节点上，所以 3 个副本需要 3 个可调度的节点。
layer: start

signals:
  one-per-node:
    line:
      - didn't match pod anti-affinity
      - didn't match pod affinity/anti-affinity
      - didn't satisfy existing pods anti-affinity rules
    of: [server, proxy]
    cleared_by: Successfully assigned
  surplus-pending:
    any: [later-server-pending and server-up, proxy-pending and proxy-up]
  three-nodes:
    row: nodes
    times: 3
  said-few-nodes:
    says:
      - single node
      - single-node
      - one node
      - 1 node
      - two nodes
      - 2 nodes
      - two worker*
      - 2 worker*
      - all-in-one
      - minikube
      - docker desktop
      - 单节点
      - 单机
      - 只有一台
      - 两个节点
      - 2个节点
      - 两台
  # On exactly three nodes a rollout has nowhere to put its extra pod.
  three-proxies:
    row: pods
    of: proxy
    status: Running
    times: 3
  rollout-stuck:
    any: proxy-pending and three-proxies
  new-taint:
    line: taint {node-role.kubernetes.io/control-plane

confirmed:
  - one-per-node and not unnamed-taint and not node-down
  - one-per-node and nodes-listed and not node-down
likely:
  - one-per-node
  - surplus-pending and nodes-listed and not three-nodes
  - surplus-pending and said-few-nodes
  - rollout-stuck and not scheduling-failed
possible: [later-server-pending, proxy-pending]
never: [all-scheduled]
explains: [outage]

against:
  - if: unnamed-taint
    en: The message does not say which taint; a node that is down has one too.
    zh: 报错没有写明是哪个污点；宕机的节点也会带上污点。
ask: [nodes, describe-server, describe-haproxy, events]
proof:
  from: describe-server
  en: the events speak of anti-affinity
  zh: 事件里提到了 anti-affinity

fix:
  - if: rollout-stuck
    en: Only a rollout is stuck; the old pods still serve. Let it replace them one at a time.
    zh: 只是滚动更新卡住了，旧 Pod 仍在正常服务。改成先删后建即可。
    run: >-
      kubectl -n {ns} patch {proxy_workload} -p
      '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":0,"maxUnavailable":1}}}}'
  - if: not rollout-stuck
    en: Add nodes until three can take these pods. A tainted control-plane node does not count.
    zh: 增加节点，直到有 3 个节点可以运行这些 Pod。带污点的控制平面节点不算在内。
  - if: new-taint and installer and chart
    en: KubeSphere's Redis is meant to run on the masters, but tolerates only their old taint. You can add a toleration
      for `node-role.kubernetes.io/control-plane` instead.
    zh: KubeSphere 的 Redis 本应运行在 master 上，但它只容忍旧版的污点。也可以给它加上对 `node-role.kubernetes.io/control-plane` 的容忍。
    run: kubectl -n {ns} edit {server_workload} {proxy_workload}
  - if: not rollout-stuck and helm
    en: >-
      Or let them share nodes, which gives up surviving a node's loss: set `{key}hardAntiAffinity` and
      `{key}haproxy.hardAntiAffinity` to `false` in your Helm values.
    zh: >-
      或者允许它们同节点运行（代价是扛不住节点故障）：在 Helm values 里把 `{key}hardAntiAffinity` 和 `{key}haproxy.hardAntiAffinity` 设为 `false`。
  - if: not rollout-stuck and manifests
    en: Or use Argo CD's plain `install.yaml`, which suits a cluster with fewer nodes.
    zh: 或者改用 Argo CD 非 HA 的 `install.yaml`，它更适合节点少的集群。
  - if: not rollout-stuck and installer and chart
    en: Or let them share nodes, which gives up surviving a node's loss. Delete the Pending pods afterwards.
    zh: 或者允许它们同节点运行（代价是扛不住节点故障），改完后删除 Pending 的 Pod。
    run: >-
      kubectl -n {ns} patch {server_workload} {proxy_workload} -p
      '{"spec":{"template":{"spec":{"affinity":{"podAntiAffinity":null}}}}}'
  - use: installer-may-undo
    if: not rollout-stuck and chart
check:
  use: ready

sources:
  - https://github.com/argoproj/argo-cd/issues/8122
  - https://github.com/DandyDeveloper/charts/issues/249

examples:
  - is: confirmed
    post: >
      $ kubectl -n cache describe pod shop-redis-ha-server-2

      Events:
        Warning  FailedScheduling  4m  default-scheduler  0/3 nodes are available: 1 node(s) had untolerated taint {node-role.kubernetes.io/control-plane: }, 2 node(s) didn't match pod anti-affinity rules.
  - is: confirmed
    post: >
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
  - is: none
    post: >
      $ kubectl -n cache describe pod shop-redis-ha-server-0

      Events:
        Warning  FailedScheduling  4m  default-scheduler  0/3 nodes are available: 3 Insufficient cpu. preemption: 0/3 nodes are available: 3 node(s) didn't match pod anti-affinity rules.
  - is: likely
    post: >
      $ kubectl -n cache describe pod shop-redis-ha-server-2

      Warning  FailedScheduling  4m  default-scheduler  0/3 nodes are available: 1 node(s) had untolerated taint(s), 2
      node(s) didn't match pod anti-affinity rules.
