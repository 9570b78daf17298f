# yaml-language-server: $schema=../schemas/steps.json
# Redis's password, and the Secret that holds it.

# Members with different passwords cannot replicate, so a plain rolling restart would stall or lose writes.
# Redis 6 and later keep the old password too, which the running pods' probes still send.
apply-password:
  - if: chart
    does: repair
    en: Give the running members the password that is in the Secret now, so that they stay in sync while they restart.
    zh: 把 Secret 里现在的密码下发给正在运行的成员，这样重启过程中主从同步不会中断。
    run: |
      REF='.spec.template.spec.containers[0].env[?(@.name=="AUTH")].valueFrom.secretKeyRef'
      read -r SECRET KEY < <(kubectl -n {ns} get {server_workload} -o jsonpath="{$REF.name} {$REF.key}"; echo)
      for POD in {members}; do
        kubectl -n {ns} get secret "$SECRET" -o jsonpath="{.data.$KEY}" | kubectl -n {ns} exec -i "$POD" -c redis -- sh -c '
          NEW=$(base64 -d) && test -n "$NEW" && {
            {cli} config set masterauth "$NEW"
            {cli} acl setuser default ">$NEW" | grep -x OK || {cli} config set requirepass "$NEW"
          }' || echo "$POD failed"
        kubectl -n {ns} get secret "$SECRET" -o jsonpath="{.data.$KEY}" | kubectl -n {ns} exec -i "$POD" -c sentinel -- sh -c '
          NEW=$(base64 -d) && test -n "$NEW" && {sentinel_cli} sentinel set {group} auth-pass "$NEW"' || echo "$POD failed"
      done | {all_ok}
  - if: chart
    does: repair
    en: Have the members restart, one at a time.
    zh: 让各成员逐个重启。
    run: kubectl -n {ns} rollout restart {server_workload}

show-password-sources:
  - does: look
    en: >-
      Check that Redis and every client take the password from the same Secret and key. Its value must not end in a
      newline.
    zh: 确认 Redis 和所有客户端读取的是同一个 Secret 的同一个键，并且值的末尾没有换行。
    run: >-
      kubectl -n {ns} get pods -o
      custom-columns='POD:.metadata.name,STARTED:.status.startTime,SECRET:..secretKeyRef.name,KEY:..secretKeyRef.key'
