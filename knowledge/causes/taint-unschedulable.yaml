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
  # A node that fails on the volume's affinity is not the volume's node, so that one is among the tainted.
  at-volume:
    clause: ["had taint* that the pod didn't tolerate", "had taint {*", had untolerated taint*]
    except: ["{node-role.kubernetes.io/*", "{node.kubernetes.io/*"]
    others: [volume node affinity, PersistentVolume's node affinity, "{node-role.kubernetes.io/*"]
    of: server
    cleared_by: Successfully assigned
  taints-listed:
    provided: node-taints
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
    does: look
    en: See which nodes are cordoned.
    zh: 查看哪些节点被 cordon 了。
    run: kubectl get nodes --field-selector spec.unschedulable=true
  - if: cordoned
    does: repair
    en: Uncordon the node once its maintenance is over.
    zh: 维护结束后，对该节点执行 uncordon。
    set: { name: NODE, en: that node's name, zh: 该节点的名称 }
    run: kubectl uncordon "${NODE:?}"
  - if: selector-unmet and not at-volume
    does: look
    en: Compare what the pod asks for with the nodes' labels.
    zh: 对比 Pod 的要求和各节点的标签。
    run:
      - kubectl -n {ns} get {workload} -o jsonpath='{..nodeSelector}{..nodeAffinity}{"\n"}'
      - kubectl get nodes --show-labels
  - if: selector-unmet and not at-volume
    does: repair
    en: Give the labels of its `nodeSelector` to as many nodes as there are replicas.
    zh: 把 `nodeSelector` 要求的标签打到节点上，节点数要不少于副本数。
    set: { name: NODES, en: "their names, with spaces between", zh: 这些节点的名称，用空格分隔 }
    run: |
      kubectl label nodes ${NODES:?} \
        $(kubectl -n {ns} get {workload} -o jsonpath='{.spec.template.spec.nodeSelector}' | tr -d '{}"' | tr ':,' '= ')
  - if: taint-blocks and not taints-listed
    does: look
    en: See the nodes' taints.
    zh: 查看各节点的污点。
    run: kubectl get nodes -o custom-columns='NODE:.metadata.name,TAINTS:.spec.taints[*].key'
  - if: taint-blocks
    does: repair
    en: Let the pods of {workload} tolerate the taint.
    zh: 让 {workload} 的 Pod 容忍这个污点。
    set: &taint { name: TAINT_KEY, en: the taint's key, zh: 污点的 key }
    run: |
      OLD=$(kubectl -n {ns} get {workload} -o jsonpath='{.spec.template.spec.tolerations}' | tr -d '[]')
      kubectl -n {ns} patch {workload} -p \
        '{"spec":{"template":{"spec":{"tolerations":['"${OLD:+$OLD,}"'{"key":"'"${TAINT_KEY:?}"'","operator":"Exists"}]}}}}'
  - or: true
    if: taint-blocks
    does: repair
    en: Remove the taint, which opens its nodes to every pod.
    zh: 去掉这个污点，但那样所有 Pod 都能调度到这些节点上。
    set: *taint
    run: kubectl taint nodes --all "${TAINT_KEY:?}-"
  - if: taint-blocks and not only-proxy-down
    use: roll-out
  - if: taint-blocks and proxy-pending
    use: roll-out-proxy
  - if: taint-blocks
    use: keep-in-values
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
  - is: none
    post: |
      My last Redis pod is Pending. The scheduler says "0/4 nodes are available: 1 node(s) had untolerated taint {node-role.kubernetes.io/control-plane: }, 3 Insufficient cpu".
