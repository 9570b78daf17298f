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
  - if: chart and not manifest
    does: discard
    en: >-
      Cut the file off at the damage, and recreate the pod. Writes after that point come back only if another member
      is the master.
    zh: 从损坏的位置截断文件，然后重建 Pod。只有另一个成员是主节点时，截掉的那部分写入才会同步回来。
    run: |
      for POD in {server_pods}; do
        ls -d backup-"$POD"-*/appendonly* && kubectl -n {ns} exec "$POD" -c sentinel -- sh -c '
          cd /data; FILE=$(ls appendonlydir/*.manifest 2>/dev/null || echo appendonly.aof)
          ! redis-check-aof "$FILE" && echo y | redis-check-aof --fix "$FILE"' && kubectl -n {ns} delete pod "$POD"
      done
  - if: not chart and not manifest
    does: discard
    en: Cut the file off at the damage, and recreate the pod. Writes after that point are lost.
    zh: 从损坏的位置截断文件，然后重建 Pod。该位置之后的写入会丢失。
    run: |
      ls -d backup-{server}-*/appendonly* && kubectl -n {ns} exec {server}-rescue -- sh -c '
        cd /data; echo y | redis-check-aof --fix "$(ls appendonlydir/*.manifest 2>/dev/null || echo appendonly.aof)"' &&
        kubectl -n {ns} delete pod {server}-rescue {server}
  - if: not chart and manifest
    does: discard
    en: >-
      Set the append-only files aside, and recreate the pod. Redis starts empty, unless it is a replica. If this
      happens again, the storage is losing writes.
    zh: 把 AOF 文件移到一边，然后重建 Pod。除非它是从节点，否则 Redis 会以空库启动。如果反复出现，说明存储在丢写入。
    run: |
      ls -d backup-{server}-*/appendonlydir &&
        kubectl -n {ns} exec {server}-rescue -- mv /data/appendonlydir "/data/damaged-$(date +%s)" &&
        kubectl -n {ns} delete pod {server}-rescue {server}
  - otherwise: true
    if: chart
    does: discard
    en: >-
      Set the append-only files aside, so that the member copies the data again. The command stops unless another is
      the master.
    zh: 把 AOF 文件移到一边，让该成员重新同步数据。只有另一个成员是主节点时命令才会执行。
    run: |
      for POD in {members}; do
        test "$POD" = {server} || kubectl -n {ns} exec "$POD" -c redis -- sh -c '{cli} role'
      done | grep -x master && ls -d backup-{server}-*/appendonly* &&
        kubectl -n {ns} exec {server} -c sentinel -- sh -c 'cd /data && mv appendonly* "$(mktemp -d damaged-XXXXXX)"' &&
        kubectl -n {ns} delete pod {server}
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
  - is: confirmed
    post: |
      $ kubectl -n shop logs orders-redis-0
      1:M 03 Mar 2025 10:02:11.482 # The AOF file appendonly.aof.7.base.rdb doesn't exist
  - is: none
    post: |
      1:M 03 Mar 2025 10:02:11.482 # !!! Warning: short read while loading the AOF file !!!
      1:M 03 Mar 2025 10:02:12.482 # AOF loaded anyway because aof-load-truncated is enabled
      1:M 03 Mar 2025 10:02:13.482 * Ready to accept connections
