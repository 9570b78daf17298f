# yaml-language-server: $schema=../schemas/causes.json
title:
  en: taints or a node selector keep the Redis pod off the remaining nodes
  zh: 污点或 nodeSelector 导致 Redis Pod 无法调度
why:
  en: >-
    The scheduler has nodes, but the pod does not tolerate their taints, they are cordoned, or they lack the labels
    that it asks for.
  zh: 集群里有节点，但它们带着 Pod 不容忍的污点、被 cordon 了，或者缺少 Pod 要求的标签。
layer: start
stops_pod: true

signals:
  tainted:
    line: [had taint* that the pod didn't tolerate, had untolerated taint*]
    of: [server, proxy]
    except: taint {node.kubernetes.io/*
    cleared_by: Successfully assigned
  own-taint:
    line: ["had taint {*", "had untolerated taint {*"]
    of: [server, proxy]
    except: ["{node.kubernetes.io/*", "{node-role.kubernetes.io/*"]
    cleared_by: Successfully assigned
  cordoned:
    line: [were unschedulable, "taint {node.kubernetes.io/unschedulable"]
    of: [server, proxy]
    cleared_by: Successfully assigned
  selector-unmet:
    line: [didn't match Pod's node affinity, didn't match node selector]
    of: [server, proxy]
    cleared_by: Successfully assigned
  # Most clusters have a tainted control plane, so a taint decides only when no other reason is given.
  other-reason:
    any: scheduler-gives-other-reason
  no-room:
    line: [Insufficient *, Too many pods]
    with: nodes are available
  at-volume:
    any: taint-on-volume-node
  # A row of node and taint, where the taint is not one of Kubernetes's own.
  own-taint-listed:
    regex: '^\S+ \S+$'
    after: kubectl*get no*.spec.taints*
    except: [<none>$, ^NODE TAINTS, ^NAME TAINTS, node-role.kubernetes.io/*, node.kubernetes.io/*]
  taint-blocks:
    any: [tainted and not selector-unmet and not cordoned, own-taint, at-volume]

confirmed:
  - tainted and not other-reason and not node-down
  - selector-unmet and not other-reason
  - cordoned and not no-room
  - at-volume and not unnamed-taint
  - at-volume and own-taint-listed and not node-down
likely:
  - own-taint and not no-room
  - at-volume and not taints-listed and not node-down
  - reported-taint-unschedulable and not other-reason
possible: [own-taint, selector-unmet, server-pending and not scheduling-failed]
never: [all-scheduled]
explains: [anti-affinity-unschedulable, volume-node-affinity, outage]
ask: [describe-server, node-taints, nodes, events]
proof:
  from: node-taints
  en: the node that the pod needs has a taint of your own
  zh: Pod 需要的那个节点上有你们自己加的污点

outline:
  en: Uncordon or label the node, or give the Redis pods a toleration for its taint.
  zh: 对节点执行 uncordon 或补上标签，或者给 Redis Pod 加上对该污点的容忍。
fix:
  - if: cordoned
    use: uncordon-node
  - if: selector-unmet and not at-volume
    use: label-nodes
  - if: selector-unmet and not at-volume and installer
    does: note
    en: The selector comes from `spec.common.redis.nodeSelector` in the ClusterConfiguration.
    zh: 这个 selector 来自 ClusterConfiguration 的 `spec.common.redis.nodeSelector`。
  - if: taint-blocks and not taints-listed
    does: look
    en: See the nodes' taints.
    zh: 查看各节点的污点。
    run: kubectl get nodes -o custom-columns='NODE:.metadata.name,TAINTS:.spec.taints[*].key'
  - if: taint-blocks
    use: tolerate-taint
  - or: true
    if: taint-blocks
    use: remove-taint
  - if: taint-blocks and not only-proxy-down
    use: roll-out
  - if: [taint-blocks and proxy-pending, taint-blocks and helm]
    use: roll-out-proxy
check:
  use: ready

sources: [https://github.com/kubesphere/kubesphere/issues/4920]

examples:
  - is: confirmed
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-0
      Events:
        Warning  FailedScheduling  4m  default-scheduler  0/3 nodes are available: 3 node(s) had untolerated taint {dedicated: gpu}.
  - is: confirmed
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-0
      Events:
        Warning  FailedScheduling  4m  default-scheduler  0/1 nodes are available: 1 node(s) had taints that the pod didn't tolerate.
  - is: confirmed
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-2
      Events:
        Warning  FailedScheduling  4m  default-scheduler  0/3 nodes are available: 1 node(s) were unschedulable, 2 node(s) didn't match pod anti-affinity rules.
  - is: likely
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-1
      Events:
        Warning  FailedScheduling  8s  default-scheduler  0/5 nodes are available: 1 node(s) had untolerated taint(s), 4 node(s) didn't match PersistentVolume's node affinity.
  - is: confirmed
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-1
      Events:
        Warning  FailedScheduling  8s  default-scheduler  0/5 nodes are available: 1 node(s) had untolerated taint {team: search}, 4 node(s) had volume node affinity conflict.
  # `clause` and `others`: the volume may as well be on the node that is full.
  - is: possible
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-1
      Events:
        Warning  FailedScheduling  8s  default-scheduler  0/5 nodes are available: 1 node(s) had untolerated taint {team: search}, 1 Insufficient memory, 3 node(s) had volume node affinity conflict.
  # `after`: two words on a line are a node and its taint only under that command.
  - is: likely
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-1
      Events:
        Warning  FailedScheduling  8s  default-scheduler  0/5 nodes are available: 1 node(s) had untolerated taint(s), 4 node(s) didn't match PersistentVolume's node affinity.
      $ kubectl get nodes -o custom-columns=NODE:.metadata.name,OS:.status.nodeInfo.operatingSystem
      NODE OS
      worker-a linux
  - is: none
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-0
      Events:
        Warning  FailedScheduling  4m  default-scheduler  0/3 nodes are available: 1 node(s) had taint {node-role.kubernetes.io/master: }, that the pod didn't tolerate, 2 Insufficient memory.
  - is: none
    post: |
      My last Redis pod is Pending. The scheduler says "0/4 nodes are available: 1 node(s) had untolerated taint {node-role.kubernetes.io/control-plane: }, 3 Insufficient cpu".
