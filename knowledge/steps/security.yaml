# yaml-language-server: $schema=../schemas/steps.json
# Users, permissions and security policies.

chown-in-init-container:
  - does: repair
    en: Add an init container that gives each member's volume to the user that Redis runs as.
    zh: 增加一个 init 容器，把各成员数据卷的属主改成运行 Redis 的用户。
    run: |
      field() { kubectl -n {ns} get {server_workload} -o jsonpath="{.spec.template.spec.$1}" | grep .; }
      OWNER=$(field 'containers[0].securityContext.runAsUser' || field securityContext.runAsUser || echo 999)
      VOLUME=$(field "containers[0].volumeMounts[?(@.mountPath=='{data}')].name") &&
        kubectl -n {ns} patch {server_workload} -p "spec: {template: {spec: {initContainers: [{
          name: own-volume, image: '$(field 'containers[0].image')', command: [chown, -R, '$OWNER', /data],
          securityContext: {runAsUser: 0, runAsNonRoot: false}, volumeMounts: [{name: $VOLUME, mountPath: /data}]}]}}}"

chown-with-bitnami-chart:
  - does: repair
    en: Have Bitnami's chart give the volume to Redis's user. The image that does it has moved to `bitnamilegacy`.
    zh: 让 Bitnami 的 chart 自动修正数据卷的属主。所用的镜像已迁到 `bitnamilegacy`。
    through:
      bitnami-values: >-
        --set=volumePermissions.{enabled=true,image.repository=bitnamilegacy/os-shell}
        --set global.security.allowInsecureImages=true

find-volume-directory:
  - if: not argo
    does: look
    en: >-
      NFS may refuse even root. Find the volume's directory, and `chown -R` it on the storage server: to 1000 for
      redis-ha, 999 for the official image, 1001 for Bitnami's.
    zh: NFS 可能连 root 的操作也会拒绝。查出卷对应的目录，在存储服务器上执行 `chown -R`：redis-ha 用 1000，官方镜像用 999，Bitnami 用 1001。
    run: |
      CLAIM=$(kubectl -n {ns} get pod {server} -o jsonpath='{..claimName}')
      kubectl describe pv "$(kubectl -n {ns} get pvc "$CLAIM" -o jsonpath='{.spec.volumeName}')"

