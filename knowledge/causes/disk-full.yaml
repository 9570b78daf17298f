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
      - MISCONF Errors writing
      - cluster config file
      - temporary AOF
      - /data/conf
      - /opt/bitnami/redis*
      - /bitnami/redis
  full-in-pod:
    line: [No space left on device, Disk quota exceeded]
    of: server
    except: [inotify, cgroup, pull*image]
  leftovers:
    line: ["^-rw* temp-*.rdb$", "^-rw* temp-*.aof$"]

confirmed: [full, cannot-save and volume-full]
likely: [full-in-pod, volume-full, reported-disk-full]
possible: [cannot-save]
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
    run: kubectl -n {ns} exec {server}{in_redis} -- sh -c 'df -h /data; ls -lh /data'
  - if: not argo and not leftovers
    does: repair
    en: Enlarge each member's claim. Its StorageClass must allow that; for a local volume, free space on the node.
    zh: 给每个成员的 PVC 扩容，这需要 StorageClass 支持；如果是本地卷，请清理节点的磁盘。
    set: { name: SIZE, en: "the new size, such as `20Gi`", zh: 新的容量，例如 `20Gi` }
    run: |
      for CLAIM in $(kubectl -n {ns} get pod {members} -o jsonpath='{..claimName}'); do
        kubectl -n {ns} patch pvc "$CLAIM" -p "spec: {resources: {requests: {storage: ${SIZE:?}}}}"
      done
  - if: argo and not leftovers
    does: look
    on: node
    en: "`/data` is on the node's own disk here. See what fills that disk, and free some of it."
    zh: 这里的 `/data` 就在节点的磁盘上。查看是什么占满了磁盘，并清理出空间。
    run: du -xh -d2 /var | sort -h | tail
  - otherwise: true
    use: back-up-memory
  - does: discard
    en: Remove the temporary files that failed saves left over an hour ago, and save again.
    zh: 删除一小时以前保存失败时残留的临时文件，然后重新保存。
    run: |
      for POD in {members}; do
        ls backup-"$POD"-*.rdb && kubectl -n {ns} exec "$POD"{in_redis} -- sh -c '
          find /data -maxdepth 1 -type f -name "temp-*" -mmin +60 -exec rm {} + && {cli} bgsave'
      done
check:
  use: ready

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
