# yaml-language-server: $schema=../schemas/steps.json
# Images and registries.

# `--description` records the image in the release's history, and stops the command when it is not set.
change-image:
  - does: repair
    en: Give every container that has Redis's image the new one.
    zh: 给所有使用 Redis 镜像的容器换上新镜像。
    set:
      {
        name: IMAGE,
        en: "the image to change to, with its registry and tag",
        zh: 要换用的镜像（完整名称，带仓库地址和 tag）,
      }
    run: |
      OLD=$(kubectl -n {ns} get {server_workload} -o jsonpath='{.spec.template.spec.containers[0].image}') &&
        kubectl -n {ns} get {server_workload} -o json | sed "s|\"image\": \"$OLD\"|\"image\": \"${IMAGE:?}\"|" |
        kubectl -n {ns} replace -f -
    through:
      ks-core-values: >-
        --set-string={key}image.{registry="${IMAGE%/*}",repository="$(basename "${IMAGE%:*}")",tag="${IMAGE##*:}"}
        --description "${IMAGE:?}"
      redis-ha-values: --set-string={key}image.{repository="${IMAGE%:*}",tag="${IMAGE##*:}"} --description "${IMAGE:?}"
      bitnami-values: >-
        --set-string=image.{registry="${IMAGE%/*}",repository="$(basename "${IMAGE%:*}")",tag="${IMAGE##*:}"}
        --set global.security.allowInsecureImages=true --description "${IMAGE:?}"
      cluster-configuration: spec.redis_repo, spec.redis_tag
      manifest: image

change-proxy-image:
  - &change-proxy-image
    if: has-proxy
    does: repair
    en: Give every container that has HAProxy's image the new one.
    zh: 给所有使用 HAProxy 镜像的容器换上新镜像。
    set:
      name: HAPROXY_IMAGE
      en: HAProxy's image, with its registry and tag
      zh: 要换用的 HAProxy 镜像（完整名称，带仓库地址和 tag）
    run: |
      OLD=$(kubectl -n {ns} get {proxy_workload} -o jsonpath='{.spec.template.spec.containers[0].image}') &&
        kubectl -n {ns} get {proxy_workload} -o json | sed "s|\"image\": \"$OLD\"|\"image\": \"${HAPROXY_IMAGE:?}\"|" |
        kubectl -n {ns} replace -f -
    through:
      ks-core-values: >-
        --set-string={key}haproxy.image.{registry="${HAPROXY_IMAGE%/*}",repository="$(basename "${HAPROXY_IMAGE%:*}")",tag="${HAPROXY_IMAGE##*:}"}
        --description "${HAPROXY_IMAGE:?}"
      redis-ha-values: >-
        --set-string={key}haproxy.image.{repository="${HAPROXY_IMAGE%:*}",tag="${HAPROXY_IMAGE##*:}"}
        --description "${HAPROXY_IMAGE:?}"
      cluster-configuration: spec.haproxy_repo, spec.haproxy_tag
      manifest: image

upgrade-proxy-image:
  - <<: *change-proxy-image
    en: Move to the newest HAProxy patch release, or a newer long-term branch.
    zh: 升级到 HAProxy 最新的补丁版本，或更新的长期支持版本。

use-mirror:
  - does: repair
    en: Take the images from a mirror or a registry of your own, which must have all that the release uses.
    zh: 改从镜像加速地址或私有仓库拉取镜像，那里要有这个 release 用到的全部镜像。
    set: { name: REGISTRY, en: "its address, without `https://`", zh: 它的地址（不带 `https://`） }
    run: |
      kubectl -n {ns} get {server_workload} -o json | sed -E "s|(\"image\": \")[^/]*/|\1${REGISTRY:?}/|" |
        kubectl -n {ns} replace -f -
    through:
      ks-core-values: --set global.imageRegistry="${REGISTRY:?}"
      bitnami-values: --set global.imageRegistry="${REGISTRY:?}",global.security.allowInsecureImages=true
      manifest: image

add-registry-login:
  - does: repair
    en: Put your login for the registry in a Secret.
    zh: 把该仓库的登录凭据存进一个 Secret。
    set:
      name: DOCKER_LOGIN
      en: the path of a Docker `config.json` that holds the login
      zh: 存有登录凭据的 Docker `config.json` 的路径
    run: kubectl -n {ns} create secret docker-registry registry-login --from-file=.dockerconfigjson="${DOCKER_LOGIN:?}"
  - does: repair
    en: Have the pods use it.
    zh: 让 Pod 使用它。
    run: kubectl -n {ns} patch {workload} -p '{"spec":{"template":{"spec":{"imagePullSecrets":[{"name":"registry-login"}]}}}}'
    through:
      redis-ha-values: --set={{key},{key}haproxy.,global.}'imagePullSecrets[0].name=registry-login'
      bitnami-values: --set 'global.imagePullSecrets[0]=registry-login'
      manifest: imagePullSecrets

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
    through:
      bitnami-values: >-
        --set image.repository=bitnamilegacy/{image_name},sentinel.image.repository=bitnamilegacy/{image_name}-sentinel
        --set={volumePermissions,sysctl}.image.repository=bitnamilegacy/os-shell
        --set metrics.image.repository=bitnamilegacy/redis-exporter,global.security.allowInsecureImages=true
      manifest: image
