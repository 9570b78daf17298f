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
stops_pod: true

signals:
  pull-status:
    any: image-pull-status
  pull-error:
    any: image-pull-error
  redis-image:
    line: ['Failed to pull image "{image}"', 'Back-off pulling image "{image}"']
    with: ['image "*redis:', image "*redis@]
    cleared_by: Successfully pulled image
  # What Docker, nerdctl and kubeadm's or KubeKey's image steps print on the node itself.
  pulled-by-hand:
    line:
      - manifest for *redis* not found
      - pull access denied for *redis
      - failed to resolve reference "*redis
  rate-limit:
    any: registry-rate-limit
  absent:
    any: registry-lacks-image
  refused:
    any: registry-wants-login and not mirror-refuses
  certificate:
    any: registry-untrusted
  bitnami:
    line: ['"bitnami/*', for bitnami/*, docker.io/bitnami/*]
    with: [pull, manifest, resolve]
  withdrawn:
    any: absent and bitnami
  untrusted:
    any: certificate and not plain-http
  plain-http:
    line: server gave HTTP response to HTTPS client
  needs-login:
    any: [rate-limit, refused and not absent]
  unreachable:
    line:
      [
        i/o timeout,
        connection refused,
        connection reset,
        no such host,
        deadline exceeded,
        Client.Timeout,
        TLS handshake timeout,
      ]
    with: [pull, /v2/]
  hub-unreachable:
    any: unreachable and from-hub
  from-hub:
    line: [registry-1.docker.io, auth.docker.io, production.cloudflare.docker.com]
  no-source:
    any: [unreachable and not withdrawn and not needs-login and not untrusted, mirror-refuses and not withdrawn]
  # These charts take the registry of all their images from one value.
  one-registry:
    any: [no-source and ks-core, no-source and bitnami-chart]
  proxy-status:
    any: proxy-pull-status
  proxy-affected:
    any: [proxy-image, proxy-status]
  server-affected:
    any: [redis-image, pull-status and not only-proxy-down, pull-error and not proxy-affected, pulled-by-hand]

confirmed:
  # The first adds no case. It makes the reply quote both the event and the row.
  - pull-error and pull-status
  - pull-status
  - pull-error and not pods-healthy
likely: [redis-image and not pods-healthy, pulled-by-hand and not pods-healthy, reported-image-pull-failed]
explains: [cni-sandbox-failed, outage]

remarks:
  - if: rate-limit
    en: The registry is limiting your pulls.
    zh: 镜像仓库限流了。
  - if: absent
    en: The registry does not have this name or tag.
    zh: 仓库里没有这个镜像或标签。
  - if: hub-unreachable
    en: The node cannot reach Docker Hub, which is usual in mainland China. Use a copy in a mirror or your own registry.
    zh: 节点连不上 Docker Hub，这在中国大陆很常见。请改用镜像加速地址或私有仓库里的副本。
  - if: unreachable and not hub-unreachable
    en: The node cannot reach the registry.
    zh: 节点连不上这个仓库。
  - if: mirror-refuses
    en: Your mirror does not serve this image, and a login will not change that. Use a copy in another registry.
    zh: 你配置的镜像加速不提供这个镜像，登录也没有用。请改用其他仓库里的同一镜像。
  - if: withdrawn
    en: Bitnami has moved its older tags to `bitnamilegacy`.
    zh: Bitnami 已把旧版本的标签迁到了 `bitnamilegacy`。
  - if: refused and not absent
    en: The registry wants credentials.
    zh: 仓库需要认证。
  - if: certificate
    en: The container runtime does not trust the registry.
    zh: 容器运行时不信任这个仓库。
ask: [describe-server, events]

outline:
  en: Point the workload at an image that the node can pull, or give it the registry's login, and recreate the stuck pods.
  zh: 把工作负载的镜像换成节点能拉到的，或者配置仓库的登录凭据，然后重建卡住的 Pod。
fix:
  - if: not pull-error and not redis-image
    does: look
    en: See which image it is, and what the registry answers. If the node cannot reach the registry, use a mirror's copy.
    zh: 看是哪个镜像、仓库返回了什么。如果节点访问不了仓库，请改用镜像加速地址或私有仓库里的副本。
    run: kubectl -n {ns} get events --field-selector reason=Failed
  - if: needs-login
    use: add-registry-login
  - if: untrusted
    use: trust-registry-ca
  - if: withdrawn and not needs-login
    use: use-bitnami-archive
  - if: exporter-image and not one-registry and not withdrawn and not needs-login and not untrusted
    does: repair
    en: Replace the exporter's image with one that the node can pull.
    zh: 把 exporter 的镜像换成节点能拉到的。
    set: { name: EXPORTER_IMAGE, en: "that image, with its tag", zh: 要换用的镜像（完整名称，带 tag） }
    run: |
      kubectl -n {ns} get {workload} -o json | sed "s|\"image\": \"{image}\"|\"image\": \"${EXPORTER_IMAGE:?}\"|" |
        kubectl -n {ns} replace -f -
    through:
      redis-ha-values: --set-string={key}exporter.{image="${EXPORTER_IMAGE%:*}",tag="${EXPORTER_IMAGE##*:}"} --description "${EXPORTER_IMAGE:?}"
      manifest: image
  - if: one-registry
    use: use-mirror
  - if: server-affected and not one-registry and not withdrawn and not exporter-image and not needs-login and not untrusted
    use: change-image
  - if: proxy-affected and not one-registry and not needs-login and not untrusted
    use: change-proxy-image
  - if: server-affected
    use: roll-out
  - if: [proxy-affected, helm and one-registry, helm and needs-login]
    use: roll-out-proxy
  - if: plain-http
    does: note
    en: This registry speaks plain HTTP. To keep using it, list it as an insecure registry on every node.
    zh: 这个仓库只支持 HTTP。要继续用它，请在每个节点上把它配置为 insecure registry。
  - if: installer and chart
    does: note
    en: >-
      Offline, the ClusterConfiguration's `spec.local_registry` sets the registry of all images. It needs both `redis` and `haproxy`; the second
      is easily missed, since only a highly available install uses it.
    zh: 离线环境下，ClusterConfiguration 的 `spec.local_registry` 可以统一指定所有镜像的仓库，其中需要同时有 `redis` 和 `haproxy` 两个镜像；后者只有高可用安装才用到，很容易漏掉。
check:
  use: ready

questions:
  - asks: "{asks-which-value}"
    if: helm and not exporter-image and not needs-login and not untrusted
    en: "`{key}image.repository` and `{key}image.tag` for Redis, and the same two under `{key}haproxy.image` for HAProxy."
    zh: Redis 用 `{key}image.repository` 和 `{key}image.tag`，HAProxy 用 `{key}haproxy.image` 下同名的两项。
  - asks: "{asks-offline}"
    en: >-
      Pull the image on a connected machine, for the nodes' architecture, and carry it over with `docker save` and
      `docker load`. Then push it to a registry that the nodes can reach, and use that address.
    zh: 找一台能上网的机器，按节点的架构拉取镜像，用 `docker save` 和 `docker load` 拷进内网，推到节点能访问的仓库，再改用那个地址。

sources:
  - https://github.com/kubesphere/kubesphere/issues/5805
  - https://github.com/argoproj/argo-cd/issues/23005

examples:
  - is: confirmed
    post: |
      NAME READY STATUS RESTARTS AGE
      argocd-redis-ha-server-0 0/3 Init:ErrImagePull 0 2m
  - is: confirmed
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-0
      Events:
        Warning  Failed  1m  kubelet  Failed to pull image "redis:7.2.4-alpine": toomanyrequests: You have reached your pull rate limit.
  - is: confirmed
    post: |
      $ kubectl -n cache logs shop-redis-master-0
      Error from server (BadRequest): container "redis" in pod "shop-redis-master-0" is waiting to start: trying and failing to pull image
  - is: likely
    post: |
      The redis pod will not start, and on the node I get:
      Error response from daemon: manifest for bitnami/redis:6.2.7-debian-11-r3 not found: manifest unknown
  - is: none
    post: |
      NAME READY STATUS RESTARTS AGE
      redis-ha-server-0 2/2 Running 0 3d
      ks-console-6d8c4cb4d-x7m2p 0/1 ImagePullBackOff 0 9m
