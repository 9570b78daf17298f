# yaml-language-server: $schema=../schemas/causes.json
title:
  en: the image is built for another CPU architecture
  zh: 镜像的 CPU 架构与节点不匹配
why:
  en: >-
    The node cannot run the image's programs. A mirror that was filled from one machine holds only that machine's
    architecture.
  zh: 节点无法执行镜像里的程序。从某一台机器转存的镜像，只包含那台机器的架构。
layer: start
stops_pod: true

signals:
  cannot-exec:
    line: exec format error
    of: [server, proxy]
  redis-cannot-exec:
    line: ["exec *redis*: exec format error"]
  proxy-cannot-exec:
    line: [exec format error, no matching manifest for linux/*, no match for platform in manifest]
    of: proxy
  no-such-platform:
    line:
      - no matching manifest for linux/*
      - no match for platform in manifest
      - no image found in * for architecture
    of: [server, proxy]

confirmed: [cannot-exec, redis-cannot-exec, no-such-platform]
likely: [reported-wrong-architecture]
explains: [image-pull-failed, outage]
ask: [describe-server, nodes]

outline:
  en: Use a multi-architecture image, and recreate the failing pods.
  zh: 换用多架构镜像，然后重建故障 Pod。
fix:
  - does: look
    en: >-
      See which architecture the nodes have, and find an image for it. `skopeo copy --all` mirrors every architecture;
      give the copy a new tag, since the nodes keep the old image.
    zh: 先看节点的架构，再找对应的镜像。转存时用 `skopeo copy --all` 才能保留全部架构；节点上缓存着旧镜像，所以请换一个新 tag。
    run: kubectl get nodes -L kubernetes.io/arch
  - if: not only-proxy-down
    use: change-image
  - if: [proxy-cannot-exec, only-proxy-down]
    use: change-proxy-image
  - if: not only-proxy-down
    use: roll-out
  - if: [proxy-cannot-exec, only-proxy-down]
    use: roll-out-proxy
check:
  use: ready

sources:
  - https://github.com/argoproj/argo-helm/issues/1437
  - https://github.com/docker-library/haproxy/issues/103

examples:
  - is: confirmed
    post: |
      $ kubectl -n cache logs shop-redis-ha-server-0 -c config-init
      standard_init_linux.go:228: exec user process caused: exec format error
  - is: confirmed
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-0
      Events:
        Warning  Failed  1m  kubelet  Failed to pull image "redis:5.0.5": no matching manifest for linux/arm64/v8 in the manifest list entries
  - is: confirmed
    post: |
      $ kubectl -n cache describe pod shop-redis-master-0
      Events:
        Warning  Failed  9s  kubelet  Failed to pull image "bitnami/redis:6.0": choosing image instance: no image found in manifest list for architecture arm64, variant "v8", OS linux
  - is: none
    post: |
      redis runs fine on these nodes.
      $ kubectl logs minio-6d8c4cb4d-x7m2p
      exec /usr/bin/minio: exec format error
