# yaml-language-server: $schema=../schemas/causes.json
title:
  en: Redis refuses to start on this ARM kernel
  zh: Redis 检测到 ARM 内核缺陷，拒绝启动
why:
  en: >-
    At start Redis tests for a copy-on-write bug that can corrupt snapshots, and exits if it finds the bug or cannot
    run the test.
  zh: Redis 启动时会检测一个可能损坏快照的写时复制缺陷，发现缺陷或无法完成检测都会退出。
layer: process

signals:
  warning:
    line:
      - Your kernel has a bug that could lead to data corruption
      - Failed to test the kernel for a bug
    cleared_by: [Ready to accept connections]
  exits:
    line:
      - Redis will now exit to prevent data corruption
      - "following config: ignore-warnings ARM64-COW-BUG"
    cleared_by: [Ready to accept connections]

confirmed: [exits]
likely: [warning and server-crashing, warning and complaint]
explains: [outage]
ask: [redis-log, nodes]

fix:
  - en: The safe fix is a newer kernel on the nodes.
    zh: 稳妥的办法是升级节点的内核。
  - if: chart and not helm
    destroys: true
    en: >-
      Or accept the risk of corrupt snapshots: add `ignore-warnings ARM64-COW-BUG` to `redis.conf`, then delete the
      failing pod.
    zh: 或者接受快照可能损坏的风险：在 `redis.conf` 里加上 `ignore-warnings ARM64-COW-BUG`，再删除故障 Pod。
    run: kubectl -n {ns} edit configmap {fn}-configmap
  - if: helm
    destroys: true
    en: >-
      Or accept the risk of corrupt snapshots: set `{key}redis.config.ignore-warnings: ARM64-COW-BUG` in your Helm
      values.
    zh: "或者接受快照可能损坏的风险：在 Helm values 里设置 `{key}redis.config.ignore-warnings: ARM64-COW-BUG`。"
  - if: not chart
    destroys: true
    en: "Or accept the risk of corrupt snapshots: start Redis with `--ignore-warnings ARM64-COW-BUG`."
    zh: 或者接受快照可能损坏的风险：给 Redis 加上启动参数 `--ignore-warnings ARM64-COW-BUG`。
check:
  use: ready

sources: [https://github.com/redis/redis/blob/unstable/src/server.c]

examples:
  - is: confirmed
    post: >
      1:M 03 Mar 2025 10:02:11.482 # WARNING Your kernel has a bug that could lead to data corruption during
      background save. Please upgrade to the latest stable kernel.

      1:M 03 Mar 2025 10:02:12.482 # Redis will now exit to prevent data corruption. Note that it is possible to
      suppress this warning by setting the following config: ignore-warnings ARM64-COW-BUG
  - is: likely
    post: >
      redis-ha-server-0 1/2 CrashLoopBackOff 6 8m

      1:M 03 Mar 2025 10:02:11.482 # Failed to test the kernel for a bug that could lead to data corruption during
      background save. Your system could be affected, please report this error.
  - is: none
    post: >
      1:M 03 Mar 2025 10:02:11.482 # WARNING Your kernel has a bug that could lead to data corruption during
      background save.

      1:M 03 Mar 2025 10:02:12.482 * Ready to accept connections
