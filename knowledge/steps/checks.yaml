# yaml-language-server: $schema=../schemas/steps.json
# How to see that a fix worked. Of each list, the first that applies and can be filled is used.

ready:
  - &pods-ready
    does: look
    en: Within a few minutes, the Redis pods should be `Running` with all their containers ready.
    zh: 几分钟后，Redis 的 Pod 都应是 `Running`，且容器全部就绪。
    run: kubectl -n {ns} get pods
  - &pods-ready-in-words
    does: look
    en: Within a few minutes, `kubectl get pods` should show the Redis pods `Running` with all their containers ready.
    zh: 几分钟后，`kubectl get pods` 里 Redis 的 Pod 都应是 `Running`，且容器全部就绪。

cluster-ok:
  - &cluster-ok
    does: look
    en: Within a minute every member should say `cluster_state:ok`.
    zh: 一分钟内，每个节点都应显示 `cluster_state:ok`。
    run: |
      for POD in {members}; do
        kubectl -n {ns} exec "$POD"{in_redis} -- sh -c '{cli} cluster info' | grep -E 'cluster_state|NOAUTH' || echo "$POD failed"
      done | {all_ok}

# For faults of replication. Ready pods prove little there, since a replica without a master can be Ready.
replicas-linked: &linked
  - { <<: *cluster-ok, if: sharded }
  - &each-member
    does: repair
    en: >-
      Within a few minutes, one member should say `role:master` and `OK` (a test write that expires), and any others
      `master_link_status:up`.
    zh: 几分钟后，应只有一个成员显示 `role:master` 和 `OK`（测试写入，会自动过期），其余都是 `master_link_status:up`。
    run: |
      for POD in {members}; do
        kubectl -n {ns} exec "$POD"{in_redis} -- sh -c 'printf "info replication\nset podmedic-check ok ex 60\n" | {cli}' | grep -E '^(role:|master_link_status|OK|NO|MISCONF|OOM)'
      done | awk '1; /^OK/ { ok++ } /^(NO|MISCONF|OOM)|:down/ { bad = 1 } END { exit bad || ok != 1 }'
  - does: look
    en: Within a few minutes, `INFO replication` should show one master with its replicas linked.
    zh: 几分钟后，`INFO replication` 应显示只有一个主节点，从节点都已连上。

writes-work: *linked

client-recovers:
  - &client-recovers
    does: look
    en: The client should no longer get that error.
    zh: 客户端应不再报这个错。

# For faults that can stop a pod, replication or a client: whichever the post shows.
connects:
  - { <<: *cluster-ok, if: replication-broken and sharded }
  - { <<: *each-member, if: replication-broken }
  - { <<: *pods-ready, if: [pod-down, announce-failed] }
  - { <<: *client-recovers, if: client-failing }
  - *pods-ready
  - *pods-ready-in-words

saves:
  - { <<: *pods-ready, if: [server-crashing, server-init-failing] }
  - does: look
    en: Once Redis has saved again, each status should be `ok`.
    zh: 等 Redis 再次保存之后，各项状态都应是 `ok`。
    run: kubectl -n {ns} exec {server}{in_redis} -- sh -c '{cli} info persistence' | grep -E '_status|NOAUTH' | {all_ok}
  - *pods-ready-in-words
