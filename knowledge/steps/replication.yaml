# yaml-language-server: $schema=../schemas/steps.json
# Finding, choosing and rejoining the master. Put `back-up` before each step that discards.

show-members:
  - does: look
    en: See each member's role, and how many keys it holds.
    zh: 查看每个成员的角色和键的数量。
    run: |
      for POD in {members}; do
        echo "$POD"
        kubectl -n {ns} exec "$POD"{in_redis} -- sh -c '{cli} info' | grep -E '^(role|connected_slaves|master_host|master_link_status|db[0-9]+):|NOAUTH'
      done

# Scaling to zero would stall, since a StatefulSet does not scale down past members that are not Ready.
cold-start:
  - if: chart and argo
    does: discard
    en: Recreate all members at once. Their volumes go with the pods, so every member starts empty.
    zh: 同时重建所有成员。它们的卷会随 Pod 一起删除，所以每个成员都会以空库启动。
    run: ls -d backup-{fn}-server-* && kubectl -n {ns} delete pod {members} --timeout=3m
  - if: chart and not argo
    does: discard
    en: >-
      Recreate all members at once. The first becomes master and overwrites the others, so the command stops if it has
      no backup, is empty while another member has keys, or has keys and no lasting volume.
    zh: 同时重建所有成员。第一个成员会成为主节点并覆盖其他成员，所以如果它没有备份，它是空的而别的成员有数据，或者有数据却没有持久卷，命令会中止。
    run: |
      HOLDERS=$(for POD in {members}; do
        kubectl -n {ns} exec "$POD" -c redis -- sh -c '{cli} info keyspace' | sed -n "/keys=/s/.*/$POD/p; /NOAUTH/p"
      done)
      EMPTY_DIR=$(kubectl -n {ns} get pod {fn}-server-0 -o jsonpath='{.spec.volumes[?(@.name=="data")].emptyDir}')
      case "${HOLDERS:+${EMPTY_DIR:+emptyDir }}$HOLDERS" in
        *NOAUTH*) echo "Stopped: a member refuses its own password"; false ;;
        emptyDir*) echo "Stopped: the data is in an emptyDir, and would go with the pods"; false ;;
        "" | *-server-0*) ls backup-{fn}-server-0-*/dump.rdb && kubectl -n {ns} delete pod {members} --timeout=3m ;;
        *) echo "Stopped: the keys are only on" $HOLDERS; false ;;
      esac

reset-sentinels:
  - does: repair
    en: Wait for the members, which retry by themselves, and have the Sentinels forget the addresses that are gone.
    zh: 等各成员自动重试成功，再让 Sentinel 清掉已经失效的地址。
    run: |
      kubectl -n {ns} rollout status {server_workload} --timeout=10m && (for POD in {members}; do
        kubectl -n {ns} exec "$POD" -c sentinel -- sh -c '{sentinel_cli} sentinel reset {group}' | grep -x 1 || exit
      done)

meet-at-present-ips:
  - does: repair
    en: Introduce the members to each other at their present IPs. Slots and data stay as they are.
    zh: 让各节点按现在的 IP 重新握手。槽位和数据都不受影响。
    run: |
      for IP in $(kubectl -n {ns} get pod {members} -o jsonpath='{..status.podIP}'); do
        for POD in {members}; do
          kubectl -n {ns} exec "$POD"{in_redis} -- sh -c '{cli} cluster meet "$0" 6379' "$IP" || echo "$POD failed"
        done
      done | {all_ok}

promote-by-hand:
  - if: not chart
    does: discard
    en: Make one member the master by hand. Those that follow it lose what it lacks.
    zh: 手动把一个成员提升为主节点。跟随它的成员会丢掉它没有的数据。
    set: { name: MASTER_POD, en: the member that the Sentinels name, zh: Sentinel 认定为主节点的那个 Pod }
    run: |
      ls -d backup-"${MASTER_POD:?}"-* &&
        kubectl -n {ns} exec "${MASTER_POD:?}"{in_redis} -- sh -c '{cli} replicaof no one' | {all_ok}

promote-named-master:
  - does: discard
    en: >-
      If that stopped, make the member that the Sentinels name the master, which recreates no pod. The others lose what
      it lacks, so the command stops if it has no backup or no keys.
    zh: 如果上一步中止了，就把 Sentinel 认定的那个成员直接提升为主节点，不重建任何 Pod。其他成员会丢掉它没有的数据，所以它没有备份或没有数据时，命令会中止。
    run: |
      ADDRESS=$(kubectl -n {ns} exec {member} -c sentinel -- sh -c '{sentinel_cli} sentinel get-master-addr-by-name {group}' | head -n 1)
      POD=$(kubectl -n {ns} get services | grep -F " $ADDRESS " | sed -nE 's/^{fn}-announce-([0-9]+) .*/{fn}-server-\1/p' | grep .) &&
        ls backup-"$POD"-*/dump.rdb && kubectl -n {ns} exec "$POD" -c redis -- sh -c '{cli} info keyspace' | grep keys= &&
        kubectl -n {ns} exec "$POD" -c redis -- sh -c '{cli} replicaof no one' | {all_ok}

