# yaml-language-server: $schema=../schemas/causes.json
title:
  en: Redis's data volume is full
  zh: Redis 的数据卷已经写满
why:
  en: Redis and Sentinel cannot save their files, so they refuse writes or fail to start.
  zh: Redis 和 Sentinel 保存不了文件，于是拒绝写入或无法启动。
layer: process

signals:
  full:
    line: [No space left on device, Quota exceeded, 设备上没有空间]
    with:
      - Failed opening*RDB file*
      - Failed opening .rdb for saving
      - Write error*saving DB*
      - Error moving temp DB file
      - Can't open the append-only file
      - Can't open or create append-only dir
      - "*writing to the AOF file"
      - Write error writing append only file
      - Opening the temp file*
      - Write error or short write*
      - Failed trying to rename the temp DB
      - Sentinel was not able to save the new configuration
      - Sentinel config file*not writable
      - Could not create tmp config file
      - Fatal error loading the DB
      - Fatal error*can't open
      - Can't chdir to
      - Can't open the log file
      - Can't persist AOF
      - /data/conf
      - /opt/bitnami/redis*
      - /bitnami/redis
  full-in-pod:
    line: [No space left on device, Disk quota exceeded]
    of: server
    except: [inotify, cgroup, pull*image]
  df-full:
    line: [100% /data, 100% /bitnami/*]

confirmed: [full]
likely: [full-in-pod, cannot-save and df-full]
possible: [cannot-save]
explains: [aof-corrupt, rdb-corrupt, outage]
ask: [redis-log, pvc]

fix:
  - en: See how large the volume is and what fills it. Leftover `temp-*.rdb` files are safe to remove.
    zh: 先看卷有多大、被什么占满。残留的 `temp-*.rdb` 文件可以放心删除。
    run: kubectl -n {ns} exec {server}{in_redis} -- sh -c 'df -h /data; ls -lh /data'
  - if: not argo
    en: >-
      Then raise the claim's `spec.resources.requests.storage`, if its StorageClass allows expansion. For a local
      volume, free space on the node's disk instead.
    zh: 如果 StorageClass 支持扩容，调大 PVC 的 `spec.resources.requests.storage`；如果是本地卷，则清理节点的磁盘。
    run: kubectl -n {ns} edit pvc {claim}
  - if: argo
    en: "`/data` is on the node's own disk here, so free space on that node."
    zh: 这里的 `/data` 就在节点的磁盘上，请清理该节点的空间。
check:
  use: writes-work

sources:
  - https://github.com/redis/redis/blob/unstable/src/rdb.c
  - https://github.com/redis/redis/blob/unstable/src/aof.c
  - https://github.com/apecloud/kubeblocks/issues/5095

examples:
  - is: confirmed
    post: |
      88:C 03 Mar 2025 10:02:11.482 # Write error saving DB on disk: No space left on device
  - is: confirmed
    post: |
      $ kubectl -n cache logs shop-redis-ha-server-0 -c config-init
      cp: can't create '/data/conf/sentinel.conf': Quota exceeded
  - is: possible
    post: |
      (error) MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk.
  - is: none
    post: |
      redis is fine, but mysql logs this:
      [ERROR] Disk is full writing './binlog.000012' (No space left on device)
