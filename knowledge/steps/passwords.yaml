# yaml-language-server: $schema=../schemas/steps.json
# Redis's password, and the Secret that holds it.

# Members with different passwords cannot replicate, so a plain rolling restart would stall or lose writes.
# Redis 6 and later keep the old password too, which the running pods' probes still send.
# The init script drops a newline at the end of the password, and the probes and clients send it. A container that has
# restarted may have a newer password than its Redis, so the one in force is read from the configuration.
apply-password:
  - if: chart
    does: repair
    en: >-
      Remove any newline from the end of the password in the Secret. Give that password to the running members, so that
      they stay in sync while they restart.
    zh: 去掉 Secret 里密码末尾的换行（如果有），再把这个密码下发给正在运行的成员，这样重启过程中主从同步不会中断。
    run: |
      REF='.spec.template.spec.containers[0].env[?(@.name=="AUTH")].valueFrom.secretKeyRef'
      read -r SECRET KEY < <(kubectl -n {ns} get {server_workload} -o jsonpath="{$REF.name} {$REF.key}"; echo)
      NEW=$(kubectl -n {ns} get secret "$SECRET" -o jsonpath="{.data.$KEY}" | base64 -d | tr -d '\r\n' | grep .) &&
        kubectl -n {ns} patch secret "$SECRET" -p "data: {$KEY: '$(printf %s "$NEW" | base64 | tr -d '\n')'}" &&
        for POD in {members}; do
          printf %s "$NEW" | kubectl -n {ns} exec -i "$POD" -c redis -- sh -c '
            NEW=$(cat); AUTH=$(grep -m1 ^requirepass /data/conf/redis.conf | cut -c13- | tr -d \")
            {cli} config set masterauth "$NEW"
            {cli} acl setuser default ">$NEW" | grep -x OK || {cli} config set requirepass "$NEW"' || echo "$POD failed"
          printf %s "$NEW" | kubectl -n {ns} exec -i "$POD" -c sentinel -- sh -c '
            NEW=$(cat); {sentinel_cli} sentinel set {group} auth-pass "$NEW"
          ' || echo "$POD failed"
        done | {all_ok}
  - if: chart
    does: repair
    en: Have the members restart, one at a time.
    zh: 让各成员逐个重启。
    run: kubectl -n {ns} rollout restart {server_workload}

set-master-password:
  - if: not chart
    does: repair
    en: Give {server} the master's password. Put it in its configuration too, as `masterauth`, or a restart will undo it.
    zh: 把主节点的密码告诉 {server}。请同时写进它的配置（`masterauth`），否则重启后会失效。
    set: { name: MASTER_PASSWORD, en: the master's `requirepass`, zh: 主节点的 `requirepass` }
    run: |
      printf %s "${MASTER_PASSWORD:?}" |
        kubectl -n {ns} exec -i {server}{in_redis} -- sh -c '{cli} -x config set masterauth' | {all_ok}

show-password-sources:
  - does: look
    en: >-
      Check that Redis and every client take the password from the same Secret and key. Its value must not end in a
      newline.
    zh: 确认 Redis 和所有客户端读取的是同一个 Secret 的同一个键，并且值的末尾没有换行。
    run: >-
      kubectl -n {ns} get pods -o
      custom-columns='POD:.metadata.name,STARTED:.status.startTime,SECRET:..secretKeyRef.name,KEY:..secretKeyRef.key'