match-members-to-services:
  - if: helm
    does: repair
    en: Give the chart the present number of members, so that it creates a Service for each.
    zh: 把现在的成员数写进 chart，让它为每个成员创建 Service。
    through:
      redis-ha-values: --set {key}replicas="$(kubectl -n {ns} get {server_workload} -o jsonpath='{.spec.replicas}')"
  - or: true
    does: repair
    en: Go back to as many members as there are announce Services.
    zh: 把成员数改回与 announce Service 的数量一致。
    run: |
      COUNT=$(kubectl -n {ns} get services -o name | grep -c '^service/{fn}-announce-') &&
        kubectl -n {ns} scale {server_workload} --replicas="$COUNT"

restore-member-count:
  - if: chart
    does: repair
    en: Run as many members as the release has announce Services. If one stays down, post its log.
    zh: 把成员数恢复到与 announce Service 的数量一致。如果某个成员起不来，请贴出它的日志。
    run: |
      COUNT=$(kubectl -n {ns} get services -o name | grep -c '^service/{fn}-announce-') &&
        test "$COUNT" -gt "$(kubectl -n {ns} get {server_workload} -o jsonpath='{.spec.replicas}')" &&
        kubectl -n {ns} scale {server_workload} --replicas="$COUNT"

recreate-lone-masters:
  - does: discard
    en: >-
      Recreate each master that has no replicas, so that it joins the one that has. What was written only there is then
      only in the backup. The command stops unless exactly one master has replicas.
    zh: 重建没有从节点的那些主节点，让它们加入带有从节点的那一个。只写到它们上面的数据之后只存在于备份里。带有从节点的主节点不是恰好一个时，命令会中止。
    run: |
      MASTERS=$(for POD in {members}; do
        kubectl -n {ns} exec "$POD"{in_redis} -- sh -c '{cli} info replication' | tr -d '\r' |
          awk -F: -v pod="$POD" '/^role:/ {role = $2} /^connected_slaves:/ && role == "master" {print pod, $2}'
      done)
      test "$(echo "$MASTERS" | grep -c ' [1-9]')" = 1 && (for POD in $(echo "$MASTERS" | sed -n 's/ 0$//p'); do
        ls -d backup-"$POD"-* && kubectl -n {ns} delete pod "$POD" --timeout=3m || exit
      done)

recreate-chosen-master:
  - does: discard
    en: Choose the master whose data you can spare, and recreate it. Repeat until one is left.
    zh: 选出数据可以舍弃的那个主节点并重建它，直到只剩一个主节点。
    set: { name: SPARE_POD, en: that pod's name, zh: 该 Pod 的名称 }
    run: ls -d backup-"${SPARE_POD:?}"-* && kubectl -n {ns} delete pod "${SPARE_POD:?}" --timeout=3m

follow-chosen-master:
  - if: not chart
    does: discard
    en: Point every other member at the real master. Each loses what that one lacks.
    zh: 让其他成员都跟随真正的主节点。它们会丢掉该主节点没有的数据。
    set: { name: MASTER_POD, en: the member with the newest data, zh: 数据最新的那个 Pod }
    run: |
      IP=$(kubectl -n {ns} get pod "${MASTER_POD:?}" -o jsonpath='{.status.podIP}') && ls -d backup-"${MASTER_POD:?}"-* &&
        kubectl -n {ns} exec "${MASTER_POD:?}"{in_redis} -- sh -c '{cli} replicaof no one' | {all_ok} &&
        for POD in {members}; do
          test "$POD" = "${MASTER_POD:?}" && echo OK && continue
          kubectl -n {ns} exec "$POD"{in_redis} -- sh -c '{cli} replicaof "$0" 6379' "$IP" || echo "$POD failed"
        done | {all_ok}
  - if: not chart
    does: note
    en: >-
      Any Sentinels need the new address too (`SENTINEL REMOVE`, then `SENTINEL MONITOR`). Members that announce host
      names or Service addresses do not have this fault.
    zh: 如果有 Sentinel，也要让它们指向新地址（先 `SENTINEL REMOVE`，再 `SENTINEL MONITOR`）。让成员通告主机名或 Service 地址，可以避免再次发生。
