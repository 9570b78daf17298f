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

signals:
  cannot-exec:
    line: exec format error
    of: [server, proxy]
  redis-cannot-exec:
    line: ["exec *redis*: exec format error"]
  no-such-platform:
    line: [no matching manifest for linux/*, no match for platform in manifest]
    of: [server, proxy]

confirmed: [cannot-exec, redis-cannot-exec, no-such-platform]
explains: [image-pull-failed, outage]
ask: [nodes, describe-server]

fix:
  - en: >-
      See which architecture your nodes have, and use a multi-architecture image. To mirror one whole, use `skopeo
      copy --all`.
    zh: 先看节点是什么架构，再换用多架构镜像。转存时请用 `skopeo copy --all`，才能保留全部架构。
    run: kubectl get nodes -L kubernetes.io/arch
  - en: A node keeps the wrong image under the same tag, so remove it there with `crictl rmi` too.
    zh: 节点上会按同名标签缓存错误的镜像，记得用 `crictl rmi` 删掉。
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
    post: >
      $ kubectl -n cache describe pod shop-redis-ha-server-0

      Events:
        Warning  Failed  1m  kubelet  Failed to pull image "redis:5.0.5": no matching manifest for linux/arm64/v8 in the manifest list entries
  - is: none
    post: |
      redis runs fine on these nodes.
      $ kubectl logs minio-6d8c4cb4d-x7m2p
      exec /usr/bin/minio: exec format error
