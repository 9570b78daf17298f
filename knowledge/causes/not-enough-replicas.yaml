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
  one-member:
    line: ["^replicas: 1$", replicas=1, "replicas: 1"]
    commands: true
  one-by-design:
    row: workloads
    of: server
    cell: 1/1
  single:
    any: [one-member, one-by-design]

confirmed: [refused and single]
likely: [refused and not pod-down]
possible: [refused]
ask: [pods, replication-info, redis-log]
proof:
  from: replication-info
  en: the master shows `connected_slaves:0`
  zh: 主节点显示 `connected_slaves:0`

fix:
  - if: not single
    en: Bring a replica back. Its pod's state, or its log, says why it is not in sync.
    zh: 恢复至少一个从节点。它为什么没有同步，可以从 Pod 状态或日志里看出来。
  - if: single
    en: Run three members. Or, if one is what you want, give up this protection with `min-replicas-to-write 0`.
    zh: 请运行 3 个成员。如果确实只想要一个，就设置 `min-replicas-to-write 0`，放弃这项写保护。
  - if: single and helm
    en: "In your Helm values that is `{key}redis.config.min-replicas-to-write: 0`."
    zh: "对应的 Helm values 是 `{key}redis.config.min-replicas-to-write: 0`。"
check:
  en: Writes should then succeed.
  zh: 之后写入应恢复正常。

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
  - is: none
    post: |
      What does min-replicas-to-write do in redis-ha?
