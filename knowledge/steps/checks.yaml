# yaml-language-server: $schema=../schemas/steps.json
# How to see that a fix worked.

# Ready pods prove little: a replica without a master can be Ready. The first of these that can be filled is used.
ready: &healthy
  - does: repair
    en: >-
      Within a few minutes, one member should say `role:master` and `OK` (a test write that expires), and any others
      `master_link_status:up`.
    zh: 几分钟后，应有且只有一个成员显示 `role:master` 和 `OK`（一次会自动过期的测试写入），其余成员都是 `master_link_status:up`。
    run: |
      for POD in {members}; do
        kubectl -n {ns} exec "$POD"{in_redis} -- sh -c 'printf "info replication\nset podmedic-check ok ex 60\n" | {cli}' | grep -E '^(role:|master_link_status|OK|NO|MISCONF|OOM)'
      done
  - does: look
    en: >-
      Within a few minutes every Redis pod should be Ready, `INFO replication` should show one master with its replicas
      linked, and a write should succeed.
    zh: 几分钟后，所有 Redis Pod 都应就绪，`INFO replication` 应显示只有一个主节点且从节点都已连上，写入也应成功。

replicas-linked: *healthy

writes-work: *healthy

cluster-ok:
  - does: look
    en: Within a minute every member should say `cluster_state:ok`.
    zh: 一分钟内，每个节点都应显示 `cluster_state:ok`。
    run: for POD in {members}; do kubectl -n {ns} exec "$POD"{in_redis} -- sh -c '{cli} cluster info' | grep cluster_state; done
