# yaml-language-server: $schema=../schemas/causes.json
title:
  en: the master refuses writes because no replica is in sync
  zh: 主节点没有同步正常的从节点，因此拒绝写入
why:
  en: >-
    With `min-replicas-to-write` set, as redis-ha does by default, a master that is alone still answers `PING` but
    takes no writes.
  zh: 设置了 `min-replicas-to-write`（redis-ha 默认如此）时，没有从节点的主节点仍会响应 `PING`，但不接受写入。
layer: topology
symptom: true

signals:
  refused:
    line:
      - Not enough good replicas to write
      - Not enough good slaves to write
      - NOREPLICAS
  single:
    any: [one-member, one-by-design]
  # If replicas are in sync now, the refusals are old ones.
  replicas-in-sync:
    line: "^min_slaves_good_slaves:{n}"
    except: "min_slaves_good_slaves:0"
  replicas-failing:
    any: [pod-down, replication-broken, lone-member-unexplained]

confirmed: [refused and single]
likely: [refused and not replicas-failing and not replicas-in-sync]
possible: [refused]
ask: [pods, events, replication-info, redis-log]
proof:
  from: replication-info
  en: the master shows `connected_slaves:0`
  zh: 主节点显示 `connected_slaves:0`

outline:
  en: Bring a replica back, or set `min-replicas-to-write 0` if one member is what you want.
  zh: 恢复至少一个从节点；如果确实只想要一个成员，就设置 `min-replicas-to-write 0`。
fix:
  - if: not single
    use: show-members
  - if: not one-member
    use: restore-member-count
  # Helm restarts the member, which has no replica to copy its data back from.
  - otherwise: true
    if: helm
    use: back-up
  - use: allow-writes-without-replicas
  - if: helm
    use: roll-out
  - if: not chart
    use: edit-config
check:
  use: replicas-linked

sources:
  - https://github.com/argoproj/argo-helm/issues/1268
  - https://github.com/argoproj/argo-cd/issues/1460

examples:
  - is: confirmed
    post: |
      I installed redis-ha with --set replicas=1.
      (error) NOREPLICAS Not enough good replicas to write.
  - is: likely
    post: |
      ReplyError: NOREPLICAS Not enough good slaves to write.
  - is: possible
    post: |
      ReplyError: NOREPLICAS Not enough good replicas to write.
      $ kubectl -n shop exec orders-redis-ha-server-0 -c redis -- redis-cli info replication
      role:master
      connected_slaves:2
      min_slaves_good_slaves:2
  - is: possible
    post: |
      ReplyError: NOREPLICAS Not enough good replicas to write.
      $ kubectl -n shop get pods
      NAME READY STATUS RESTARTS AGE
      orders-redis-ha-server-0 3/3 Running 0 9d
  - is: none
    post: |
      What does min-replicas-to-write do in redis-ha?
