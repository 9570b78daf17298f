# yaml-language-server: $schema=../schemas/steps.json
# Nodes: their health, which pods may run on them, and what those may use there.

let-proxies-share-nodes:
  - does: repair
    en: Let the HAProxy pods share a node.
    zh: 允许 HAProxy Pod 同节点运行。
    run: kubectl -n {ns} patch {proxy_workload} -p '{"spec":{"template":{"spec":{"affinity":{"podAntiAffinity":null}}}}}'
    through:
      redis-ha-values: --set {key}haproxy.hardAntiAffinity=false
      manifest: podAntiAffinity
  - does: repair
    en: Recreate all HAProxy pods, since a running one keeps its rule. Open connections will drop.
    zh: 运行中的 HAProxy Pod 仍带着旧规则，所以要全部重建，现有连接会断开。
    run: |
      COUNT=$(kubectl -n {ns} get {proxy_workload} -o jsonpath='{.spec.replicas}') &&
        kubectl -n {ns} scale {proxy_workload} --replicas=0 && sleep 5 &&
        kubectl -n {ns} scale {proxy_workload} --replicas="$COUNT"

let-members-share-nodes:
  - does: repair
    en: Let the members share a node. Redis will then not survive the loss of that node.
    zh: 允许各成员同节点运行，代价是扛不住该节点故障。
    run: kubectl -n {ns} patch {server_workload} -p '{"spec":{"template":{"spec":{"affinity":{"podAntiAffinity":null}}}}}'
    through:
      redis-ha-values: --set {key}hardAntiAffinity=false
      manifest: podAntiAffinity

open-control-plane-nodes:
  - does: repair
    en: Open the control-plane nodes to all pods, if that makes three nodes. The steps after this one are then not needed.
    zh: 如果算上控制平面节点够 3 个，可以让它们接受所有 Pod，这样就不需要后面的步骤了。
    run: kubectl taint nodes -l node-role.kubernetes.io/control-plane node-role.kubernetes.io/control-plane:NoSchedule-

recreate-members-without-rule:
  - if: not chart
    does: discard
    en: Recreate the members, since a running pod keeps its rule. Their claims are kept, but a member without one starts empty.
    zh: 运行中的 Pod 仍带着旧规则，所以要重建各成员。PVC 会保留，但没有 PVC 的成员会丢失数据。
    run: ls -d backup-* && kubectl -n {ns} delete pod {members} --timeout=3m

fit-namespace-limits:
  - does: repair
    en: Give every container, the init containers too, amounts that the namespace accepts.
    zh: 给每个容器（包括初始化容器）设置命名空间允许的资源量。
    set: &amounts
      - { name: CPU, en: "an amount such as `100m`", zh: CPU 的量，例如 `100m` }
      - { name: MEMORY, en: "an amount such as `256Mi`", zh: 内存的量，例如 `256Mi` }
    run: kubectl -n {ns} set resources {workload} --{requests,limits}=cpu="${CPU:?}",memory="${MEMORY:?}"
    through:
      redis-ha-values: >-
        --set={key}{redis,sentinel,splitBrainDetection,init,haproxy,haproxy.init}.resources.{requests,limits}.{cpu="${CPU:?}",memory="${MEMORY:?}"}
      manifest: resources

lower-requests:
  - does: look
    en: See how much of each node is already requested.
    zh: 查看各节点已被申请了多少资源。
    run: kubectl describe nodes | grep -A7 -E '^Name:|^Allocated resources' | grep -E '^Name:|cpu |memory '
  - &lower-requests
    if: not only-proxy-down
    does: repair
    en: Lower the main container's requests to what a node has left. If Redis needs more than that, add capacity instead.
    zh: 把主容器的 requests 调到节点剩余量以内。如果 Redis 确实需要更多，则应扩容节点。
    set: *amounts
    run: |
      MAIN=$(kubectl -n {ns} get {workload} -o jsonpath='{.spec.template.spec.containers[0].name}') &&
        kubectl -n {ns} set resources {workload} -c "$MAIN" --requests=cpu="${CPU:?}",memory="${MEMORY:?}"
    through:
      redis-ha-values: --set={key}redis.resources.requests.{cpu="${CPU:?}",memory="${MEMORY:?}"}
      manifest: resources.requests
  - <<: *lower-requests
    if: only-proxy-down
    through:
      redis-ha-values: --set={key}haproxy.resources.requests.{cpu="${CPU:?}",memory="${MEMORY:?}"}
      manifest: resources.requests

