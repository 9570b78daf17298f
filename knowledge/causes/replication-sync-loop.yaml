# yaml-language-server: $schema=../schemas/causes.json
title:
  en: a replica's full sync is cut off and starts again and again
  zh: 从节点的全量同步反复中断、不断重来
why:
  en: >-
    The transfer takes longer than the master's buffer or time-out allows, so the master drops the replica, which then
    begins anew.
  zh: 同步耗时超过了主节点的缓冲区或超时限制，主节点断开从节点，从节点又从头开始。
layer: topology

signals:
  buffer-full:
    line:
      - closed * for overcoming of output buffer limits
      - closed for overcoming of output buffer limits
    with: [flags=S, cmd=psync, cmd=sync]
  cut-off:
    line:
      - Timeout receiving bulk data from MASTER
      - I/O error trying to sync with MASTER
      - I/O error reading bulk count from MASTER
      - Disconnecting timedout replica
      - Disconnecting timedout slave
      - for lack of backlog
    cleared_by: ["sync: Finished with success", Synchronization with * succeeded]
  sync-began:
    line: [Full resync, Starting BGSAVE for SYNC, "sync: receiving"]

confirmed: [buffer-full and syncs-again]
likely: [buffer-full, cut-off and syncs-again]
possible: [cut-off and sync-began]
explains: [outage]
ask: [redis-log, replication-info, describe-server]

outline:
  en: Raise `client-output-buffer-limit` for replicas, `repl-backlog-size` and `repl-timeout`.
  zh: 调大从节点的 `client-output-buffer-limit`、`repl-backlog-size` 和 `repl-timeout`。
fix:
  - use: raise-sync-limits
  - if: helm
    use: roll-out
  - if: not chart
    use: edit-config
check:
  use: replicas-linked

sources:
  - https://github.com/redis/redis/blob/unstable/src/replication.c
  - https://github.com/redis/redis/issues/4697

examples:
  - is: confirmed
    post: |
      1:M 03 Mar 2025 10:02:11.482 * Starting BGSAVE for SYNC with target: disk
      1:M 03 Mar 2025 10:02:12.482 # Client id=9 addr=10.244.1.5:41022 flags=S cmd=psync scheduled to be closed ASAP for overcoming of output buffer limits.
      1:M 03 Mar 2025 10:02:13.482 * Starting BGSAVE for SYNC with target: disk
  - is: likely
    post: |
      1:S 03 Mar 2025 10:02:11.482 * Full resync from master: 8f2c:100
      1:S 03 Mar 2025 10:02:12.482 # Timeout receiving bulk data from MASTER...
      1:S 03 Mar 2025 10:02:13.482 * Full resync from master: 8f2c:900
  # `times`: one sync that was cut off is no loop yet.
  - is: possible
    post: |
      shop-redis-ha-server-1 2/3 Running 0 9m
      1:S 03 Mar 2025 10:02:11.482 * Full resync from master: 8f2c:100
      1:S 03 Mar 2025 10:02:11.482 # Timeout receiving bulk data from MASTER...
  - is: none
    post: |
      1:M 03 Mar 2025 10:02:11.482 # Client id=9 addr=10.244.1.5:41022 flags=P cmd=subscribe scheduled to be closed ASAP for overcoming of output buffer limits.
