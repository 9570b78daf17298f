# yaml-language-server: $schema=../schemas/causes.json
title:
  en: Redis runs out of memory and is killed
  zh: Redis 内存不足，被系统杀掉了
why:
  en: >-
    The kernel kills a container that passes its memory limit, and leaves nothing in its log. Loading, saving and a
    full sync all need more than the data's size.
  zh: 容器内存超过上限时会被内核直接杀掉，日志里不会留下报错。加载、保存和全量同步所需的内存都比数据本身多。
layer: process

signals:
  named:
    reports: [oom, out of memory, memory limit*, 内存溢出, 内存超]
  killed-status:
    row: pods
    of: server
    status: "*OOMKilled"
  killed:
    line: [OOMKilled, OOM killed, OOM-killed]
    of: server
  kernel-log:
    line: ["out of memory: Kill* process*redis-server", oom-kill*task=redis-server]
  cannot-allocate:
    line: Out Of Memory allocating {n} bytes
  child-killed:
    line:
      - Background saving terminated by signal 9
      - Background AOF rewrite terminated by signal 9
      - Background transfer terminated by signal 9
  exit-137:
    line: ["Exit Code: 137", exit code 137, "exitCode: 137"]
    of: server
  proxy-killed:
    row: pods
    of: proxy
    status: OOMKilled
  # jemalloc then fails every allocation, however much memory there is.
  wrong-page-size:
    line: Unsupported system page size

confirmed:
  # The first adds no case. It makes the reply quote both the line and the row.
  - killed and killed-status
  - killed-status
  - killed
  - kernel-log
  - cannot-allocate
likely: [child-killed, reported-oom-killed]
possible: [named and complaint, exit-137, proxy-killed, server-restarted and said-restarts]
never: wrong-page-size
explains: [replication-sync-loop, outage]
ask: [describe-server, events, helm-values]
proof:
  from: describe-server
  en: the last state says `OOMKilled`, or the limit is close to the data's size
  zh: 上次退出的原因是 `OOMKilled`，或内存上限接近数据量

outline:
  en: Raise the container's memory limit to about twice the data's size.
  zh: 把容器的内存上限调到数据量的两倍左右。
fix:
  - use: raise-memory-limit
  - use: roll-out
  - does: note
    en: Set Redis's `maxmemory` well below that limit too; by default it has none.
    zh: 建议同时把 Redis 的 `maxmemory` 设得明显低于这个上限，它默认不限制。
check:
  use: ready

questions:
  - asks: "{asks-which-value}"
    if: helm
    en: "`{key}redis.resources.limits.memory` for the Redis container. Keep `{key}redis.config.maxmemory` well below it."
    zh: Redis 容器用 `{key}redis.resources.limits.memory`，同时让 `{key}redis.config.maxmemory` 明显低于它。

sources:
  - https://github.com/redis/redis/blob/unstable/src/server.c
  - https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/

examples:
  - is: confirmed
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-0
          Last State: Terminated
            Reason: OOMKilled
            Exit Code: 137
  - is: likely
    post: |
      1:M 03 Mar 2025 10:02:11.482 # Background saving terminated by signal 9
  - is: possible
    post: |
      redis-ha-server-0 keeps restarting. Could it be OOMKilled?
  - is: none
    post: |
      1:M 03 Mar 2025 10:02:11.482 # Can't save in background: fork: Cannot allocate memory
  - is: none
    post: |
      1:M 03 Mar 2025 10:02:11.482 # Short read or OOM loading DB. Unrecoverable error, aborting now.
  - is: none
    post: |
      <jemalloc>: Unsupported system page size
      1:C 03 Mar 2025 10:02:11.482 # Out Of Memory allocating 56 bytes!
