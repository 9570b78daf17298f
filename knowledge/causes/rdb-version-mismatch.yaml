# yaml-language-server: $schema=../schemas/causes.json
title:
  en: the data was written by a Redis or Valkey whose format this server cannot read
  zh: 数据是由另一个版本的 Redis 或 Valkey 写入的，当前版本读不了它的格式
why:
  en: >-
    Redis cannot read a newer snapshot format, whether from its own disk or from a master. The image has been
    downgraded, or the data came from elsewhere.
  zh: Redis 读不了更高版本的快照格式，无论它来自本地磁盘还是主节点。多半是镜像被降级了，或者数据是从别处拷来的。
layer: process
stops_pod: true

signals:
  valkey-named:
    line: "*valkey"
    commands: true
  too-new:
    any: snapshot-too-new

confirmed: [too-new]
likely: [wrong-signature and said-left-valkey]
possible: [cannot-load]
explains: [rdb-corrupt, aof-corrupt, replication-sync-loop, outage]
remarks:
  - if: too-new
    en: Format 10 needs Redis 7.0, 11 needs 7.2, 12 needs 7.4, and 13 or 14 needs Redis 8.
    zh: 格式 10 需要 Redis 7.0，11 需要 7.2，12 需要 7.4，13 和 14 需要 Redis 8。
  - if: valkey-named
    en: The file is not damaged. Valkey cannot read that of Redis 7.4 or later, and Redis cannot read that of Valkey 9.
    zh: 文件并没有损坏。Valkey 读不了 Redis 7.4 及以上版本的快照，Redis 也读不了 Valkey 9 的。
ask: [redis-log, helm-values]

outline:
  en: Go back to the image that wrote the data, which loses nothing.
  zh: 换回写入这份数据的镜像即可，不会丢数据。
fix:
  - does: look
    en: Find the image that wrote the data in the workload's history.
    zh: 从工作负载的历史版本里找出写入这份数据的镜像。
    run: >-
      kubectl -n {ns} get controllerrevisions,replicasets -o yaml | grep -oE 'image: .*(redis|valkey).*' | sort -u
  - use: change-image
  - use: roll-out
  - does: note
    en: To change versions after all, copy the keys to a new, empty server with a tool that replays commands.
    zh: 如果一定要换版本，请另起一个空实例，用按命令回放的迁移工具把数据导过去。
check:
  use: ready

sources:
  - https://github.com/redis/redis/blob/unstable/src/rdb.c
  - https://github.com/argoproj/argo-helm/issues/3272

examples:
  - is: confirmed
    post: |
      1:M 03 Mar 2025 10:02:11.482 # Can't handle RDB format version 10
      1:M 03 Mar 2025 10:02:12.482 # Fatal error loading the DB: Invalid argument. Exiting.
  - is: confirmed
    post: |
      1:S 03 Mar 2025 10:02:11.482 # Can't handle RDB format version 12
      1:S 03 Mar 2025 10:02:12.482 # Failed trying to load the MASTER synchronization DB from disk
  - is: none
    post: |
      1:M 03 Mar 2025 10:02:11.482 * Loading RDB produced by version 6.2.6
      1:M 03 Mar 2025 10:02:12.482 * Ready to accept connections