revive-kubelet:
  - does: look
    on: node
    en: If the machine is off, start it. If it is up, see why the kubelet does not report.
    zh: 机器关了就先开机；如果还在运行，看 kubelet 为什么没有上报状态。
    run:
      - systemctl status kubelet --no-pager
      - journalctl -u kubelet -n 50 --no-pager
      - df -h
  - does: repair
    on: node
    en: Restart the kubelet. Running containers are left as they are.
    zh: 重启 kubelet，正在运行的容器不受影响。
    run: systemctl restart kubelet

free-node-disk:
  - does: repair
    on: node
    en: The node is short of disk space. Remove old journal files, and see what else takes the room.
    zh: 节点的磁盘空间不足。先清理旧的 journal 日志，再看还有什么占着空间。
    run: [journalctl --vacuum-size=200M, df -h, "du -xh -d 2 /var | sort -h | tail"]
  - does: repair
    on: node
    en: Remove unused images, unless the cluster is offline and could not pull them again.
    zh: 清理无用的镜像。离线集群请跳过这一步，删掉的镜像拉不回来。
    run: crictl rmi --prune

force-pod-off-dead-node:
  - does: discard
    en: >-
      Only if the node is gone for good and powered off, force the pod out so that it can be made anew. The command
      stops if the node is Ready.
    zh: 只有确认节点已关机且不会再回来，才可以强制删除 Pod，让它重建。节点处于 Ready 时命令不会执行。
    run: |
      NODE=$(kubectl -n {ns} get pod {server} -o jsonpath='{.spec.nodeName}')
      kubectl get node "$NODE" | grep -w NotReady && kubectl -n {ns} delete pod {server} --force --grace-period=0

raise-memory-limit:
  - does: repair
    en: Raise Redis's memory limit to about twice the data's size.
    zh: 调大 Redis 的内存上限，建议为数据量的两倍左右。
    set: { name: MEMORY, en: "the new limit, such as `2Gi`", zh: 新的上限，例如 `2Gi` }
    run: kubectl -n {ns} set resources {server_workload}{in_redis} --limits=memory="${MEMORY:?}"
    through:
      redis-ha-values: --set {key}redis.resources.limits.memory="${MEMORY:?}"
      manifest: resources.limits.memory

raise-cpu-limit:
  - &raise-cpu-limit
    if: not only-proxy-probed
    does: repair
    en: Raise a tight CPU limit.
    zh: 放宽过紧的 CPU 限制。
    set: { name: CPU, en: "the new limit, such as `1`", zh: 新的上限，例如 `1` }
    run: kubectl -n {ns} set resources {workload} --limits=cpu="${CPU:?}"
    through:
      redis-ha-values: --set={key}{redis,sentinel}.resources.limits.cpu="${CPU:?}"
      manifest: resources.limits.cpu
  - <<: *raise-cpu-limit
    if: only-proxy-probed
    through:
      redis-ha-values: --set {key}haproxy.resources.limits.cpu="${CPU:?}"
      manifest: resources.limits.cpu

retry-scheduling:
  - if: chart
    does: repair
    en: The scheduler can take five minutes to try again. To hurry it, recreate the pod if it still has no node.
    zh: 调度器最长要过五分钟才会重试。如果不想等，可以在 Pod 仍未调度时重建它。
    run: |
      kubectl -n {ns} wait --for=condition=PodScheduled pod/{server} --timeout=20s ||
        kubectl -n {ns} delete pod {server} --timeout=3m

