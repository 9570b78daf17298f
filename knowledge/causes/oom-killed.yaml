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
    line:
      - Out Of Memory allocating {n} bytes
      - "in background: fork: Cannot allocate memory"
      - "in background: fork: Out of memory"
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
  wrong-page-size:
    line: Unsupported system page size

confirmed:
  - killed and killed-status
  - killed-status
  - killed
  - kernel-log
  - cannot-allocate
likely: [child-killed]
possible: [exit-137, proxy-killed, server-restarted and said-restarts]

never: wrong-page-size
explains: [replication-sync-loop, outage]
ask: [describe-server, events, helm-values]
proof:
  from: describe-server
  en: the last state says `OOMKilled`, or the limit is close to the data's size
  zh: 上次退出的原因是 `OOMKilled`，或内存上限接近数据量

fix:
  - if: helm
    en: >-
      Raise the killed container's memory limit in your Helm values (for Redis, `{key}redis.resources.limits.memory`),
      to about twice the data's size.
    zh: 在 Helm values 里调大被杀容器的内存上限（Redis 是 `{key}redis.resources.limits.memory`），建议为数据量的两倍左右。
  - if: not helm
    en: >-
      Raise the killed container's `resources.limits.memory`, to about twice the data's size. A pod that is crashing
      may have to be deleted to pick up the change.
    zh: 调大被杀容器的 `resources.limits.memory`，建议为数据量的两倍左右。正在崩溃的 Pod 可能需要删除后才会生效。
    run: kubectl -n {ns} edit {server_workload}
  - en: Also set Redis's `maxmemory` well below that limit; by default it has none.
    zh: 同时把 Redis 的 `maxmemory` 设得明显低于这个上限，它默认不限制。
  - use: installer-may-undo
check:
  en: The restart count should stop rising.
  zh: 重启次数应不再增长。
  run: kubectl -n {ns} get pods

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
      1:M 03 Mar 2025 10:02:11.482 # Short read or OOM loading DB. Unrecoverable error, aborting now.
  - is: none
    post: |
      <jemalloc>: Unsupported system page size
      1:C 03 Mar 2025 10:02:11.482 # Out Of Memory allocating 56 bytes!
