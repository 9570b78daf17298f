# yaml-language-server: $schema=../schemas/steps.json
# Steps that work on Kubernetes's objects rather than on Redis itself.

# With one HAProxy pod on each node, the default rollout has nowhere to put its extra pod.
roll-out-proxy:
  - if: has-proxy
    does: repair
    en: Let HAProxy replace its pods one at a time, each old one going first.
    zh: 让 HAProxy 逐个替换 Pod，先删旧的再建新的。
    run:
      - >-
        kubectl -n {ns} patch {proxy_workload} -p
        '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":0,"maxUnavailable":1}}}}'
      - kubectl -n {ns} rollout status {proxy_workload} --timeout=5m

retry-creation:
  - does: repair
    en: Have Kubernetes try again now. After many refusals it waits up to 17 minutes between tries.
    zh: 让 Kubernetes 立即重试。多次被拒绝后，它的重试间隔最长可达 17 分钟。
    run: kubectl -n {ns} annotate {workload} --overwrite retried-at="$(date +%s)"

change-proxy-image:
  - if: has-proxy
    does: repair
    en: Put that image in every container that has HAProxy's.
    zh: 把所有使用 HAProxy 镜像的容器都换成这个镜像。
    set: { name: HAPROXY_IMAGE, en: "HAProxy's image, with its tag", zh: 带 tag 的 HAProxy 完整镜像名 }
    run: |
      OLD=$(kubectl -n {ns} get {proxy_workload} -o jsonpath='{.spec.template.spec.containers[0].image}')
      kubectl -n {ns} get {proxy_workload} -o json | sed "s|\"image\": \"$OLD\"|\"image\": \"${HAPROXY_IMAGE:?}\"|" |
        kubectl -n {ns} replace -f -

restart-network-pods:
  - does: repair
    en: Recreate the network plug-in's pod on the failing pod's node, and kube-proxy's. Running pods keep their addresses.
    zh: 重建故障 Pod 所在节点上的网络插件 Pod 和 kube-proxy，正在运行的 Pod 不会丢失地址。
    set: { name: NODE, en: that node's name, zh: 该节点的名称 }
    run: |
      kubectl get pods -A --field-selector spec.nodeName="${NODE:?}" |
        awk '$2 ~ /^(calico-node|kube-flannel|cilium|kube-ovn-cni|weave-net|aws-node|kube-proxy)-/ { print $1, $2 }' |
        while read -r NAMESPACE POD; do kubectl -n "$NAMESPACE" delete pod "$POD"; done
