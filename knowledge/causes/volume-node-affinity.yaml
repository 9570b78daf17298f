# yaml-language-server: $schema=../schemas/causes.json
title:
  en: Redis's volume is tied to a node that the pod cannot use
  zh: Redis 的存储卷绑定在一个当前不可用的节点上
why:
  en: >-
    A local or zonal volume can be used only where it was made, and the scheduler cannot place the pod there.
  zh: 本地卷或可用区内的云盘只能在创建它的位置使用，而调度器现在无法把 Pod 放到那里。
layer: start
stops_pod: true

signals:
  conflict:
    line:
      - volume node affinity conflict
      - didn't match PersistentVolume's node affinity
      - had no available volume zone
      - pv "*" node affinity doesn't match node
    of: server
    cleared_by: Successfully assigned
  no-node-fits:
    any: only-volume-conflicts

confirmed: no-node-fits and not node-down
likely: conflict
never: [all-scheduled]
explains: [anti-affinity-unschedulable, outage]
ask: [nodes, pvc]

outline:
  en: Bring the volume's node back or, while another member is the master, give this one a new volume.
  zh: 恢复卷所在的节点；或者在另有主节点的前提下，给这个成员换一个新卷。
fix:
  - use: show-volume-nodes
  - otherwise: true
    if: chart and not argo
    use: back-up
  - use: reset-one
check:
  use: ready

sources:
  - https://kubernetes.io/docs/concepts/storage/persistent-volumes/#node-affinity

examples:
  - is: confirmed
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-2
      Events:
        Warning  FailedScheduling  4m  default-scheduler  0/3 nodes are available: 3 node(s) had volume node affinity conflict.
  - is: confirmed
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-2
      Events:
        Warning  FailedScheduling  4m  default-scheduler  0/4 nodes are available: 1 node(s) had untolerated taint {node-role.kubernetes.io/control-plane: }, 3 node(s) didn't match PersistentVolume's node affinity.
  - is: likely
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-2
      Events:
        Warning  FailedScheduling  9s  default-scheduler  running PreBind plugin "VolumeBinding": binding volumes: pv "ssd-2" node affinity doesn't match node "worker-c": no matching NodeSelectorTerms
  # `clause` and `others`: the volume may be on the node that has the other reason.
  - is: likely
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-2
      Events:
        Warning  FailedScheduling  4m  default-scheduler  0/3 nodes are available: 1 node(s) didn't have free ports for the requested pod ports, 2 node(s) had volume node affinity conflict.
  - is: none
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-2
      Events:
        Warning  FailedScheduling  4m  default-scheduler  0/3 nodes are available: 3 node(s) didn't match Pod's node affinity/selector.
