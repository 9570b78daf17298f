# yaml-language-server: $schema=../schemas/causes.json
title:
  en: Redis has reached its `maxmemory` and refuses writes
  zh: Redis 已达到 `maxmemory` 上限，拒绝写入
why:
  en: >-
    This is Redis's own limit, not the node's or the container's. It can evict nothing: the `volatile` policies touch
    only keys that have an expiry.
  zh: 这是 Redis 自己的上限，与节点和容器的内存无关。它现在没有可淘汰的键：`volatile` 开头的策略只淘汰带过期时间的键。
layer: process

signals:
  refused:
    line: [command not allowed when used memory*maxmemory, command not allowed under OOM prevention]

confirmed: [refused]
likely: [reported-maxmemory-reached]
ask: [helm-values]

outline:
  en: Raise `maxmemory`, keeping it well below the container's memory limit.
  zh: 调大 `maxmemory`，但要明显低于容器的内存上限。
fix:
  - use: raise-maxmemory
  - if: helm
    use: roll-out
  - if: not chart
    use: edit-config
  - otherwise: true
    use: back-up
  - use: evict-any-key
check:
  use: client-recovers

sources: [https://github.com/redis/redis/blob/unstable/src/server.c]

examples:
  - is: confirmed
    post: |
      ReplyError: OOM command not allowed when used memory > 'maxmemory'.
  - is: confirmed
    post: |
      redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
  - is: none
    post: |
      NAME READY STATUS RESTARTS AGE
      shop-redis-ha-server-0 2/3 OOMKilled 3 9d
      maxmemory is 0.
