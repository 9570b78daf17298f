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
    any: data-file-no-space
  full-in-pod:
    line: [No space left on device, Disk quota exceeded]
    of: server
    except: [inotify, cgroup, pull*image]
  leftovers:
    line: ["^-rw* temp-*.rdb$", "^-rw* temp-*.aof$"]

confirmed: [full, cannot-save and volume-full]
likely: [full-in-pod, volume-full, reported-disk-full]
possible: [named-disk-full and cannot-save, cannot-save]
explains: [aof-corrupt, rdb-corrupt, outage]
ask: [redis-log, data-files, pvc]

outline:
  en: Enlarge the volume, or free space on it, before anything restarts Redis.
  zh: 给数据卷扩容或清理出空间，在此之前不要重启 Redis。
fix:
  - if: not leftovers
    does: look
    en: See how large the volume is and what fills it. Do not restart Redis while it cannot save.
    zh: 先看卷有多大、被什么占满。Redis 无法落盘期间不要重启它。
    run: kubectl -n {ns} exec {server}{in_redis} -- sh -c 'df -h "$0"; ls -lh "$0"' "{data}"
  - if: not leftovers
    use: enlarge-claims
  - if: argo and not leftovers
    use: show-node-disk-use
  - otherwise: true
    use: back-up-memory
  - use: remove-temporary-files
check:
  use: saves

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
  - is: likely
    post: |
      Redis refuses every write
      $ kubectl -n shop exec orders-redis-0 -- df -h /data
      Filesystem Size Used Avail Use% Mounted on
      /dev/vdc 4.9G 4.9G 0 100% /data
  - is: none
    post: |
      redis is fine, but mysql logs this:
      [ERROR] Disk is full writing './binlog.000012' (No space left on device)
