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
stops_pod: true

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
  - use: upgrade-kernel
  - otherwise: true
    if: chart
    use: back-up
  - use: ignore-kernel-warning
  - if: not chart
    does: note
    en: "`--ignore-warnings ARM64-COW-BUG` makes Redis start anyway, at the risk of corrupt snapshots."
    zh: 加上启动参数 `--ignore-warnings ARM64-COW-BUG` 可以强行启动，但快照有损坏的风险。
check:
  use: ready
lab: It needs an ARM kernel that has the bug.

sources: [https://github.com/redis/redis/blob/unstable/src/server.c]

examples:
  - is: confirmed
    post: |
      1:M 03 Mar 2025 10:02:11.482 # WARNING Your kernel has a bug that could lead to data corruption during background save. Please upgrade to the latest stable kernel.
      1:M 03 Mar 2025 10:02:12.482 # Redis will now exit to prevent data corruption. Note that it is possible to suppress this warning by setting the following config: ignore-warnings ARM64-COW-BUG
  - is: likely
    post: |
      redis-ha-server-0 1/2 CrashLoopBackOff 6 8m
      1:M 03 Mar 2025 10:02:11.482 # Failed to test the kernel for a bug that could lead to data corruption during background save. Your system could be affected, please report this error.
  - is: none
    post: |
      1:M 03 Mar 2025 10:02:11.482 # WARNING Your kernel has a bug that could lead to data corruption during background save.
      1:M 03 Mar 2025 10:02:12.482 * Ready to accept connections
