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
    does: repair
    en: On OpenShift, let the pods' service account run as its own fixed user, which is not root.
    zh: 在 OpenShift 上，允许 Pod 的 ServiceAccount 以固定的非 root 用户运行。
    run: |
      ACCOUNT=$(kubectl -n {ns} get {workload} -o jsonpath='{.spec.template.spec.serviceAccountName}')
      oc -n {ns} adm policy add-scc-to-user nonroot-v2 -z "${ACCOUNT:-default}"
  - or: true
    if: scc
    does: repair
    en: Remove the fixed user and group from the pods, so that OpenShift assigns its own.
    zh: 去掉 Pod 里写死的用户和用户组，由 OpenShift 自动分配。
    run: |
      kubectl -n {ns} get {workload} -o yaml | grep -vE '^ *(runAsUser|runAsGroup|fsGroup): [0-9]+$' |
        kubectl -n {ns} replace -f -
  - if: scc
    use: retry-creation
  - if: privileged-helper
    does: repair
    en: Remove the privileged init container, which only tunes the kernel. Make those settings on the nodes instead.
    zh: 去掉特权初始化容器。它只用来调内核参数，这些参数可以直接在节点上设置。
    run: >-
      kubectl -n {ns} patch {server_workload} -p
      '{"spec":{"template":{"spec":{"initContainers":[{"name":"{helper}","$patch":"delete"}]}}}}'
  - if: [restricted, admission and not privileged-helper]
    does: repair
    en: Give every container the settings that the strictest policy asks for. Redis needs no more than these allow.
    zh: 给每个容器加上最严格的策略所要求的设置，Redis 在这些限制下可以正常运行。
    run: |
      SAFE='{"runAsNonRoot":true,"privileged":false,"allowPrivilegeEscalation":false,"capabilities":{"drop":["ALL"]},"seccompProfile":{"type":"RuntimeDefault"}}'
      each() { kubectl -n {ns} get {workload} -o jsonpath="{.spec.template.spec.$1[*].name}" | xargs -rn1 | sed "s|.*|{\"name\":\"&\",\"securityContext\":$SAFE}|" | paste -sd, -; }
      kubectl -n {ns} patch {workload} -p \
        "{\"spec\":{\"template\":{\"spec\":{\"initContainers\":[$(each initContainers)],\"containers\":[$(each containers)]}}}}"
  - if: runs-as-root
    does: repair
    en: Give the pod a numeric user that is not root.
    zh: 给 Pod 指定一个非 root 的数字用户。
    set: { name: USER_ID, en: the id that owns Redis's data, zh: Redis 数据文件属主的 uid }
    run: >-
      kubectl -n {ns} patch {workload} -p
      '{"spec":{"template":{"spec":{"securityContext":{"runAsUser":'"${USER_ID:?}"'}}}}}'
  - if: runs-as-root
    use: roll-out
  - if: host-path
    does: note
    en: The policy also refuses hostPath volumes. Keep the data on a claim instead.
    zh: 该策略也不允许 hostPath 卷，请改用 PVC 存放数据。
  - if: not scc
    use: keep-in-values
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
