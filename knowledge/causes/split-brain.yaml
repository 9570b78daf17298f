# yaml-language-server: $schema=../schemas/causes.json
title:
  en: more than one Redis member takes itself for the master
  zh: Redis 同时出现了多个主节点（脑裂）
why:
  en: >-
    A member that starts or returns while it cannot reach the Sentinels keeps the master role. Clients then write to
    different members, and keys seem to come and go.
  zh: 成员在连不上 Sentinel 时启动或恢复，会继续充当主节点。于是客户端写到了不同的成员上，同一个 key 时有时无。
layer: topology

signals:
  two-masters:
    line: ^role:master
    times: 2
  on-two-pods:
    line: ^role:master
    pods: 2
  one-alone:
    line: ^connected_slaves:0
  sentinels-differ:
    line: ["master0:name=*address={ip}:", '^1) "{ip}"$']
    distinct: ip
  reinitializing:
    line:
      - expected role is master, reinitializing
      - expected master is *, reinitializing
  said-two-masters:
    any: said-several-masters
  # Two replication ids show two masters, and not one output that was pasted twice.
  two-histories:
    line: "^master_replid:{history}"
    distinct: history

confirmed: [on-two-pods and one-alone, two-masters and one-alone and two-histories and chart]
likely:
  - on-two-pods
  - two-masters and one-alone
  - sentinels-differ
  - reinitializing
  - said-two-masters and complaint and not said-sharded
possible: [said-two-masters]
never: [lone-member and not two-histories]
explains: [writes-to-replica, outage]

remarks:
  - if: two-masters
    en: In your output, more than one member says `role:master`.
    zh: 你贴的输出里，不止一个成员是 `role:master`。
ask: [replication-info, sentinel-state]
proof:
  from: replication-info
  en: two members say `role:master`
  zh: 有两个成员都是 `role:master`

outline:
  en: Back up every master, keep the one that has replicas, and have the others rejoin it.
  zh: 先备份每个主节点，保留带有从节点的那个，让其余的以从节点身份重新加入。
fix:
  - use: show-members
  - use: back-up
  - use: recreate-lone-masters
  - does: note
    en: Pause the clients' writes meanwhile if you can, since each master collects data that the other lacks.
    zh: 处理期间尽量暂停客户端写入，因为两个主节点正在各自积累对方没有的数据。
  - if: reinitializing
    does: note
    en: >-
      The `split-brain-fix` container restarts a member that disagrees with the Sentinels. Once, during a failover, is
      a known race that chart 4.37.0 fixes; if it repeats, look at the network between the members.
    zh: "`split-brain-fix` 容器会重启与 Sentinel 意见不一致的成员。故障切换期间出现一次属于已知的竞态，chart 4.37.0 已修复；如果反复出现，请排查成员之间的网络。"
  - otherwise: true
    use: recreate-chosen-master
check:
  use: replicas-linked

sources:
  - https://github.com/DandyDeveloper/charts/blob/master/charts/redis-ha/templates/_configs.tpl
  - https://github.com/DandyDeveloper/charts/issues/283
  - https://github.com/DandyDeveloper/charts/issues/383

examples:
  - is: confirmed
    post: |
      $ kubectl -n cache exec shop-redis-ha-server-0 -c redis -- redis-cli info replication
      role:master
      connected_slaves:0
      $ kubectl -n cache exec shop-redis-ha-server-2 -c redis -- redis-cli info replication
      role:master
      connected_slaves:1
  - is: likely
    post: |
      master0:name=mymaster,status=ok,address=10.96.7.20:6379,slaves=0,sentinels=1
      master0:name=mymaster,status=ok,address=10.96.7.21:6379,slaves=1,sentinels=2
  - is: likely
    post: |
      Redis role is slave, expected role is master, reinitializing
  - is: likely
    post: |
      Redis is broken since the network outage: it has two masters now, and keys come and go.
  - is: confirmed
    post: |
      $ for POD in shop-redis-ha-server-0 shop-redis-ha-server-1; do kubectl -n cache exec "$POD" -c redis -- redis-cli info replication; done
      role:master
      connected_slaves:1
      master_replid:5d1c0a7be93f4402a6c1
      role:master
      connected_slaves:0
      master_replid:c27e91f04ab8d5531e90
  # `distinct`: the same id twice may be one output, pasted twice.
  - is: likely
    post: |
      Every write to redis-ha fails.
      role:master
      connected_slaves:0
      master_replid:5d1c0a7be93f4402a6c1
      role:master
      connected_slaves:0
      master_replid:5d1c0a7be93f4402a6c1
  - is: none
    post: |
      Every write to Redis fails.
      $ kubectl -n cache get pods
      NAME READY STATUS RESTARTS AGE
      shop-redis-ha-server-0 3/3 Running 0 9m

      Before and after the restart:
      role:master
      connected_slaves:0
      role:master
      connected_slaves:0
  - is: none
    post: |
      Redis role is master, expected role is master. No need to reinitialize.
  # `times`, `pods` and `distinct`: one master, whose Sentinels agree.
  - is: none
    post: |
      Every write to Redis fails.
      $ kubectl -n cache exec shop-redis-ha-server-0 -c redis -- redis-cli info replication
      role:master
      connected_slaves:0
      $ kubectl -n cache exec shop-redis-ha-server-0 -c sentinel -- redis-cli -p 26379 info sentinel
      master0:name=mymaster,status=ok,address=10.96.7.20:6379,slaves=2,sentinels=3
      ReplyError: NOREPLICAS Not enough good replicas to write.
