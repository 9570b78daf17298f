# yaml-language-server: $schema=../schemas/causes.json
title:
  en: the members follow a master address that no longer exists
  zh: 各成员还在连主节点的旧地址
why:
  en: >-
    Redis and Sentinel remember the master by its IP. When its Service or pod comes back with a new one, they go on
    calling the old.
  zh: Redis 和 Sentinel 按 IP 记住主节点。Service 或 Pod 重建后换了 IP，它们仍然去连旧地址。
layer: topology

signals:
  following:
    line:
      - Connecting to MASTER {ip}:6379
      - +sdown master * {ip} 6379
      - Can't ping*master ({ip})
      - ^master_host:{ip}
      - status=*down,address={ip}:6379
    cleared_by: ["sync: Finished with success", +switch-master, -sdown master]
  not-a-service:
    missing: services
    cell: "{ip}"
    beside: "*-announce-{n}"
    whole_with: 3
  master-lost:
    any: [replication-broken, master-down, master-ping-failed]

confirmed: [following and not-a-service and master-lost and announce-listed]
likely:
  - following and not-a-service and master-lost
  - following and not-a-pod and master-lost and pod-addresses and not chart
  - master-lost and said-old-address
  - reported-stale-master-address
possible: [master-unreachable, master-down, master-ping-failed]
explains: [split-brain, pod-network-broken, network-policy-blocked, outage]
ask: [services, sentinel-state, pod-nodes, replication-info]
proof:
  from: services
  en: no Service has that address
  zh: 没有任何 Service 是这个地址

outline:
  en: Back the members up, then point them and their Sentinels at the master's present address.
  zh: 先备份各成员，再让它们和 Sentinel 都指向主节点现在的地址。
fix:
  - use: show-members
  - use: back-up
  - use: cold-start
  - use: restart-proxy
  - use: follow-chosen-master
check:
  use: replicas-linked

sources:
  - https://github.com/DandyDeveloper/charts/pull/197
  - https://github.com/helm/charts/issues/10635

examples:
  - is: confirmed
    post: |
      1:S 03 Mar 2025 10:02:11.482 * Connecting to MASTER 10.96.44.9:6379
      1:S 03 Mar 2025 10:02:12.482 # Timeout connecting to the MASTER...
      $ kubectl -n cache get svc
      shop-redis-ha-announce-0 ClusterIP 10.96.7.20 <none> 6379/TCP,26379/TCP 9m
      shop-redis-ha-announce-1 ClusterIP 10.96.7.21 <none> 6379/TCP,26379/TCP 9m
      shop-redis-ha-announce-2 ClusterIP 10.96.7.22 <none> 6379/TCP,26379/TCP 9m
  - is: likely
    post: |
      After the restart the sentinels still point at the old IP.
      1:X 03 Mar 2025 10:02:11.482 # +sdown master mymaster 10.244.3.17 6379
  - is: possible
    post: |
      1:S 03 Mar 2025 10:02:11.482 * Connecting to MASTER 10.96.7.20:6379
      1:S 03 Mar 2025 10:02:12.482 # Timeout connecting to the MASTER...
      $ kubectl -n cache get svc
      shop-redis-ha-announce-0 ClusterIP 10.96.7.20 <none> 6379/TCP,26379/TCP 9m
  # `whole_with`: three announce Services make the list complete, even without its heading.
  - is: confirmed
    post: |
      1:S 03 Mar 2025 10:01:10.120 * Connecting to MASTER 10.96.44.9:6379
      1:S 03 Mar 2025 10:02:11.482 # Timeout connecting to the MASTER...
      These are the Services:
      shop-redis-ha-announce-0 ClusterIP 10.96.7.20 <none> 6379/TCP,26379/TCP 2h
      shop-redis-ha-announce-1 ClusterIP 10.96.7.21 <none> 6379/TCP,26379/TCP 2h
      shop-redis-ha-announce-2 ClusterIP 10.96.7.22 <none> 6379/TCP,26379/TCP 2h
  - is: none
    post: |
      1:S 03 Mar 2025 10:02:11.482 * Connecting to MASTER 10.96.7.20:6379
      1:S 03 Mar 2025 10:02:12.482 # Timeout connecting to the MASTER...
      1:S 03 Mar 2025 10:02:13.482 * MASTER <-> REPLICA sync: Finished with success
