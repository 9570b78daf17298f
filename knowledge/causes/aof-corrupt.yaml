# yaml-language-server: $schema=../schemas/causes.json
title:
  en: Redis's append-only file is damaged
  zh: Redis 的 AOF 文件已损坏
why:
  en: >-
    Redis replays this file at start and exits when it cannot. The damage usually comes from a power loss or a full
    disk.
  zh: Redis 启动时要重放 AOF，读不下去就会退出。损坏通常来自断电或磁盘写满。
layer: process

signals:
  damaged:
    line:
      - Bad file format reading the append only file
      - Unexpected end of file reading the append only file
      - Unrecoverable error reading the append only file
      - Unknown command * reading the append only file
      - AOF loading aborted
      - the truncated file is not the last file
    cleared_by: [AOF * loaded anyway, AOF loaded anyway, Ready to accept connections]
  manifest:
    line:
      - Found an empty AOF manifest
      - FATAL AOF MANIFEST FILE ERROR
      - Invalid AOF manifest file format
    cleared_by: [Ready to accept connections]

confirmed: [damaged, manifest]
explains: [rdb-corrupt, outage]
ask: [redis-log, replication-info]

fix:
  - use: reset-one
  - if: damaged
    destroys: true
    en: >-
      Copy the volume's files somewhere safe. Then, from a pod that mounts the volume, run `redis-check-aof --fix` on
      `appendonly.aof` (in Redis 7, on `appendonlydir/appendonly.aof.manifest`). Everything after the damage is cut
      off.
    zh: >-
      先把卷里的文件备份出来。然后在挂载了该卷的 Pod 里，对 `appendonly.aof` 执行 `redis-check-aof --fix`（Redis 7 是
      `appendonlydir/appendonly.aof.manifest`）。损坏位置之后的内容会被截掉。
  - if: manifest and not damaged
    destroys: true
    en: >-
      Restore `appendonlydir` from a backup, or move it aside so that Redis starts without it. If it happens again,
      the storage is losing writes.
    zh: 从备份恢复 `appendonlydir`，或把它移走，让 Redis 不带它启动。如果反复出现，说明存储在丢写入。
check:
  use: ready

sources: [https://github.com/redis/redis/blob/unstable/src/aof.c]

examples:
  - is: confirmed
    post: >
      1:M 03 Mar 2025 10:02:11.482 # Bad file format reading the append only file appendonly.aof.4.incr.aof: make a
      backup of your AOF file, then use ./redis-check-aof --fix <filename.manifest>
  - is: confirmed
    post: >
      1:M 03 Mar 2025 10:02:11.482 # Unexpected end of file reading the append only file. You can: 1) Make a backup of
      your AOF file
  - is: none
    post: |
      1:M 03 Mar 2025 10:02:11.482 # !!! Warning: short read while loading the AOF file !!!
      1:M 03 Mar 2025 10:02:12.482 # AOF loaded anyway because aof-load-truncated is enabled
      1:M 03 Mar 2025 10:02:13.482 * Ready to accept connections
