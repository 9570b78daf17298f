# yaml-language-server: $schema=../schemas/causes.json
title:
  en: Redis's snapshot file is damaged
  zh: Redis 的 RDB 快照文件已损坏
why:
  en: Redis loads `dump.rdb` at start and exits when the file is cut short or garbled.
  zh: Redis 启动时要加载 `dump.rdb`，文件不完整或内容错乱就会退出。
layer: process
stops_pod: true

signals:
  damaged:
    line:
      - Short read or OOM loading DB
      - Unexpected EOF reading RDB file
      - Internal error in RDB reading
      - Wrong signature trying to load DB from file
      - Wrong RDB checksum
      - RDB CRC error
      - RDB ERROR DETECTED
      - Terminating server after rdb file reading failure
    cleared_by: [Ready to accept connections]
  # The server and its checker say the same of a healthy file in a format that they do not know.
  other-format:
    any: [snapshot-too-new, wrong-signature and said-left-valkey]
  says-oom:
    line: Short read or OOM

confirmed: [damaged and not other-format]
likely: [reported-rdb-corrupt and not other-format]
possible: [cannot-load]
explains: [outage]

remarks:
  - if: wrong-signature
    en: A healthy file from Valkey 9 gives the same message. If Valkey ever ran on this volume, go back to its image instead.
    zh: Valkey 9 写出的正常文件也会报这个错。如果这个卷上运行过 Valkey，请改为换回 Valkey 的镜像。
  - if: says-oom
    en: Despite the `or OOM` in the log, memory is not the problem.
    zh: 日志里虽然写着 `or OOM`，但与内存无关。
ask: [redis-log, replication-info]

outline:
  en: Back the volume up, then set `dump.rdb` aside, so that the member copies the data from its master.
  zh: 先备份数据卷，再移走 `dump.rdb`，让该成员从主节点重新同步。
fix:
  - use: open-volume
  - use: back-up
  - use: set-damaged-snapshot-aside
  - does: note
    en: If no healthy member is left and you have an older snapshot, copy it to `/data/dump.rdb` in place of this step.
    zh: 如果已经没有健康的成员，而你手里有更早的快照，请改为把它拷到 `/data/dump.rdb`。
check:
  use: ready

sources: [https://github.com/redis/redis/blob/unstable/src/rdb.c]

examples:
  - is: confirmed
    post: |
      1:M 03 Mar 2025 10:02:11.482 # Short read or OOM loading DB. Unrecoverable error, aborting now.
  - is: confirmed
    post: |
      1:M 03 Mar 2025 10:02:11.482 # Wrong signature trying to load DB from file
      1:M 03 Mar 2025 10:02:12.482 # Fatal error loading the DB: Invalid argument. Exiting.
  - is: none
    post: |
      1:M 03 Mar 2025 10:02:11.482 * Loading RDB produced by version 7.0.15
      1:M 03 Mar 2025 10:02:12.482 * DB loaded from disk: 0.002 seconds
