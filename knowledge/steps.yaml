# yaml-language-server: $schema=./schemas/steps.json
# Steps that several causes share, named in a fix by `use`.

restart-proxy:
  - if: has-proxy
    en: Recreate the HAProxy pods, which look up the members' addresses only when they start. Open connections will drop.
    zh: 重建 HAProxy Pod（它只在启动时解析成员地址），现有连接会中断。
    run: kubectl -n {ns} delete {proxies}

cold-start:
  - if: chart
    destroys: true
    en: As a last resort, stop all members and start them again. The first becomes master and overwrites the others' data.
    zh: 实在不行，把所有成员停掉再启动。第一个成员会成为主节点，并覆盖其他成员的数据。
    run:
      - kubectl -n {ns} scale statefulset {fn}-server --replicas=0
      - kubectl -n {ns} wait --for=delete pod/{fn}-server-0 --timeout=5m
      - kubectl -n {ns} scale statefulset {fn}-server --replicas=3

reset-one:
  - if: chart and not argo
    destroys: true
    en: Only while another member is a healthy master, give this one an empty volume. It will copy the data again.
    zh: 仅当另一个成员是健康的主节点时，才可以给这个成员换一个空卷，它会重新同步数据。
    run:
      - kubectl -n {ns} delete pvc data-{server} --wait=false
      - kubectl -n {ns} delete pod {server}

installer-may-undo:
  - if: installer
    en: ks-installer may undo this edit when it runs again.
    zh: ks-installer 重新执行时可能会还原这个修改。

ready:
  - en: Within a few minutes every Redis pod should be Running and fully Ready.
    zh: 几分钟后，所有 Redis Pod 都应为 Running 且全部就绪。
    run: kubectl -n {ns} get pods

edit-config:
  - if: helm
    en: Redis's settings go under `{key}redis.config` in your Helm values.
    zh: Redis 的配置写在 Helm values 的 `{key}redis.config` 下。
  - if: chart and not helm
    en: Redis's settings are in `redis.conf` in this ConfigMap. They apply once the server pods are recreated.
    zh: Redis 的配置在这个 ConfigMap 的 `redis.conf` 里，重建 server Pod 后生效。
    run: kubectl -n {ns} edit configmap {fn}-configmap

replicas-linked:
  - if: chart
    en: One member should then say `role:master`, and the others `master_link_status:up`.
    zh: 之后应有一个成员是 `role:master`，其余都是 `master_link_status:up`。
    run: for n in 0 1 2; do kubectl -n {ns} exec {fn}-server-$n -c redis -- sh -c 'redis-cli ${AUTH:+-a "$AUTH"} info
      replication' | grep -E '^role|link_status'; done
  - en: "`INFO replication` should then show one master, and `master_link_status:up` on each replica."
    zh: 之后 `INFO replication` 应显示只有一个主节点，各从节点都是 `master_link_status:up`。

writes-work:
  - en: Writes should then succeed, with no new errors in Redis's log.
    zh: 之后写入应恢复正常，Redis 日志里也不再有新的报错。
