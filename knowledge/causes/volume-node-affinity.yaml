# yaml-language-server: $schema=../schemas/causes.json
title:
  en: Redis's volume is tied to a node that the pod cannot use
  zh: Redis 的存储卷绑定在一个当前不可用的节点上
why:
  en: >-
    A local or zonal volume can be used only where it was made, and the scheduler cannot place the pod there.
  zh: 本地卷或可用区内的云盘只能在创建它的位置使用，而调度器现在无法把 Pod 放到那里。
layer: start

signals:
  conflict:
    line:
      - volume node affinity conflict
      - didn't match PersistentVolume's node affinity
      - had no available volume zone
    of: server
    cleared_by: Successfully assigned

confirmed: conflict and not node-down

likely: conflict
never: [all-scheduled]
explains: [anti-affinity-unschedulable, outage]
ask: [nodes, pvc]

fix:
  - en: "Find the volume's node, and make it usable again: start it, uncordon it, or free room on it."
    zh: 找出卷所在的节点，让它恢复可用：开机、解除 cordon，或腾出资源。
    run: >-
      kubectl get pv -o
      custom-columns='CLAIM:.spec.claimRef.name,WHERE:.spec.nodeAffinity.required.nodeSelectorTerms[*].matchExpressions[*].values'
      | grep -E 'CLAIM|redis'
  - use: reset-one
check:
  use: ready

sources:
  - https://kubernetes.io/docs/concepts/storage/persistent-volumes/#node-affinity

examples:
  - is: confirmed
    post: >
      $ kubectl -n cache describe pod shop-redis-ha-server-2

      Events:
        Warning  FailedScheduling  4m  default-scheduler  0/3 nodes are available: 3 node(s) had volume node affinity conflict.
  - is: confirmed
    post: >
      $ kubectl -n cache describe pod shop-redis-ha-server-2

      Events:
        Warning  FailedScheduling  4m  default-scheduler  0/4 nodes are available: 1 node(s) had untolerated taint {node-role.kubernetes.io/control-plane: }, 3 node(s) didn't match PersistentVolume's node affinity.
  - is: none
    post: >
      $ kubectl -n cache describe pod shop-redis-ha-server-2

      Events:
        Warning  FailedScheduling  4m  default-scheduler  0/3 nodes are available: 3 node(s) didn't match Pod's node affinity/selector.
