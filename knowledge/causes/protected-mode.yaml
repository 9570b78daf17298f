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
    line: DENIED Redis is running in protected mode

confirmed: [denied]
explains: [outage]
ask: [helm-values]

fix:
  - en: >-
      Give Redis a password (`requirepass`, and `masterauth` on replicas), and give the same one to its clients. Set
      `protected-mode no` instead only if nothing untrusted can reach the port.
    zh: 给 Redis 设置密码（`requirepass`，从节点还要设 `masterauth`），客户端配置同一个密码。只有确定不可信的来源访问不到该端口时，才可以改用 `protected-mode no`。
  - use: edit-config
check:
  en: Once the Redis pods have been recreated, a `PING` from another pod, with that password, should get `PONG`.
  zh: 重建 Redis Pod 后，从其他 Pod 带上密码执行 `PING`，应返回 `PONG`。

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
