# yaml-language-server: $schema=../schemas/causes.json
title:
  en: the node cannot pull the image
  zh: 节点拉取不到镜像
why:
  en: >-
    No container of the pod can start until its image is on the node. This is between the node and the registry, and
    has nothing to do with Redis's settings.
  zh: 镜像拉不下来，Pod 里的容器就无法启动。这是节点和镜像仓库之间的问题，与 Redis 的配置无关。
layer: start

signals:
  pull-status:
    row: pods
    of: [server, proxy]
    status:
      - "*ImagePullBackOff"
      - "*ErrImagePull"
      - "*ErrImageNeverPull"
      - "*InvalidImageName"
      - "*ImageInspectError"
  pull-error:
    line:
      - Failed to pull image "{image}"
      - failed to pull and unpack image "{image}"
      - Back-off pulling image "{image}"
      - Failed to pull image
      - ImagePullBackOff
      - ErrImagePull
    of: [server, proxy]
    cleared_by: Successfully pulled image
    not_from: get
  redis-image:
    line: ['Failed to pull image "{image}"', 'Back-off pulling image "{image}"']
    with: ['image "*redis:', image "*redis@]
    cleared_by: Successfully pulled image
  rate-limit:
    line:
      - toomanyrequests
      - 429 Too Many Requests
      - pull rate limit
      - Data limit exceeded
  absent:
    line:
      - manifest unknown
      - manifest for * not found
      - failed to resolve reference*not found
      - repository does not exist
      - repository * not found
  refused:
    line:
      - pull access denied
      - 401 Unauthorized
      - 403 Forbidden
      - no basic auth credentials
      - authentication required
    with: [image, pull]
  certificate:
    line: ["x509:", server gave HTTP response to HTTPS client]
    with: [image, pull, /v2/]
  bitnami:
    line: bitnami/redis*
  reason:
    any: [rate-limit, absent, refused, certificate]

confirmed:
  - pull-error and pull-status
  - pull-status
  - pull-error and not pods-healthy
likely: [redis-image and not pods-healthy]
explains: [cni-sandbox-failed, outage]
ask: [describe-server, events]

fix:
  - if: not pull-error and not redis-image
    en: The events name the image and the registry's answer.
    zh: 事件里写着是哪个镜像，以及仓库返回了什么。
    run: kubectl -n {ns} get events --field-selector reason=Failed
  - if: rate-limit
    en: The registry is limiting your pulls. Give the pods an `imagePullSecret`, or use a mirror.
    zh: 镜像仓库限流了。请给 Pod 配置 `imagePullSecret`，或改用镜像加速地址。
  - if: absent
    en: The registry does not have this name or tag. Push it there, or correct the reference.
    zh: 仓库里没有这个镜像或标签。请推送上去，或改正镜像地址。
  - if: absent and bitnami
    en: Bitnami has moved its older tags to `bitnamilegacy`.
    zh: Bitnami 已把旧版本的标签迁到了 `bitnamilegacy`。
  - if: refused and not absent
    en: The registry wants credentials. Give the pods an `imagePullSecret` for it.
    zh: 仓库需要认证，请给 Pod 配置对应的 `imagePullSecret`。
  - if: certificate
    en: >-
      The container runtime does not trust the registry. Install its CA on every node, or list it as an insecure
      registry.
    zh: 容器运行时不信任这个仓库。请在每个节点上安装它的 CA 证书，或把它配置为 insecure registry。
  - if: not reason
    en: >-
      If the node cannot reach the registry, set up a mirror or proxy, or push the image to a registry that it can
      reach.
    zh: 如果节点访问不了仓库，请配置镜像加速或代理，或把镜像推到节点能访问的仓库。
  - if: installer and chart
    en: >-
      An offline registry for KubeSphere needs both the `redis` and the `haproxy` image; the second is easily missed,
      since only a highly available install uses it.
    zh: KubeSphere 的离线仓库里需要同时有 `redis` 和 `haproxy` 两个镜像；后者只有高可用安装才用到，很容易漏掉。
  - en: Try {image} on the node itself.
    zh: 在节点上直接试拉 {image}。
    run: crictl pull {image}
check:
  use: ready

sources:
  - https://github.com/kubesphere/kubesphere/issues/5805
  - https://github.com/argoproj/argo-cd/issues/23005

examples:
  - is: confirmed
    post: |
      NAME READY STATUS RESTARTS AGE
      argocd-redis-ha-server-0 0/3 Init:ErrImagePull 0 2m
  - is: confirmed
    post: >
      $ kubectl -n cache describe pod shop-redis-ha-server-0

      Events:
        Warning  Failed  1m  kubelet  Failed to pull image "redis:7.2.4-alpine": toomanyrequests: You have reached your pull rate limit.
  - is: none
    post: |
      NAME READY STATUS RESTARTS AGE
      redis-ha-server-0 2/2 Running 0 3d
      ks-console-6d8c4cb4d-x7m2p 0/1 ImagePullBackOff 0 9m
