# yaml-language-server: $schema=../schemas/causes.json
title:
  en: the Redis members have no master
  zh: Redis 没有选出主节点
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
    any: three-members-are-replicas
  a-master:
    line: ^role:master
  link-up:
    line: master_link_status:up
  none-says-master:
    any: proxy-finds-only-replicas
  probe-unlinked:
    line: role=slave; repl=connect*
  members-missing:
    any:
      - server-pending
      - server-before-start
      - server-init-failing and not failover-refused
  no-quorum:
    line: [NOQUORUM, -failover-abort-not-elected]
  # With no good replica, a failover by hand is refused too.
  no-candidate:
    line: [-failover-abort-no-good-slave, NOGOODSLAVE]

confirmed: [three-replicas and not a-master and not link-up]
likely:
  - failover-refused and not members-missing
  - following-a-replica and not members-missing
  - none-says-master and proxy-has-no-master and not members-missing
  - probe-unlinked and said-all and not server-up
  - probe-unlinked and servers-unready and not server-up
possible:
  - failover-refused
  - proxy-has-no-master and not pod-down
  - master-down
  - probe-unlinked
explains: [probe-failure]
ask: [replication-info, pods, sentinel-state, services]
proof:
  from: replication-info
  en: no member says `role:master`
  zh: 没有任何成员是 `role:master`

outline:
  en: Have a Sentinel promote a replica. If none is fit for that, back the members up and choose a master by hand.
  zh: 让 Sentinel 提升一个从节点；如果没有合格的从节点，就先备份各成员，再手动指定主节点。
fix:
  - if: no-quorum
    does: look
    en: Find the members that are down, and bring them back first, since an election needs most of the Sentinels.
    zh: 找出宕掉的成员并先恢复它们，选主需要过半数的 Sentinel 在线。
    run: kubectl -n {ns} get pods -o wide
  - if: [chart and not no-candidate, sentinel-beside and not no-candidate]
    does: repair
    en: Ask a Sentinel to promote a replica now.
    zh: 让 Sentinel 立即提升一个从节点。
    run: kubectl -n {ns} exec {member}{in_sentinel} -- sh -c '{sentinel_cli} sentinel failover {group}' | {all_ok}
  - if: not chart and not sentinel-beside and not no-candidate
    does: repair
    en: Ask a Sentinel to promote a replica now.
    zh: 让 Sentinel 立即提升一个从节点。
    set: { name: SENTINEL_POD, en: a pod that runs Sentinel, zh: 任意一个运行 Sentinel 的 Pod }
    run: kubectl -n {ns} exec "${SENTINEL_POD:?}" -- sh -c '{sentinel_cli} sentinel failover {group}' | {all_ok}
  - otherwise: true
    if: no-candidate
    use: show-members
  - use: back-up
  - use: cold-start
  - use: promote-by-hand
  - otherwise: true
    if: chart and not argo
    use: promote-named-master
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
  # `times`: HAProxy marks each replica as down by design.
  - is: possible
    post: |
      [WARNING] (8) : Server bk_redis_master/R1 is DOWN, reason: Layer7 timeout, info: " at step 7 of tcp-check (expect string 'role:master')"
      [ALERT] (8) : backend 'bk_redis_master' has no server available!
  - is: none
    post: |
      1:X 03 Mar 2025 10:02:11.482 # +sdown master mymaster 10.96.7.20 6379
      1:X 03 Mar 2025 10:02:12.482 # -failover-abort-not-elected master mymaster 10.96.7.20 6379
      1:X 03 Mar 2025 10:02:13.482 # +switch-master mymaster 10.96.7.20 6379 10.96.7.21 6379
  # `times`: one replica says nothing about the other members.
  - is: none
    post: |
      $ kubectl -n cache exec shop-redis-ha-server-1 -c redis -- redis-cli info replication
      role:slave
      master_link_status:down
