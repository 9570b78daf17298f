# yaml-language-server: $schema=../schemas/steps.json
# Restarts and rollouts, which make a change take effect.

# A StatefulSet does not replace a pod that is not Ready, and with no partition it may recreate the old version.
# A pod counts as stuck, and not as starting, once it shows an error, has restarted, or is two minutes old.
roll-out:
  - if: not server-in-deployment
    does: repair
    en: >-
      Wait up to ten minutes for the change to reach every member. One that is stuck without it is recreated, and keeps
      any claim. A time-out along the way is normal.
    zh: 等修改应用到每个成员，最多十分钟。卡在旧版本上的成员会被重建，PVC 会保留。中途提示超时是正常的。
    run: |
      for TRY in 1 2 3 4 5; do
        NEW=$(kubectl -n {ns} get {server_workload} -o jsonpath='{.status.updateRevision}' | grep .) &&
          kubectl -n {ns} patch {server_workload} -p '{"spec":{"updateStrategy":{"rollingUpdate":{"partition":0}}}}' &&
          for POD in $(kubectl -n {ns} get pods -l "controller-revision-hash!=$NEW" | grep -E "^${NEW%-*}-[0-9]+ " |
            awk 'split($2, n, "/") && n[1] < n[2] && ($3 ~ /Err|BackOff|Pending/ || $4 || $NF !~ /^[0-9]+s$/) { print $1 }'); do
            kubectl -n {ns} delete pod "$POD" --wait=false
          done
        kubectl -n {ns} rollout status {server_workload} --timeout=2m && break
      done
  - if: server-in-deployment
    does: repair
    en: Wait for the new pod.
    zh: 等新的 Pod 就绪。
    run: kubectl -n {ns} rollout status {server_workload} --timeout=10m

recreate-with-change:
  - does: repair
    en: Have every member that is recreated take the change, whatever the rollout's progress.
    zh: 让之后重建的成员都直接应用修改，不必等滚动更新轮到它。
    run: kubectl -n {ns} patch {server_workload} -p '{"spec":{"updateStrategy":{"type":"RollingUpdate","rollingUpdate":{"partition":0}}}}'

recreate-failing-servers:
  - does: repair
    en: Recreate the failing pods, which read their configuration afresh. Their claims are kept.
    zh: 重建故障 Pod，让它们重新读取配置。PVC 会保留。
    run: kubectl -n {ns} delete pod {server_pods} --timeout=3m

# With one HAProxy pod on each node, the default rollout has nowhere to put its extra pod.
roll-out-proxy:
  - if: has-proxy
    does: repair
    en: Let HAProxy replace its pods one at a time, each old one going first.
    zh: 让 HAProxy 逐个替换 Pod，先删旧的再建新的。
    run: |
      kubectl -n {ns} patch {proxy_workload} -p '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":0,"maxUnavailable":1}}}}' &&
        kubectl -n {ns} rollout status {proxy_workload} --timeout=5m

restart-servers:
  - does: repair
    en: Restart the members, one at a time.
    zh: 逐个重启各成员。
    run: |
      kubectl -n {ns} rollout restart {server_workload} &&
        kubectl -n {ns} rollout status {server_workload} --timeout=10m

restart-proxy:
  - if: has-proxy
    does: repair
    en: Recreate the HAProxy pods, which look up the members' addresses only when they start. Open connections will drop.
    zh: 重建 HAProxy Pod（它只在启动时解析成员地址），现有连接会中断。
    run: kubectl -n {ns} delete {proxies} --timeout=3m

restart-clients:
  - if: kubesphere
    does: repair
    en: Restart the client.
    zh: 重启客户端。
    run: kubectl -n {ns} rollout restart {client_workload} && kubectl -n {ns} rollout status {client_workload} --timeout=5m
  - if: argo
    does: repair
    en: Restart Argo CD's server, repo-server and application controller.
    zh: 重启 Argo CD 的 server、repo-server 和 application-controller。
    run: |
      CLIENTS=$(kubectl -n {ns} get deployments,statefulsets -o name | grep -E 'argocd-(server|repo-server|application-controller)$') &&
        kubectl -n {ns} rollout restart $CLIENTS &&
        (for CLIENT in $CLIENTS; do kubectl -n {ns} rollout status "$CLIENT" --timeout=5m || exit; done)
  - if: not kubesphere and not argo
    does: note
    en: Restart your applications too, since they read the password only when they start.
    zh: 应用只在启动时读取密码，所以也需要重启。

retry-creation:
  - does: repair
    en: Have Kubernetes try again now. After many refusals it waits up to 17 minutes between tries.
    zh: 让 Kubernetes 立即重试。多次被拒绝后，它的重试间隔最长可达 17 分钟。
    run: kubectl -n {ns} annotate {workload} --overwrite retried-at="$(date +%s)"