show-node-clock-and-load:
  - does: look
    on: node
    en: Check the node's clock, its load and its disks. Sentinel waits for each write of its file.
    zh: 检查节点的时钟同步、负载和磁盘延迟。Sentinel 每次写配置都要等落盘。
    run: timedatectl; vmstat 1 5

raise-sentinel-cpu:
  - if: not chart and not sentinel-beside
    does: repair
    en: Give the container that runs Sentinel a whole CPU as its limit, in its workload.
    zh: 在工作负载里把运行 Sentinel 的容器的 CPU 上限放宽到 1 核。
  - if: [chart, sentinel-beside]
    does: repair
    en: Give the Sentinel container a whole CPU as its limit.
    zh: 把 Sentinel 容器的 CPU 上限放宽到 1 核。
    run: kubectl -n {ns} set resources {server_workload}{in_sentinel} --limits=cpu=1 --requests=cpu=100m
    through:
      redis-ha-values: --set={key}sentinel.resources.{limits.cpu=1,requests.cpu=100m}
      bitnami-values: --set=sentinel.resources.{limits.cpu=1,requests.cpu=100m}
      manifest: resources.limits.cpu

uncordon-node:
  - does: look
    en: See which nodes are cordoned.
    zh: 查看哪些节点被 cordon 了。
    run: kubectl get nodes --field-selector spec.unschedulable=true
  - does: repair
    en: Uncordon the node once its maintenance is over.
    zh: 维护结束后，对该节点执行 uncordon。
    set: { name: NODE, en: that node's name, zh: 该节点的名称 }
    run: kubectl uncordon "${NODE:?}"

label-nodes:
  - does: look
    en: Compare what the pod asks for with the nodes' labels.
    zh: 对比 Pod 的要求和各节点的标签。
    run:
      - kubectl -n {ns} get {workload} -o jsonpath='{..nodeSelector}{..nodeAffinity}{"\n"}'
      - kubectl get nodes --show-labels
  - does: repair
    en: Give the labels of its `nodeSelector` to as many nodes as there are replicas.
    zh: 把 `nodeSelector` 要求的标签打到节点上，节点数要不少于副本数。
    set: { name: NODES, en: "their names, with spaces between", zh: 这些节点的名称，用空格分隔 }
    run: |
      kubectl label nodes ${NODES:?} \
        $(kubectl -n {ns} get {workload} -o jsonpath='{.spec.template.spec.nodeSelector}' | tr -d '{}"' | tr ':,' '= ')

tolerate-taint:
  - &tolerate-taint
    if: chart
    does: repair
    en: Let the pods of {workload} tolerate the taint.
    zh: 让 {workload} 的 Pod 容忍这个污点。
    set: &taint { name: TAINT_KEY, en: the taint's key, zh: 污点的 key }
    run: kubectl -n {ns} patch {workload} -p '{"spec":{"template":{"spec":{"tolerations":'"[{old_tolerations}{\"key\":\"${TAINT_KEY:?}\",\"operator\":\"Exists\"}]"'}}}}'
    # KubeSphere 3's chart has its tolerations fixed in the templates.
    through:
      redis-ha-values: --set-json {key}tolerations="[{old_tolerations}{\"key\":\"${TAINT_KEY:?}\",\"operator\":\"Exists\"}]"
      manifest: tolerations
  - <<: *tolerate-taint
    if: not chart
    through:
      ks-core-values: --set-json tolerations="[{old_tolerations}{\"key\":\"${TAINT_KEY:?}\",\"operator\":\"Exists\"}]"
      cluster-configuration: spec.common.redis.tolerations
      manifest: tolerations

remove-taint:
  - does: repair
    en: Remove the taint, which opens its nodes to every pod.
    zh: 去掉这个污点，但那样所有 Pod 都能调度到这些节点上。
    set: *taint
    run: kubectl taint nodes --all "${TAINT_KEY:?}-"
