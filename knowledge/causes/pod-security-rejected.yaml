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
      - ValidatingAdmissionPolicy * denied request
      - disallowed by cluster policy
    of: [server, proxy]
  runs-as-root:
    line:
      - container has runAsNonRoot and image will run as root
      - container has runAsNonRoot and image has non-numeric user
      - runAsUser breaks non-root policy
    of: [server, proxy]
  privileged-helper:
    line: ['privileged (container "{helper}"']
    with: ['container "*sysctl*"']
  restricted:
    line: violates PodSecurity "restricted*
  host-path:
    line: ["hostPath volumes (volume*", restricted volume types]

confirmed: [scc, admission, runs-as-root]
likely: [reported-pod-security-rejected]
possible: [workload-empty and not server-listed and not pod-down]
never: [pods-healthy and not workload-empty]
explains: [secret-missing, redis-not-installed, outage]
ask: [events, helm-values]

outline:
  en: Take what the message lists out of the pods' security settings, or allow it in that namespace.
  zh: 从 Pod 的安全设置里去掉报错列出的内容，或者在该命名空间里放行。
fix:
  - if: scc
    use: grant-nonroot-scc
  - or: true
    if: scc
    use: remove-fixed-user
  - if: scc
    use: retry-creation
  - if: privileged-helper
    does: repair
    en: Remove the privileged init container, which only tunes the kernel. Make those settings on the nodes instead.
    zh: 去掉特权初始化容器。它只用来调内核参数，这些参数可以直接在节点上设置。
    run: >-
      kubectl -n {ns} patch {server_workload} -p
      '{"spec":{"template":{"spec":{"initContainers":[{"name":"{helper}","$patch":"delete"}]}}}}'
    through:
      redis-ha-values: --set {key}sysctlImage.enabled=false
      bitnami-values: --set={sysctl,sysctlImage}.enabled=false
      manifest: initContainers
  - if: [restricted, admission and not privileged-helper]
    use: meet-restricted-policy
  - if: runs-as-root
    use: run-as-numeric-user
  - if: [runs-as-root and not only-proxy-down, privileged-helper, restricted and not only-proxy-down]
    use: roll-out
  - if: [restricted and helm, admission and not privileged-helper and helm, runs-as-root and only-proxy-down]
    use: roll-out-proxy
  - if: host-path
    does: note
    en: The policy also refuses hostPath volumes. Keep the data on a claim instead.
    zh: 该策略也不允许 hostPath 卷，请改用 PVC 存放数据。
check:
  use: ready

sources:
  - https://github.com/argoproj/argo-cd/issues/5077
  - https://github.com/argoproj/argo-helm/issues/324

examples:
  - is: confirmed
    post: |
      Warning FailedCreate 9s statefulset-controller create Pod argocd-redis-ha-server-0 in StatefulSet argocd-redis-ha-server failed error: pods "argocd-redis-ha-server-0" is forbidden: unable to validate against any security context constraint: [fsGroup: Invalid value: []int64{1000}: 1000 is not an allowed group]
  - is: confirmed
    post: |
      9s Warning FailedCreate replicaset/redis-ha-haproxy-5c8d7b9f6 Error creating: pods "redis-ha-haproxy-5c8d7b9f6-q2w4x" is forbidden: violates PodSecurity "restricted:latest": allowPrivilegeEscalation != false
  - is: likely
    post: |
      On OpenShift the Redis pods are never created. The restricted SCC rejects them, and we may not use anyuid.
  - is: none
    post: |
      Warning: would violate PodSecurity "restricted:latest": allowPrivilegeEscalation != false (container "redis")
      statefulset.apps/redis-ha-server created
