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
stops_pod: true

signals:
  damaged:
    line:
      - Bad*reading the append only file
      - Unexpected end of file reading the append only file
      - AOF * is not valid. Use the --fix option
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
      - The AOF file * doesn't exist
    cleared_by: [Ready to accept connections]

confirmed: [damaged, manifest]
likely: [reported-aof-corrupt]
explains: [rdb-corrupt, outage]
ask: [redis-log, replication-info]

outline:
  en: Back the volume up, then cut the file at the damage with `redis-check-aof --fix`.
  zh: 先备份数据卷，再用 `redis-check-aof --fix` 从损坏处截断文件。
fix:
  - use: open-volume
  - use: back-up
  - if: not manifest
    use: truncate-aof
  - if: manifest
    use: set-aof-aside
  - otherwise: true
    use: resync-without-aof
check:
  use: ready

sources: [https://github.com/redis/redis/blob/unstable/src/aof.c]

examples:
  - is: confirmed
    post: |
      1:M 03 Mar 2025 10:02:11.482 # Bad file format reading the append only file appendonly.aof.4.incr.aof: make a backup of your AOF file, then use ./redis-check-aof --fix <filename.manifest>
  - is: confirmed
    post: |
      1:M 03 Mar 2025 10:02:11.482 # Unexpected end of file reading the append only file. You can: 1) Make a backup of your AOF file
  - is: confirmed
    post: |
      $ kubectl -n shop logs orders-redis-0
      1:M 03 Mar 2025 10:02:11.482 # The AOF file appendonly.aof.7.base.rdb doesn't exist
  - is: none
    post: |
      1:M 03 Mar 2025 10:02:11.482 # !!! Warning: short read while loading the AOF file !!!
      1:M 03 Mar 2025 10:02:12.482 # AOF loaded anyway because aof-load-truncated is enabled
      1:M 03 Mar 2025 10:02:13.482 * Ready to accept connections
