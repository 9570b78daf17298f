# yaml-language-server: $schema=../schemas/causes.json
title:
  en: the cluster's security policy rejects the Redis pods
  zh: 集群的安全策略拒绝了 Redis Pod
why:
  en: >-
    The pods ask for a user, group or privilege that the namespace does not allow, so they are never created or
    started.
  zh: Pod 申请的用户、用户组或权限不被该命名空间允许，所以建不出来或无法启动。
layer: start

signals:
  scc:
    line:
      - unable to validate against any security context constraint
      - is not an allowed group
      - "must be in the ranges:"
    of: [server, proxy]
  admission:
    line:
      - violates PodSecurity
      - unable to validate against any pod security policy
      - "PodSecurityPolicy: unable to admit pod"
      - admission webhook * denied the request
    of: [server, proxy]
  runs-as-root:
    line:
      - container has runAsNonRoot and image will run as root
      - container has runAsNonRoot and image has non-numeric user
      - runAsUser breaks non-root policy
    of: [server, proxy]

confirmed: [scc, admission, runs-as-root]
possible: [workload-empty and not server-listed and not pod-down]
never: [pods-healthy and not workload-empty]
explains: [secret-missing, redis-not-installed, outage]
ask: [events, helm-values]

fix:
  - if: scc and chart
    en: On OpenShift, let the two service accounts run as their own fixed user.
    zh: 在 OpenShift 上，允许这两个 ServiceAccount 以固定的非 root 用户运行。
    run: oc adm policy add-scc-to-user nonroot-v2 -z {fn} -z {fn}-haproxy -n {ns}
  - if: scc
    en: Or remove the fixed `runAsUser` and `fsGroup` from the pods, so that OpenShift assigns its own.
    zh: 也可以去掉 Pod 里写死的 `runAsUser` 和 `fsGroup`，由 OpenShift 自动分配。
  - if: admission
    en: >-
      The message lists each field that is refused. Set those in the pods' `securityContext`, and turn off privileged
      init containers and hostPath volumes.
    zh: 报错里列出了每个不合规的字段。请在 Pod 的 `securityContext` 里逐项改正，并关闭特权初始化容器和 hostPath 卷。
  - if: runs-as-root
    en: Give that container a numeric, non-zero `runAsUser`.
    zh: 给该容器设置一个非 0 的数字 `runAsUser`。
check:
  use: ready

sources:
  - https://github.com/argoproj/argo-cd/issues/5077
  - https://github.com/argoproj/argo-helm/issues/324

examples:
  - is: confirmed
    post: >
      Warning FailedCreate 9s statefulset-controller create Pod argocd-redis-ha-server-0 in StatefulSet
      argocd-redis-ha-server failed error: pods "argocd-redis-ha-server-0" is forbidden: unable to validate against
      any security context constraint: [fsGroup: Invalid value: []int64{1000}: 1000 is not an allowed group]
  - is: confirmed
    post: >
      9s Warning FailedCreate replicaset/redis-ha-haproxy-5c8d7b9f6 Error creating: pods
      "redis-ha-haproxy-5c8d7b9f6-q2w4x" is forbidden: violates PodSecurity "restricted:latest":
      allowPrivilegeEscalation != false
  - is: none
    post: |
      Warning: would violate PodSecurity "restricted:latest": allowPrivilegeEscalation != false (container "redis")
      statefulset.apps/redis-ha-server created
