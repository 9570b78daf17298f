# yaml-language-server: $schema=../schemas/causes.json
title:
  en: the client writes to a replica instead of the master
  zh: 客户端把写请求发到了从节点
why:
  en: >-
    Only the master takes writes. A Service that lists every member sends most connections to a replica, and a
    connection made before a failover stays on the old master.
  zh: 只有主节点接受写入。指向全部成员的 Service 会把大多数连接分到从节点；故障切换之前建立的连接也会留在旧的主节点上。
layer: clients

signals:
  read-only:
    line: [You can't write against a read only *, READONLY You can*]
  # Behind HAProxy or after a failover, the address may be right and only the connection old.
  other-way:
    line: ["*haproxy", failover*, 切换]

confirmed: [read-only and chart and not other-way and not argo and not kubesphere]
likely: [read-only, reported-writes-to-replica]
ask: [services, replication-info]
proof:
  from: services
  en: the client's address is a Service that covers all members
  zh: 客户端连的 Service 同时指向主节点和从节点

outline:
  en: Point the client at an address that always leads to the master.
  zh: 让客户端连接一个始终指向主节点的地址。
fix:
  - use: point-client-at-proxy
  - if: not chart
    does: look
    en: Find a Service that leads only to the master, such as Bitnami's `-master`, and point the client at it.
    zh: 找到只指向主节点的 Service（例如 Bitnami 的 `-master`），让客户端连接它。
    run: kubectl -n {ns} get endpoints
  - if: helm and not argo and not kubesphere
    does: note
    en: "The chart creates HAProxy and its Service only with `haproxy.enabled: true`."
    zh: "设置 `haproxy.enabled: true` 后，chart 才会创建 HAProxy 和它的 Service。"
  - does: note
    en: >-
      A Sentinel-aware client can instead ask port 26379 for the master. If the errors began with a failover, restart
      the client, and make it reconnect on `READONLY`.
    zh: 支持 Sentinel 的客户端可以改为通过 26379 端口查询主节点。如果报错是从某次故障切换开始的，请重启客户端，并让它在遇到 `READONLY` 时重连。
check:
  use: client-recovers

sources:
  - https://github.com/DandyDeveloper/charts/issues/57
  - https://github.com/argoproj/argo-cd/pull/3147

examples:
  - is: confirmed
    post: |
      My app uses shop-redis-ha:6379 and gets
      READONLY You can't write against a read only replica.
  - is: likely
    post: |
      redis.exceptions.ReadOnlyError: You can't write against a read only slave.
  - is: none
    post: |
      1:M 03 Mar 2025 10:02:11.482 # Failed opening the RDB file dump.rdb (in server root dir /data) for saving: Read-only file system
