# yaml-language-server: $schema=../schemas/causes.json
title:
  en: taints or a node selector keep the Redis pod off the remaining nodes
  zh: 污点或节点选择器把 Redis Pod 挡在了其余节点之外
why:
  en: >-
    The scheduler has nodes, but the pod does not tolerate their taints, they are cordoned, or they lack the labels
    that it asks for.
  zh: 集群里有节点，但它们带着 Pod 不容忍的污点、被 cordon 了，或者缺少 Pod 要求的标签。
layer: start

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
  # A control-plane taint is background whenever the message gives a reason for the other nodes.
  other-reason:
    line:
      - anti-affinity
      - Insufficient *
      - Too many pods
      - volume node affinity
      - PersistentVolume*
      - persistent volumes
      - taint {node.kubernetes.io/*
    with: nodes are available
  no-room:
    line: [Insufficient *, Too many pods]
    with: nodes are available

confirmed:
  - tainted and not other-reason and not node-down
  - selector-unmet and not other-reason
  - cordoned and not no-room
likely: [own-taint and not no-room]
possible: [own-taint, selector-unmet, server-pending and not scheduling-failed]
never: [all-scheduled]
explains: [anti-affinity-unschedulable, volume-node-affinity, outage]
ask: [describe-server, nodes, events]

fix:
  - if: cordoned
    en: Uncordon the node once its maintenance is over.
    zh: 维护结束后，对被 cordon 的节点执行 uncordon。
    run: kubectl get nodes --field-selector spec.unschedulable=true
  - if: selector-unmet
    en: Give enough nodes the labels that the pod asks for, or correct its `nodeSelector` or node affinity.
    zh: 给足够多的节点打上 Pod 要求的标签，或者改正它的 `nodeSelector`、节点亲和性。
    run: kubectl get nodes --show-labels
  - if: [tainted and not selector-unmet and not cordoned, own-taint]
    en: >-
      List the taints, and add a matching toleration to the Redis pods (and HAProxy's). Removing the taint works too,
      but opens the node to every pod.
    zh: 先列出污点，再给 Redis（以及 HAProxy）的 Pod 加上对应的容忍。去掉污点也可以，但那样所有 Pod 都能调度上去。
    run: kubectl get nodes -o custom-columns='NODE:.metadata.name,TAINTS:.spec.taints[*].key'
  - if: tainted and installer and chart and not cordoned
    en: KubeSphere's chart ignores a `tolerations` value, so edit the workloads themselves.
    zh: KubeSphere 自带的 chart 不读取 `tolerations` 配置，需要直接编辑工作负载。
    run: kubectl -n {ns} edit {server_workload} {proxy_workload}
check:
  use: ready

sources: [https://github.com/kubesphere/kubesphere/issues/4920]

examples:
  - is: confirmed
    post: >
      $ kubectl -n cache describe pod shop-redis-ha-server-0

      Events:
        Warning  FailedScheduling  4m  default-scheduler  0/3 nodes are available: 3 node(s) had untolerated taint {dedicated: gpu}.
  - is: confirmed
    post: >
      $ kubectl -n cache describe pod shop-redis-ha-server-0

      Events:
        Warning  FailedScheduling  4m  default-scheduler  0/1 nodes are available: 1 node(s) had taints that the pod didn't tolerate.
  - is: confirmed
    post: >
      $ kubectl -n cache describe pod shop-redis-ha-server-2

      Events:
        Warning  FailedScheduling  4m  default-scheduler  0/3 nodes are available: 1 node(s) were unschedulable, 2 node(s) didn't match pod anti-affinity rules.
  - is: none
    post: >
      $ kubectl -n cache describe pod shop-redis-ha-server-0

      Events:
        Warning  FailedScheduling  4m  default-scheduler  0/3 nodes are available: 1 node(s) had taint {node-role.kubernetes.io/master: }, that the pod didn't tolerate, 2 Insufficient memory.
