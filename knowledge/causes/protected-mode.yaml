# yaml-language-server: $schema=../schemas/causes.json
title:
  en: Redis is in protected mode, and turns away every other pod
  zh: Redis 处于保护模式，拒绝来自其他 Pod 的连接
why:
  en: >-
    With `protected-mode yes` and no password, Redis serves only loopback. Probes inside its own pod still pass, so
    the pod can look healthy.
  zh: 开启 `protected-mode` 又没有设置密码时，Redis 只接受本机回环地址的连接。Pod 内部的探针不受影响，所以 Pod 看起来可能一切正常。
layer: access

signals:
  denied:
    line: [Redis is running in protected mode, DENIED Running in protected mode]

confirmed: [denied]
explains: [outage]
ask: [helm-values]

outline:
  en: Give Redis a password, or set `protected-mode no` if nothing untrusted can reach it.
  zh: 给 Redis 设置密码；如果不可信的来源访问不到它，也可以设置 `protected-mode no`。
fix:
  - use: turn-off-protected-mode
  - if: helm
    use: roll-out
  - if: not chart
    use: edit-config
  - does: note
    en: >-
      If anything untrusted can reach the port, give Redis and its clients a password instead (`requirepass`, and
      `masterauth` on replicas). That lifts protected mode too.
    zh: 如果不可信的来源也能访问该端口，请改为给 Redis 和客户端设置密码（`requirepass`，从节点还要设 `masterauth`），这样同样会解除保护模式。
check:
  - { if: chart, use: replicas-linked }
  - use: client-recovers

examples:
  - is: confirmed
    post: |
      Our shop cannot reach Redis since we mounted our own redis.conf
      $ kubectl -n shop logs shop-api-6d5f7c9b8-x2kqp
      ReplyError: DENIED Redis is running in protected mode because protected mode is enabled and no password is set for the default user.
  - is: confirmed
    post: |
      从节点一直同步不上
      $ kubectl -n cache logs redis-1
      1:S 03 Mar 2025 10:02:11.482 # Error reply to PING from master: '-DENIED Redis is running in protected mode because protected mode is enabled and no password is set for the default user.'
  - is: none
    post: |
      redis-ha-server-0 2/3 CrashLoopBackOff 4 9m
      My redis.conf has:
      protected-mode yes
