# yaml-language-server: $schema=../schemas/causes.json
title:
  en: the Redis members have no master
  zh: Redis 各成员之间没有主节点
why:
  en: >-
    Every member is waiting for a master, and the Sentinels cannot promote one without a majority and a replica in
    good standing. This often follows a restart of all members at once.
  zh: 所有成员都在等主节点，而 Sentinel 需要过半数同意、并且有合格的从节点，才能选出新主。这常见于所有成员同时重启之后。
layer: topology
symptom: true

signals:
  failover-refused:
    line:
      - -failover-abort-no-good-slave
      - -failover-abort-not-elected
      - NOGOODSLAVE
      - NOQUORUM
      - Could not failover, exiting
      - Sentinel returned no master
    cleared_by: [+switch-master, -odown master, Ready...]
  following-a-replica:
    line: Can't SYNC while not connected with my master
    cleared_by: ["sync: Finished with success", Successful partial resynchronization]
  three-replicas:
    line: ^role:slave
    times: 3
  a-master:
    line: ^role:master
  link-up:
    line: master_link_status:up
  none-says-master:
    line: Server bk_redis_master/R{n} is DOWN*expect string 'role:master'
    times: 3
    cleared_by: Server bk_redis_master/R{n} is UP
  probe-unlinked:
    line: role=slave; repl=connect*
  said-all:
    says: [all, each, every, whole, 全部, 所有, 都]
  members-missing:
    any:
      - server-pending
      - server-not-started
      - server-init-failing and not failover-refused
  no-quorum:
    line: [NOQUORUM, -failover-abort-not-elected]

confirmed: [three-replicas and not a-master and not link-up]
likely:
  - failover-refused and not members-missing
  - following-a-replica and not members-missing
  - none-says-master and proxy-has-no-master and not members-missing
  - probe-unlinked and said-all and not server-up
possible:
  - failover-refused
  - proxy-has-no-master and not pod-down
  - master-down
  - probe-unlinked
ask: [replication-info, pods, sentinel-state, services]
proof:
  from: replication-info
  en: no member says `role:master`
  zh: 没有任何成员是 `role:master`

fix:
  - if: no-quorum
    en: "First bring back the members that are down: an election needs most of the Sentinels."
    zh: 先恢复宕掉的成员：选主需要过半数的 Sentinel 在线。
  - if: chart
    en: Ask a Sentinel to promote a replica now.
    zh: 让 Sentinel 立即提升一个从节点。
    run: kubectl -n {ns} exec {server} -c sentinel -- redis-cli -p 26379 sentinel failover {group}
  - if: not chart
    en: Ask a Sentinel to promote a replica now, with `SENTINEL FAILOVER` and your master group's name.
    zh: 在任一 Sentinel 上执行 `SENTINEL FAILOVER` 加上主节点组名，立即提升一个从节点。
  - use: cold-start
check:
  use: replicas-linked

sources:
  - https://github.com/redis/redis/blob/unstable/src/sentinel.c
  - https://github.com/DandyDeveloper/charts/pull/410
  - https://github.com/argoproj/argo-cd/issues/25060

examples:
  - is: confirmed
    post: |
      redis-ha, info replication on the three members:
      role:slave
      master_link_status:down
      role:slave
      master_link_status:down
      role:slave
      master_link_status:down
  - is: likely
    post: |
      1:X 03 Mar 2025 10:02:11.482 # +odown master mymaster 10.96.7.20 6379 #quorum 2/2
      1:X 03 Mar 2025 10:02:12.482 # -failover-abort-no-good-slave master mymaster 10.96.7.20 6379
  - is: none
    post: |
      1:X 03 Mar 2025 10:02:11.482 # +sdown master mymaster 10.96.7.20 6379
      1:X 03 Mar 2025 10:02:12.482 # -failover-abort-not-elected master mymaster 10.96.7.20 6379
      1:X 03 Mar 2025 10:02:13.482 # +switch-master mymaster 10.96.7.20 6379 10.96.7.21 6379
