# yaml-language-server: $schema=../schemas/steps.json
# Restarts and rollouts, which make a change take effect.

# A StatefulSet does not replace a pod that is not Ready, and with no partition it may recreate the old version.
roll-out:
  - if: chart
    does: repair
    en: Recreate the members that are not Ready, since they do not take the change by themselves. Their claims are kept.
    zh: 未就绪的成员不会自动应用修改，需要重建。PVC 会保留。
    run: |
      kubectl -n {ns} patch {server_workload} -p '{"spec":{"updateStrategy":{"rollingUpdate":{"partition":0}}}}'
      for POD in {members}; do
        kubectl -n {ns} wait --for=condition=Ready "pod/$POD" --timeout=0s || kubectl -n {ns} delete pod "$POD"
      done
      kubectl -n {ns} rollout status {server_workload} --timeout=10m
  - if: not chart
    does: repair
    en: Recreate the failing pods, so that they take the change. Their claims are kept.
    zh: 重建故障 Pod，让修改生效。PVC 会保留。
    run: kubectl -n {ns} delete pod {server_pods} --ignore-not-found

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

restart-servers:
  - does: repair
    en: Restart the members, one at a time.
    zh: 逐个重启各成员。
    run:
      - kubectl -n {ns} rollout restart {server_workload}
      - kubectl -n {ns} rollout status {server_workload} --timeout=10m

restart-proxy:
  - if: has-proxy
    does: repair
    en: Recreate the HAProxy pods, which look up the members' addresses only when they start. Open connections will drop.
    zh: 重建 HAProxy Pod（它只在启动时解析成员地址），现有连接会中断。
    run: kubectl -n {ns} delete {proxies}

restart-clients:
  - if: kubesphere
    does: repair
    en: Restart the client.
    zh: 重启客户端。
    run: kubectl -n {ns} rollout restart {client_workload}
  - if: argo
    does: repair
    en: Restart Argo CD's server, repo-server and application controller.
    zh: 重启 Argo CD 的 server、repo-server 和 application-controller。
    run: |
      kubectl -n {ns} get deployments,statefulsets -o name | grep -E 'argocd-(server|repo-server|application-controller)$' |
        xargs kubectl -n {ns} rollout restart
  - if: not kubesphere and not argo
    does: note
    en: Restart your applications too, since they read the password only when they start.
    zh: 应用只在启动时读取密码，所以也需要重启。

retry-creation:
  - does: repair
    en: Have Kubernetes try again now. After many refusals it waits up to 17 minutes between tries.
    zh: 让 Kubernetes 立即重试。多次被拒绝后，它的重试间隔最长可达 17 分钟。
    run: kubectl -n {ns} annotate {workload} --overwrite retried-at="$(date +%s)"
