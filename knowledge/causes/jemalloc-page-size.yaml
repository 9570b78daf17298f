# yaml-language-server: $schema=../schemas/causes.json
title:
  en: this Redis build does not support the node's memory page size
  zh: 这个 Redis 镜像不支持节点的内存页大小
why:
  en: Its memory allocator, jemalloc, was built for 4 KB pages, and some ARM kernels use 16 or 64 KB.
  zh: 镜像里的 jemalloc 是按 4 KB 内存页编译的，而部分 ARM 内核使用 16 KB 或 64 KB 的页。
layer: start
stops_pod: true

signals:
  page-size:
    line: Unsupported system page size
    of: server

confirmed: [page-size]
explains: [oom-killed, outage]
ask: [nodes]

outline:
  en: Change to an image that supports large pages.
  zh: 换用支持大内存页的镜像。
fix:
  - does: look
    on: node
    en: >-
      Read the page size. Above 4096 it needs a current official `redis` image, or one built with `--with-lg-page=16`.
    zh: 查看内存页大小。大于 4096 时，需要较新的官方 `redis` 镜像，或用 `--with-lg-page=16` 编译的镜像。
    run: getconf PAGE_SIZE
  - use: change-image
  - use: roll-out
check:
  use: ready
lab: It needs a kernel with pages larger than 4 KB.

sources:
  - https://github.com/redis/docker-library-redis/issues/208
  - https://github.com/bitnami/containers/issues/26062

examples:
  - is: confirmed
    post: |
      $ kubectl -n cache logs shop-redis-ha-server-0 -c redis
      <jemalloc>: Unsupported system page size
  - is: likely
    post: |
      鲲鹏服务器上 redis 起不来，日志只有一行：
      : Unsupported system page size
  - is: none
    post: |
      redis is fine.
      $ kubectl logs fluent-bit-7xk2p
      <jemalloc>: Unsupported system page size
