# yaml-language-server: $schema=../schemas/steps.json
# Images and registries.

change-image:
  - does: repair
    en: Give every container that has Redis's image the new one.
    zh: 给所有使用 Redis 镜像的容器换上新镜像。
    set: { name: IMAGE, en: "the image to change to, with its tag", zh: 要换用的镜像（完整名称，带 tag） }
    run: |
      OLD=$(kubectl -n {ns} get {server_workload} -o jsonpath='{.spec.template.spec.containers[0].image}')
      kubectl -n {ns} get {server_workload} -o json | sed "s|\"image\": \"$OLD\"|\"image\": \"${IMAGE:?}\"|" |
        kubectl -n {ns} replace -f -

change-proxy-image:
  - if: has-proxy
    does: repair
    en: Give every container that has HAProxy's image the new one.
    zh: 给所有使用 HAProxy 镜像的容器换上新镜像。
    set: { name: HAPROXY_IMAGE, en: "HAProxy's image, with its tag", zh: 要换用的 HAProxy 镜像（完整名称，带 tag） }
    run: |
      OLD=$(kubectl -n {ns} get {proxy_workload} -o jsonpath='{.spec.template.spec.containers[0].image}')
      kubectl -n {ns} get {proxy_workload} -o json | sed "s|\"image\": \"$OLD\"|\"image\": \"${HAPROXY_IMAGE:?}\"|" |
        kubectl -n {ns} replace -f -

upgrade-proxy-image:
  # With one pod to a node, a rollout has no room for an extra pod.
  - does: repair
    en: Move to the newest HAProxy patch release, or a newer long-term branch, one pod at a time.
    zh: 逐个 Pod 升级到 HAProxy 最新的补丁版本，或更新的长期支持版本。
    set: { name: IMAGE, en: "the image, with its tag", zh: 要换用的镜像（完整名称，带 tag） }
    run:
      - kubectl -n {ns} patch {proxy_workload} -p '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":0,"maxUnavailable":1}}}}'
      - kubectl -n {ns} set image {proxy_workload} haproxy="${IMAGE:?}"
      - kubectl -n {ns} rollout status {proxy_workload} --timeout=10m

add-registry-login:
  - does: repair
    en: Give the pods your login for the registry.
    zh: 给 Pod 配置该仓库的登录凭据。
    set:
      name: DOCKER_LOGIN
      en: the path of a Docker `config.json` that holds the login
      zh: 存有登录凭据的 Docker `config.json` 的路径
    run: |
      kubectl -n {ns} create secret docker-registry registry-login --from-file=.dockerconfigjson="${DOCKER_LOGIN:?}"
      kubectl -n {ns} patch {workload} -p '{"spec":{"template":{"spec":{"imagePullSecrets":[{"name":"registry-login"}]}}}}'

trust-registry-ca:
  - does: repair
    on: every-node
    en: Install the registry's CA. On RHEL, use `/etc/pki/ca-trust/source/anchors/` and `update-ca-trust`.
    zh: 安装仓库的 CA 证书。RHEL 系请改用 `/etc/pki/ca-trust/source/anchors/` 和 `update-ca-trust`。
    set: { name: CA_FILE, en: the path of that certificate, zh: 该证书的路径 }
    run: |
      cp "${CA_FILE:?}" /usr/local/share/ca-certificates/registry.crt && update-ca-certificates &&
        systemctl restart containerd

use-bitnami-archive:
  - does: repair
    en: Take all of the pod's Bitnami images from `bitnamilegacy`, which has the same tags and gets no more updates.
    zh: 把 Pod 里所有 Bitnami 镜像都改为从 `bitnamilegacy` 拉取。那里的 tag 相同，但不再更新。
    run: |
      kubectl -n {ns} get {server_workload} -o json | sed -E 's|("image": "(docker.io/)?)bitnami/|\1bitnamilegacy/|' |
        kubectl -n {ns} replace -f -
  - does: note
    en: In Helm values, newer charts accept those images only with `global.security.allowInsecureImages=true`.
    zh: 写进 Helm values 时，较新的 chart 还要求设置 `global.security.allowInsecureImages=true`。