run-as-data-owner:
  - does: repair
    en: Start the pod as the owner of its data directory. The official image then skips `chown` and the change of user.
    zh: 让 Pod 直接以数据目录属主的身份启动。这样官方镜像会跳过 `chown` 和切换用户。
    set: { name: OWNER, en: that owner's numeric id, zh: 该属主的 uid }
    run: |
      kubectl -n {ns} patch {server_workload} \
        -p "spec: {template: {spec: {securityContext: {runAsUser: ${OWNER:?}, runAsGroup: ${OWNER:?}}}}}"
    through:
      redis-ha-values: &run-as-owner --set={key}{securityContext,containerSecurityContext}.runAsUser="${OWNER:?}"
      manifest: securityContext.runAsUser

run-as-image-user:
  - does: repair
    en: >-
      Run the pod as the user that the image was built for, who owns those paths. On OpenShift that takes the `anyuid`
      SCC.
    zh: 让 Pod 以镜像默认的用户运行，这些路径属于该用户。在 OpenShift 上需要授予 `anyuid` SCC。
    set: { name: OWNER, en: that user's numeric id, zh: 该用户的 uid }
    run: |
      kubectl -n {ns} patch {server_workload} -p "spec: {template: {spec: {securityContext: {runAsUser: ${OWNER:?}}}}}"
    through:
      redis-ha-values: *run-as-owner
      manifest: securityContext.runAsUser

remove-named-init-container:
  - does: repair
    en: Remove the init container that tunes the kernel. Redis runs without it.
    zh: 去掉调整内核参数的 init 容器，没有它 Redis 也能运行。
    set: { name: CONTAINER, en: that container's name, zh: 该容器的名称 }
    run: |
      kubectl -n {ns} patch {server_workload} \
        -p "spec: {template: {spec: {initContainers: [{name: ${CONTAINER:?}, \$patch: delete}]}}}"
    through:
      redis-ha-values: --set {key}sysctlImage.enabled=false
      bitnami-values: --set={sysctl,sysctlImage}.enabled=false
      manifest: initContainers

grant-nonroot-scc:
  - does: repair
    en: On OpenShift, let the pods' service account run as its own fixed user, which is not root.
    zh: 在 OpenShift 上，允许 Pod 的 ServiceAccount 以固定的非 root 用户运行。
    run: |
      ACCOUNT=$(kubectl -n {ns} get {workload} -o jsonpath='{.spec.template.spec.serviceAccountName}')
      oc -n {ns} adm policy add-scc-to-user nonroot-v2 -z "${ACCOUNT:-default}"

remove-fixed-user:
  - does: repair
    en: Remove the fixed user and group from the pods, so that OpenShift assigns its own.
    zh: 去掉 Pod 里写死的用户和用户组，由 OpenShift 自动分配。
    run: |
      kubectl -n {ns} get {workload} -o yaml | grep -vE '^ *(runAsUser|runAsGroup|fsGroup): [0-9]+$' |
        kubectl -n {ns} replace -f -
    through:
      manifest: securityContext

meet-restricted-policy:
  - does: repair
    en: Give every container the settings that the strictest policy asks for. Redis needs no more than these allow.
    zh: 给每个容器加上最严格的策略所要求的设置，Redis 在这些限制下可以正常运行。
    run: |
      SAFE='{"runAsNonRoot":true,"privileged":false,"allowPrivilegeEscalation":false,"capabilities":{"drop":["ALL"]},"seccompProfile":{"type":"RuntimeDefault"}}'
      each() { kubectl -n {ns} get {workload} -o jsonpath="{.spec.template.spec.$1[*].name}" | xargs -rn1 | sed "s|.*|{\"name\":\"&\",\"securityContext\":$SAFE}|" | paste -sd, -; }
      kubectl -n {ns} patch {workload} -p \
        "{\"spec\":{\"template\":{\"spec\":{\"initContainers\":[$(each initContainers)],\"containers\":[$(each containers)]}}}}"
    through:
      redis-ha-values: >-
        --set={key}{,haproxy.}containerSecurityContext.{runAsNonRoot=true,privileged=false,allowPrivilegeEscalation=false,seccompProfile.type=RuntimeDefault,'capabilities.drop[0]=ALL'}
      manifest: securityContext

run-as-numeric-user:
  - &run-as-numeric-user
    if: not only-proxy-down
    does: repair
    en: Give the pod a numeric user that is not root.
    zh: 给 Pod 指定一个非 root 的数字用户。
    set: { name: USER_ID, en: the id that owns Redis's data, zh: Redis 数据文件属主的 uid }
    run: >-
      kubectl -n {ns} patch {workload} -p
      '{"spec":{"template":{"spec":{"securityContext":{"runAsUser":'"${USER_ID:?}"'}}}}}'
    through:
      redis-ha-values: --set={key}{securityContext,containerSecurityContext}.runAsUser="${USER_ID:?}"
      manifest: securityContext.runAsUser
  - <<: *run-as-numeric-user
    if: only-proxy-down
    through:
      redis-ha-values: --set {key}haproxy.securityContext.runAsUser="${USER_ID:?}"
      manifest: securityContext.runAsUser

mount-proxy-token:
  - does: repair
    en: Let the HAProxy pods mount their token, which `secret-init` needs to create Redis's password.
    zh: 让 HAProxy Pod 挂载令牌，`secret-init` 要用它来创建 Redis 的密码。
    run: >-
      kubectl -n {ns} patch {proxy_workload} -p '{"spec":{"template":{"spec":{"automountServiceAccountToken":true}}}}'
    through:
      redis-ha-values: --set {key}haproxy.serviceAccount.automountToken=true
      manifest: automountServiceAccountToken

grant-secret-rights:
  - does: repair
    en: Give the account the two rights that `secret-init` needs. The pod retries by itself.
    zh: 给这个账号授予 `secret-init` 需要的两项权限，Pod 会自动重试。
    set: { name: ACCOUNT, en: the last part of the user's name in the error, zh: 报错里用户名的最后一段 }
    run: |
      USER_NAME="{ns}:${ACCOUNT:?}" &&
        kubectl -n {ns} create role redis-password-create --resource=secrets --verb=create &&
        kubectl -n {ns} create role redis-password-get --resource=secrets --verb=get --resource-name=argocd-redis &&
        kubectl -n {ns} create rolebinding redis-password-create --role=redis-password-create --serviceaccount="$USER_NAME" &&
        kubectl -n {ns} create rolebinding redis-password-get --role=redis-password-get --serviceaccount="$USER_NAME"
