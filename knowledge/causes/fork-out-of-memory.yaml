# yaml-language-server: $schema=../schemas/causes.json
title:
  en: the kernel refuses Redis the fork that it needs to save
  zh: 内核拒绝了 Redis 保存数据所需的 fork
why:
  en: >-
    Nothing was killed. Unless it may overcommit, the kernel wants room for a whole second copy of Redis, though a save
    uses little of it. Redis then refuses writes until a save succeeds.
  zh: 并没有进程被杀掉。不允许 overcommit 时，内核要求剩余内存足够再放一份 Redis，尽管保存实际只用其中一小部分。保存成功之前，Redis 会拒绝写入。
layer: process

signals:
  refused:
    line: ["in background: fork: Cannot allocate memory", "in background: fork: Out of memory"]
    cleared_by: [Background saving terminated with success, Background AOF rewrite finished successfully]

confirmed: [refused]
possible: [cannot-save]
explains: [replication-sync-loop, outage]
ask: [redis-log]

fix:
  - does: look
    on: node
    en: Read the setting, and the free memory. Do not restart Redis while it cannot save.
    zh: 查看当前设置和剩余内存。Redis 无法落盘期间不要重启它。
    run: sysctl vm.overcommit_memory; free -m
  - does: repair
    on: every-node
    en: Allow overcommit, now and after a reboot. Redis retries the save by itself.
    zh: 允许 overcommit，立即生效并在重启后保持。Redis 会自动重试保存。
    run:
      - echo 'vm.overcommit_memory = 1' >/etc/sysctl.d/99-redis.conf
      - sysctl -w vm.overcommit_memory=1
  - does: note
    en: If it was 1 already, the node really is short of memory.
    zh: 如果它本来就是 1，说明节点的内存确实不够了。
check:
  use: ready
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
