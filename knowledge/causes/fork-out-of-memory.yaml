# yaml-language-server: $schema=../schemas/causes.json
title:
  en: the kernel refuses Redis the fork that it needs to save
  zh: 内核拒绝了 Redis 保存数据所需的 fork
why:
  en: >-
    Nothing was killed. Unless it may overcommit, the kernel wants room for a whole second copy of Redis, though a save
    uses little of it. Redis then refuses writes until a save succeeds.
  zh: 这不是 OOM。不允许 overcommit 时，内核要求剩余内存足够再放一份 Redis，尽管保存实际只用其中一小部分。保存成功之前，Redis 会拒绝写入。
layer: process

signals:
  refused:
    line: ["in background: fork: Cannot allocate memory", "in background: fork: Out of memory"]
    cleared_by: [Background saving terminated with success, Background AOF rewrite finished successfully]

confirmed: [refused]
possible: [named-fork-out-of-memory and cannot-save, cannot-save]
explains: [replication-sync-loop, outage]
ask: [redis-log]

fix:
  - use: allow-overcommit
check:
  use: saves
lab: It needs `vm.overcommit_memory` changed, which is a setting of the whole machine.

sources: [https://github.com/redis/redis/blob/unstable/src/rdb.c]

examples:
  - is: confirmed
    post: |
      1:M 03 Mar 2025 10:02:11.482 # Can't save in background: fork: Cannot allocate memory
  - is: confirmed
    post: |
      1:M 03 Mar 2025 10:02:11.482 # Can't rewrite append only file in background: fork: Out of memory
  - is: none
    post: |
      1:C 03 Mar 2025 10:02:11.482 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition.
      1:M 03 Mar 2025 10:02:11.482 * Ready to accept connections
