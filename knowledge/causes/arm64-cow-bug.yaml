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
  - does: repair
    on: every-node
    en: Install a newer kernel, then drain and reboot the nodes one at a time.
    zh: 安装较新的内核，然后逐台排空并重启节点。
    run: if command -v yum; then yum update -y kernel; else apt-get update && apt-get install -y --only-upgrade 'linux-image-*'; fi
  - otherwise: true
    use: back-up
    if: chart
  - if: chart
    does: discard
    en: Tell Redis to start anyway. Its snapshots may then be corrupt.
    zh: 让 Redis 忽略这项检测。之后生成的快照有可能是损坏的。
    run: |
      ls -d backup-{server}-* && kubectl -n {ns} get configmap {fn}-configmap -o json |
        sed -E '/^ *"redis.conf": /s/"(,?)$/\\nignore-warnings ARM64-COW-BUG\\n"\1/' | kubectl -n {ns} replace -f - &&
        kubectl -n {ns} delete pod {server}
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
