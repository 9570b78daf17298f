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
  - does: repair
    en: Raise `maxmemory` on every member, which needs no restart. Keep it well below the container's memory limit.
    zh: 调大每个成员的 `maxmemory`，不需要重启。新值要明显低于容器的内存上限。
    set: { name: MAXMEMORY, en: "the new limit, such as `2gb`", zh: 新的上限，例如 `2gb` }
    run: |
      for POD in {members}; do
        kubectl -n {ns} exec "$POD"{in_redis} -- sh -c '{cli} config set maxmemory "$0"' "${MAXMEMORY:?}"
      done
  - if: chart
    does: repair
    en: Add it to the ConfigMap, so that new pods have it too.
    zh: 把它写进 ConfigMap，这样重建的 Pod 也会生效。
    set: { name: MAXMEMORY, en: "the new limit, such as `2gb`", zh: 新的上限，例如 `2gb` }
    run: |
      kubectl -n {ns} get configmap {fn}-configmap -o json |
        sed -E '/^ *"redis.conf": /s/"(,?)$/\\nmaxmemory '"${MAXMEMORY:?}"'\\n"\1/' | kubectl -n {ns} replace -f -
  - use: edit-config
  - otherwise: true
    use: back-up
  - does: discard
    en: Only if every key can be rebuilt, let Redis evict the least recently used.
    zh: 仅当所有键都可以重建时，才可以允许 Redis 淘汰最久未使用的键。
    run: |
      for POD in {members}; do
        ls -d backup-"$POD"-* && kubectl -n {ns} exec "$POD"{in_redis} -- sh -c '{cli} config set maxmemory-policy allkeys-lru'
      done
check:
  use: ready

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
