# yaml-language-server: $schema=../schemas/causes.json
title:
  en: Redis or Sentinel has no connections left
  zh: Redis 或 Sentinel 的连接数已满
why:
  en: >-
    Every new connection is refused, those of the probes and of HAProxy too. Usually one client opens connections and
    never closes them.
  zh: 所有新连接都会被拒绝，探针和 HAProxy 的也不例外。通常是某个客户端只建连接、不释放。
layer: process

signals:
  refused:
    line: [max number of clients reached, max number of clients + cluster connections reached]

confirmed: [refused]
likely: [reported-max-clients-reached]
explains: [outage]
ask: [redis-log]

outline:
  en: Restart the client that leaks connections, or raise `maxclients` if the load is real.
  zh: 重启泄漏连接的客户端；如果确实需要这么多连接，就调大 `maxclients`。
fix:
  - use: count-connections
  - use: restart-leaking-client
  - otherwise: true
    use: raise-maxclients
  - if: helm
    use: roll-out
  - if: not chart
    use: edit-config
check:
  use: client-recovers

sources: [https://github.com/redis/redis/blob/unstable/src/networking.c]

examples:
  - is: confirmed
    post: |
      (error) ERR max number of clients reached
  - is: confirmed
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-0
      Events:
        Warning  Unhealthy  9s  kubelet  Liveness probe failed: ERR max number of clients reached
  - is: none
    post: |
      1:M 03 Mar 2025 10:02:11.482 # You requested maxclients of 10000 requiring at least 10032 max file descriptors.
