# yaml-language-server: $schema=../schemas/steps.json
# Repairs of snapshots, append-only files and volumes. Put a backup before each.

reset-one:
  - if: chart and not argo
    does: discard
    en: >-
      Give {server} an empty volume, so that it copies the data again. The command stops unless another member is the
      master. If the new pod stays Pending, delete it once more.
    zh: 给 {server} 换一个空卷，让它重新同步数据。只有另一个成员是主节点时命令才会执行。如果新 Pod 一直 Pending，再删除一次。
    run: |
      for POD in {members}; do
        test "$POD" = {server} || kubectl -n {ns} exec "$POD" -c redis -- sh -c '{cli} role'
      done | grep -x master &&
        kubectl -n {ns} delete pvc data-{server} --wait=false &&
        kubectl -n {ns} delete pod {server} --timeout=3m

truncate-aof:
  - if: chart
    does: discard
    en: >-
      Cut the file off at the damage, and recreate the pod. Writes after that point come back only if another member
      is the master.
    zh: 从损坏的位置截断文件，然后重建 Pod。只有另一个成员是主节点时，截掉的那部分写入才会同步回来。
    run: |
      CUT=$(for POD in {server_pods}; do
        ls -d backup-"$POD"-*/appendonly* >&2 && kubectl -n {ns} exec "$POD" -c sentinel -- sh -c '
          cd /data; FILE=$(ls appendonlydir/*.manifest 2>/dev/null || echo appendonly.aof)
          ! redis-check-aof "$FILE" && echo y | redis-check-aof --fix "$FILE"' >&2 && echo "$POD"
      done)
      test -n "$CUT" && kubectl -n {ns} delete pod $CUT --timeout=3m
  - if: not chart
    does: discard
    en: Cut the file off at the damage, and recreate the pod. Writes after that point are lost.
    zh: 从损坏的位置截断文件，然后重建 Pod。该位置之后的写入会丢失。
    run: |
      ls -d backup-{server}-*/appendonly* && kubectl -n {ns} exec {server}-rescue -- sh -c 'cd "$0" &&
        echo y | {program}-check-aof --fix "$(ls appendonlydir/*.manifest 2>/dev/null || echo appendonly.aof)"' "{data}" &&
        kubectl -n {ns} delete pod {server}-rescue {server} --timeout=3m

set-aof-aside:
  - if: not chart
    does: discard
    en: >-
      Set the append-only files aside, and recreate the pod. Redis starts empty, unless it is a replica. If this
      happens again, the storage is losing writes.
    zh: 移走 AOF 文件，然后重建 Pod。除非它是从节点，否则 Redis 会以空库启动。如果反复出现，说明存储在丢写入。
    run: |
      ls -d backup-{server}-*/appendonlydir &&
        kubectl -n {ns} exec {server}-rescue -- mv "{data}/appendonlydir" "{data}/damaged-$(date +%s)" &&
        kubectl -n {ns} delete pod {server}-rescue {server} --timeout=3m

resync-without-aof:
  - if: chart
    does: discard
    en: >-
      Set the append-only files aside, so that the member copies the data again. The command stops unless another is
      the master.
    zh: 移走 AOF 文件，让该成员重新同步数据。只有另一个成员是主节点时命令才会执行。
    run: |
      for POD in {members}; do
        test "$POD" = {server} || kubectl -n {ns} exec "$POD" -c redis -- sh -c '{cli} role'
      done | grep -x master && ls -d backup-{server}-*/appendonly* &&
        kubectl -n {ns} exec {server} -c sentinel -- sh -c 'cd /data && mv appendonly* "$(mktemp -d damaged-XXXXXX)"' &&
        kubectl -n {ns} delete pod {server} --timeout=3m

remove-temporary-files:
  - does: discard
    en: Remove the temporary files that failed saves left over an hour ago, and save again.
    zh: 删除一小时以前保存失败时残留的临时文件，然后重新保存。
    run: |
      for POD in {members}; do
        grep -qE '^(REDIS|VALKEY)' backup-"$POD"-*.rdb && kubectl -n {ns} exec "$POD"{in_redis} -- sh -c '
          find "$0" -maxdepth 1 -type f -name "temp-*" -mmin +60 -exec rm {} + && {cli} bgsave' "{data}" || echo "$POD failed"
      done | sed 's/^Background saving/OK: &/' | {all_ok}

remount-volumes:
  - does: discard
    en: >-
      Recreate the pods one at a time, so that each volume is mounted afresh. Their claims are kept, but not what they
      could not save, so the command stops at a running Redis that has no backup.
    zh: 逐个重建 Pod，让卷重新挂载。PVC 会保留，但没能落盘的数据不会，所以遇到仍在运行却没有备份的 Redis，命令会中止。
    run: |
      (for POD in {server_pods}; do
        grep -lE '^(REDIS|VALKEY)' backup-"$POD"-*.rdb || ! kubectl -n {ns} exec "$POD"{in_redis} -- {program}-cli ping || exit
        kubectl -n {ns} delete pod "$POD" --timeout=3m && sleep 5 && kubectl -n {ns} wait --for=condition=Ready "pod/$POD" --timeout=3m || exit
      done)

set-damaged-snapshot-aside:
  - if: chart
    does: discard
    en: >-
      On each member whose snapshot fails Redis's own test, set the file aside and recreate the pod. It then copies the
      data from the master. If every member's is damaged, Redis starts empty.
    zh: 对快照校验不通过的每个成员，移走该文件并重建 Pod，它会从主节点重新同步。如果所有成员的快照都坏了，Redis 会以空库启动。
    run: |
      DAMAGED=$(for POD in {members}; do
        ls backup-"$POD"-*/dump.rdb >&2 && kubectl -n {ns} exec "$POD" -c sentinel -- sh -c 'cd /data &&
          case "$(head -c 6 dump.rdb; redis-check-rdb dump.rdb)" in
            VALKEY*"Wrong signature"* | *"RDB format version"*) echo "Not damaged: another version wrote it" >&2; false ;;
            *"RDB ERROR"*) mv dump.rdb "damaged-$(date +%s).rdb" ;;
            *) false ;;
          esac' && echo "$POD"
      done)
      test -n "$DAMAGED" && kubectl -n {ns} delete pod $DAMAGED --timeout=3m
  - if: not chart
    does: discard
    en: >-
      Set the snapshot aside if it fails Redis's own test, and recreate the pod. A replica then copies the data again.
      A master starts empty, and so do its replicas.
    zh: 如果快照校验不通过，移走该文件并重建 Pod。从节点会重新同步；主节点会以空库启动，它的从节点也会随之清空。
    run: |
      ls backup-{server}-*/dump.rdb && kubectl -n {ns} exec {server}-rescue -- sh -c 'cd "$0" &&
        case "$(head -c 6 dump.rdb; {program}-check-rdb dump.rdb)" in
          VALKEY*"Wrong signature"* | *"RDB format version"*) echo "Not damaged: another version wrote it" >&2; false ;;
          *"RDB ERROR"*) mv dump.rdb "damaged-$(date +%s).rdb" ;;
          *) false ;;
        esac' "{data}" && kubectl -n {ns} delete pod {server}-rescue {server} --timeout=3m

# `CLUSTER NODES` has the format of the file.
rewrite-cluster-config:
  - if: not chart
    does: repair
    en: >-
      Write the file again from another member's view of the cluster, and recreate the pod. The command stops unless
      that view has exactly one failed member.
    zh: 根据其他节点记录的集群信息重写这个文件，然后重建 Pod。其中故障的节点不是恰好一个时，命令会中止。
    run: |
      VIEW=$(for POD in {members}; do
        kubectl -n {ns} exec "$POD"{in_redis} -- sh -c '{cli} cluster nodes' | grep connected && break
      done)
      test "$(grep -c ',fail' <<<"$VIEW")" = 1 && ls backup-{server}-*/nodes.conf &&
        sed -E 's/ myself,/ /; s/ (master|slave),fail[^ ]*/ myself,\1/' <<<"$VIEW" |
        kubectl -n {ns} exec -i {server}-rescue -- tee "{data}/nodes.conf" &&
        kubectl -n {ns} delete pod {server}-rescue {server} --timeout=3m
