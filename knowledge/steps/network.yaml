# yaml-language-server: $schema=../schemas/steps.json
# Services, DNS, network policies and the pod network.

restart-network-pods:
  - does: repair
    en: Recreate the network plug-in's pod on the failing pod's node, and kube-proxy's. Running pods keep their addresses.
    zh: 重建故障 Pod 所在节点上的网络插件 Pod 和 kube-proxy，正在运行的 Pod 不会丢失地址。
    set: { name: NODE, en: that node's name, zh: 该节点的名称 }
    run: |
      PODS=$(kubectl get pods -A --field-selector spec.nodeName="${NODE:?}" |
        grep -E '^[^ ]+ +(calico-node|kube-flannel|cilium|kube-ovn-cni|weave-net|aws-node|kube-proxy)-') &&
        (while read -r NAMESPACE POD _; do kubectl -n "$NAMESPACE" delete pod "$POD" --timeout=3m || exit; done <<<"$PODS")

restore-announce-addresses:
  # With new addresses, the members that still run would lose each other and elect a second master.
  - does: repair
    en: >-
      Give each member that still runs its Service back, at the address that the others know. Errors about a pod that
      is down are harmless.
    zh: 为仍在运行的成员按原地址重建 Service，这样其他成员还能找到它。Pod 未运行的报错可以忽略。
    run: |
      (for POD in {members}; do
        kubectl -n {ns} get service "{fn}-announce-${POD##*-}" 2>/dev/null && continue
        IP=$(kubectl -n {ns} exec "$POD" -c sentinel -- grep announce-ip /data/conf/sentinel.conf | grep -oE '[0-9]+(\.[0-9]+){3}') || continue
        kubectl -n {ns} create service clusterip "{fn}-announce-${POD##*-}" --clusterip="$IP" --tcp=6379,26379 --save-config &&
          kubectl -n {ns} set selector service "{fn}-announce-${POD##*-}" "statefulset.kubernetes.io/pod-name=$POD" || exit
      done)

reapply-services:
  - if: not manifests
    does: repair
    en: Apply the release's own Services again.
    zh: 重新应用这个 release 自带的 Service。
    run: |
      helm -n {ns} get manifest {release} | awk -v RS='\n---' -v ORS='\n---' '/\nkind: Service\n/' |
        kubectl -n {ns} apply -f -
  - if: manifests
    does: repair
    en: Apply Redis's objects from Argo CD's manifest again.
    zh: 重新应用 Argo CD 清单里 Redis 的那部分对象。
    set:
      name: MANIFEST
      en: the path or URL of `ha/install.yaml` for your Argo CD version
      zh: 与当前 Argo CD 版本一致的 `ha/install.yaml` 的路径或 URL
    run: kubectl -n {ns} apply -l app.kubernetes.io/name={fn} -f "${MANIFEST:?}"

set-dns-upstream:
  - does: repair
    en: >-
      CoreDNS exits when the node's `/etc/resolv.conf` names no upstream server, or a loopback address. If its log says
      so, this gives it a real one.
    zh: 节点的 `/etc/resolv.conf` 里没有上游或写的是回环地址时，CoreDNS 会退出。如果日志里是这个原因，下面的命令会给它指定真实的上游。
    set: { name: UPSTREAM_DNS, en: the IP address of your network's DNS server, zh: 你们网络里 DNS 服务器的 IP }
    run: |
      for WHICH in false true; do kubectl -n kube-system logs -l k8s-app=kube-dns --previous=$WHICH; done | grep -E 'Loop|no nameservers' &&
        kubectl -n kube-system get configmap coredns -o json | sed "s|forward \. /etc/resolv.conf|forward . ${UPSTREAM_DNS:?}|" |
        kubectl -n kube-system replace -f -

use-real-resolv-conf:
  - does: repair
    on: every-node
    en: With systemd-resolved, point the kubelet at the file that lists the real servers.
    zh: 如果节点使用 systemd-resolved，让 kubelet 改用写有真实上游的那个文件。
    run: |
      test -f /run/systemd/resolve/resolv.conf &&
        sed -i 's|^resolvConf:.*|resolvConf: /run/systemd/resolve/resolv.conf|' /var/lib/kubelet/config.yaml &&
        systemctl restart kubelet

restart-dns:
  - does: repair
    en: Restart CoreDNS, and the DNS cache on each node if there is one. The Redis pods retry by themselves.
    zh: 重启 CoreDNS 和各节点上的 DNS 缓存（如果有）。Redis Pod 会自动重试。
    run: |
      FOUND=$(kubectl -n kube-system get deployments,daemonsets -o name | grep -E '(coredns|kube-dns|node-?local-?dns)$') && (for DNS in $FOUND; do
        kubectl -n kube-system rollout restart "$DNS" && kubectl -n kube-system rollout status "$DNS" --timeout=3m || exit
      done)

show-forwarding:
  - does: look
    on: node
    en: See whether the failing pod's node forwards packets (it should say `1`), and whether a firewall is on.
    zh: 看故障 Pod 所在的节点是否开启了 IP 转发（应为 `1`）、有没有开着防火墙。
    run: [sysctl net.ipv4.ip_forward, systemctl is-active firewalld ufw]

release-leaked-addresses:
  - does: repair
    on: node
    en: Release the node's addresses that are still reserved for pods that are gone. The kubelet retries by itself.
    zh: 回收该节点上仍被已消失的 Pod 占着的地址。kubelet 会自动重试。
    run: |
      RUNNING=$(cat /proc/[0-9]*/cgroup 2>/dev/null | grep -oE '[0-9a-f]{64}' | sort -u)
      cd /var/lib/cni/networks && test -n "$RUNNING" && for FILE in $(grep -LF "$RUNNING" */[0-9]*.*); do
        echo '{"cniVersion":"0.3.1","name":"'"${FILE%/*}"'","ipam":{"subnet":"10.0.0.0/8"}}' | CNI_COMMAND=DEL CNI_IFNAME=eth0 \
          CNI_CONTAINERID=$(head -n 1 "$FILE" | tr -d '\r') CNI_PATH=/opt/cni/bin /opt/cni/bin/host-local
      done

bind-proxy-to-ipv4:
  - does: repair
    en: The nodes have IPv6 turned off, so make HAProxy listen on IPv4 only.
    zh: 节点禁用了 IPv6，让 HAProxy 只监听 IPv4。
    run: |
      kubectl -n {ns} get configmap {fn}-configmap -o json | sed -E 's/bind (\[::\]|::):([0-9]+) *(v4v6)?/bind :\2 /g' |
        kubectl -n {ns} replace -f - && kubectl -n {ns} delete {proxies} --timeout=3m
    through:
      redis-ha-values: --set {key}haproxy.IPv6.enabled=false
      manifest: haproxy.cfg

bind-proxy-to-both-families:
  - does: repair
    en: The pods have IPv6 addresses, so make HAProxy listen on both families.
    zh: Pod 是 IPv6 地址，让 HAProxy 同时监听两种协议。
    run: |
      kubectl -n {ns} get configmap {fn}-configmap -o json | sed -E 's/bind [*]?:([0-9]+)/bind [::]:\1 v4v6/g' |
        kubectl -n {ns} replace -f - && kubectl -n {ns} delete {proxies} --timeout=3m
    through:
      redis-ha-values: --set {key}haproxy.IPv6.enabled=true
      manifest: haproxy.cfg

bind-redis-to-both-families:
  - does: repair
    en: The master's address is IPv6. Remove `bind 0.0.0.0`, so that Redis and Sentinel use both families.
    zh: 主节点的地址是 IPv6。去掉 `bind 0.0.0.0`，让 Redis 和 Sentinel 同时支持两种协议。
    set: &config-map
      name: CONFIG_MAP
      en: the name of the ConfigMap that holds `redis.conf`
      zh: 存放 `redis.conf` 的 ConfigMap 名称
    run: |
      kubectl -n {ns} get configmap "${CONFIG_MAP:?}" -o json | sed 's/bind 0\.0\.0\.0 *\\n/\\n/g' | kubectl -n {ns} replace -f -
    through:
      redis-ha-values: --set={key}{redis.config,sentinel}.bind='0.0.0.0 ::'
      manifest: bind

bind-redis-to-ipv4:
  - does: repair
    en: Make Redis listen on IPv4 only.
    zh: 让 Redis 只监听 IPv4。
    set: *config-map
    run: |
      kubectl -n {ns} get configmap "${CONFIG_MAP:?}" -o json | sed -E 's/bind [0-9.* ]*::[0-9.*: ]*\\n/bind 0.0.0.0\\n/g' |
        kubectl -n {ns} replace -f -
    through:
      redis-ha-values: --set={key}{redis.config,sentinel}.bind=0.0.0.0
      manifest: bind

allow-redis-traffic:
  # Policies add up, so a new one opens this traffic without an edit to those that exist.
  - does: repair
    en: >-
      Add a policy that lets the namespace's pods reach Redis and Sentinel, and lets Redis's own pods reach DNS and the
      API server. It is made for the pods of {workload}.
    zh: 为 {workload} 的 Pod 加一条策略：允许本命名空间的 Pod 访问 Redis 和 Sentinel，允许它们自己访问 DNS 和 API Server。
    run: |
      LABELS=$(kubectl -n {ns} get {workload} -o jsonpath='{.spec.selector.matchLabels}')
      kubectl -n {ns} apply -f - <<END
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata: { name: allow-$(basename {workload}) }
      spec:
        podSelector: { matchLabels: ${LABELS:-none} }
        ingress:
          - from: [{ podSelector: {} }]
            ports: [{ port: 6379 }, { port: 26379 }]
        egress:
          - to: [{ podSelector: {} }]
            ports: [{ port: 6379 }, { port: 26379 }]
          - ports: [{ port: 53 }, { port: 53, protocol: UDP }, { port: 5353 }, { port: 5353, protocol: UDP }]
          - ports: [{ port: 443 }, { port: 6443 }]
      END
  - does: note
    en: Once a policy selects a pod, only what some policy allows gets through. Add a rule for clients in other namespaces.
    zh: Pod 一旦被策略选中，就只有被放行的流量能通过。其他命名空间里的客户端需要另加规则。

publish-unready-pods:
  - does: repair
    en: Have the headless Service publish pods that are not Ready yet.
    zh: 让 headless Service 同时发布尚未就绪的 Pod。
    run: |
      SERVICE=$(kubectl -n {ns} get {server_workload} -o jsonpath='{.spec.serviceName}') &&
        kubectl -n {ns} patch service "$SERVICE" -p '{"spec":{"publishNotReadyAddresses":true}}'
    through:
      manifest: publishNotReadyAddresses

turn-off-checksum-offload:
  - does: repair
    on: every-node
    en: Turn off checksum offload on the overlay interface. A reboot undoes this, so add it to the node's start-up too.
    zh: 关闭 overlay 网卡的校验和卸载。重启后会失效，请同时写入开机脚本。
    run: |
      for LINK in flannel.1 vxlan.calico; do
        ip link show "$LINK" >/dev/null 2>&1 && ethtool -K "$LINK" tx-checksum-ip-generic off
      done

turn-on-forwarding:
  - does: repair
    on: every-node
    en: Turn on IP forwarding, which hardening scripts often turn off, and keep it on after a reboot.
    zh: 开启 IP 转发（安全加固脚本常把它关掉），并让它重启后依然生效。
    run: |
      echo net.ipv4.ip_forward=1 >/etc/sysctl.d/zz-forwarding.conf && sysctl -p /etc/sysctl.d/zz-forwarding.conf

open-overlay-ports:
  - does: repair
    on: every-node
    en: >-
      If firewalld is on, let the overlay through. A cloud's security group must pass it too: UDP 8472 for flannel; TCP
      179 and IP-in-IP, or UDP 4789, for Calico.
    zh: 如果开着 firewalld，放行 overlay 流量。云上的安全组也要放行：flannel 是 UDP 8472；Calico 是 TCP 179 和 IPIP，或 UDP 4789。
    run: |
      if systemctl is-active --quiet firewalld; then
        for KEEP in "" --permanent; do
          firewall-cmd $KEEP --add-port=8472/udp --add-port=4789/udp --add-port=179/tcp && firewall-cmd $KEEP --add-protocol=4
        done
      fi

keep-sidecar-out-of-members:
  - does: repair
    en: Keep Istio's and Linkerd's sidecars out of the Redis pods. Their traffic is then no longer encrypted by the mesh.
    zh: 不再给 Redis Pod 注入 Istio 或 Linkerd 的 sidecar，它们的流量也就不再由网格加密。
    run: |
      kubectl -n {ns} patch {server_workload} -p '{"spec":{"template":{"metadata":{
        "labels":{"sidecar.istio.io/inject":"false"},"annotations":{"linkerd.io/inject":"disabled"}}}}}'
    through:
      redis-ha-values: &no-sidecar >-
        --set-string '{key}extraLabels.sidecar\.istio\.io/inject=false'
        --set={key}{redis,haproxy}.'podAnnotations.linkerd\.io/inject=disabled'
      manifest: template.metadata

keep-sidecar-out-of-proxy:
  - if: has-proxy
    does: repair
    en: Do the same for HAProxy.
    zh: 对 HAProxy 做同样的修改。
    run: |
      kubectl -n {ns} patch {proxy_workload} -p '{"spec":{"template":{"metadata":{
        "labels":{"sidecar.istio.io/inject":"false"},"annotations":{"linkerd.io/inject":"disabled"}}}}}'
    through:
      redis-ha-values: *no-sidecar
      manifest: template.metadata
