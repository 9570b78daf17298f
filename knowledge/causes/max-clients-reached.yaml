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
  # Redis refuses redis-cli too, so this reads the kernel's table, where 18EB is port 6379.
  - does: look
    en: Count the connections by address, to find the client that leaks them. Behind HAProxy, count in its pods.
    zh: 按来源地址统计连接数，找出泄漏连接的客户端。如果前面有 HAProxy，请到它的 Pod 里统计。
    run: |
      for POD in {members}; do kubectl -n {ns} exec "$POD"{in_redis} -- cat /proc/net/tcp; done |
        awk '$2 ~ /:18EB$/ && $4 == "01" {print substr($3, 1, 8)}' | sort | uniq -c | sort -rn | head -n 5 |
        while read -r COUNT IP; do printf '%s %d.%d.%d.%d\n' "$COUNT" "0x${IP:6:2}" "0x${IP:4:2}" "0x${IP:2:2}" "0x${IP:0:2}"; done
  - does: repair
    en: Restart that client to free its connections. They will pile up again until its pool is fixed.
    zh: 重启该客户端以释放连接。不修正它的连接池，连接还会再次堆积。
    set: { name: CLIENT, en: "its workload, such as `deployment/web`", zh: 它的工作负载，例如 `deployment/web` }
    run:
      - kubectl -n {ns} rollout restart "${CLIENT:?}"
      - kubectl -n {ns} rollout status "${CLIENT:?}" --timeout=5m
  - otherwise: true
    does: repair
    en: If the load is real, allow more connections.
    zh: 如果确实需要这么多连接，调大连接数上限。
    set: { name: MAXCLIENTS, en: "the new limit, such as `20000`", zh: 新的上限，例如 `20000` }
    run: |
      for POD in {members}; do
        kubectl -n {ns} exec "$POD"{in_redis} -- sh -c '{cli} config set maxclients "$0"' "${MAXCLIENTS:?}"
      done
  - use: edit-config
check:
  use: ready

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
