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
    line: max number of clients reached

confirmed: [refused]
explains: [outage]
ask: [redis-log]

fix:
  - en: >-
      Count the connections by address to find the client that leaks them, and mend its pool. If this is refused too,
      restart the likeliest client first.
    zh: 按来源地址统计连接，找出泄漏的客户端并修正它的连接池。如果这条命令也连不上，先重启最可疑的客户端。
    run: >-
      kubectl -n {ns} exec {server}{in_redis} -- sh -c 'redis-cli ${AUTH:+-a "$AUTH"} ${REDIS_PASSWORD:+-a
      "$REDIS_PASSWORD"} client list' | grep -o ' addr=[^:]*' | sort | uniq -c | sort -rn | head
  - en: If the load is real, raise `maxclients`. A `timeout` closes idle connections.
    zh: 如果确实需要这么多连接，调大 `maxclients`。设置 `timeout` 可以自动关闭空闲连接。
  - use: edit-config
check:
  en: New connections should be accepted again.
  zh: 之后新连接应恢复正常。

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
