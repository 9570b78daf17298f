# yaml-language-server: $schema=../schemas/causes.json
title:
  en: Redis's snapshot file is damaged
  zh: Redis 的 RDB 快照文件已损坏
why:
  en: Redis loads `dump.rdb` at start and exits when the file is cut short or garbled.
  zh: Redis 启动时要加载 `dump.rdb`，文件不完整或内容错乱就会退出。
layer: process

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
  says-oom:
    line: Short read or OOM

confirmed: [damaged]
possible: [cannot-load]
explains: [outage]

remarks:
  - if: says-oom
    en: Despite the `or OOM` in the log, memory is not the problem.
    zh: 日志里虽然写着 `or OOM`，但与内存无关。
ask: [redis-log, replication-info]

fix:
  - if: chart
    destroys: true
    en: >-
      Move the file aside, through the `sentinel` container, which shares the volume. The member then copies the data
      from a master; if none is left, restore a backup instead.
    zh: 通过共用同一个卷的 `sentinel` 容器把文件移走。之后该成员会从主节点重新同步；如果已经没有主节点，请改用备份恢复。
    run: kubectl -n {ns} exec {server} -c sentinel -- mv /data/dump.rdb /data/dump.rdb.bad
  - if: not chart
    destroys: true
    en: >-
      From a pod that mounts the volume, replace `dump.rdb` with a good backup, or move it aside so that Redis starts
      empty.
    zh: 在挂载了该卷的 Pod 里，用完好的备份替换 `dump.rdb`，或把它移走，让 Redis 以空库启动。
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
