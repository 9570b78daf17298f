# yaml-language-server: $schema=../schemas/steps.json
# Steps that work on Redis's members, their settings and their data.

# ---- Backups. A step that discards looks for the folder backup-POD-* first.

back-up:
  # The sentinel container shares the volume, and stays up while Redis crashes.
  - if: chart
    does: backup
    en: Copy every member's data into the current folder. A member that is down prints an error, which you can ignore.
    zh: 把每个成员的数据备份到当前目录。已经宕掉的成员会报错，可以忽略。
    run: |
      for POD in {members}; do
        kubectl -n {ns} exec "$POD" -c redis -- sh -c '{cli} save'
        kubectl -n {ns} cp -c sentinel "$POD:/data" "backup-$POD-$(date +%s)"
      done
      ls -l backup-{fn}-server-*
  - if: not chart
    does: backup
    en: Copy the data of every member that runs into the current folder. One that is down prints an error.
    zh: 把每个仍在运行的成员的数据备份到当前目录。已经宕掉的成员会报错。
    run: |
      for POD in {members}; do
        DIR=$(kubectl -n {ns} exec "$POD"{in_redis} -- sh -c '{cli} save >&2; {cli} config get dir' | grep ^/) &&
          kubectl -n {ns} cp{in_redis} "$POD:$DIR" "backup-$POD-$(date +%s)"
      done
      ls -l backup-*

back-up-memory:
  - does: backup
    en: Redis cannot save, so its newest data is only in memory. Copy that into the current folder.
    zh: Redis 无法落盘，最新的数据只在内存里。先把它导出到当前目录。
    run: |
      for POD in {members}; do
        kubectl -n {ns} exec "$POD"{in_redis} -- sh -c '{cli} --rdb /dev/stdout | cat' >"backup-$POD-$(date +%s).rdb"
      done
      ls -l backup-*.rdb

# For a Redis with no second container, through which to reach the files while it crashes.
open-volume:
  - if: not chart
    does: backup
    en: Start an idle copy of the pod on the same volume, and copy `/data` from it into the current folder.
    zh: 用同一个卷启动一个空转的 Pod 副本，通过它把 `/data` 备份到当前目录。
    run: |
      NAME=$(kubectl -n {ns} get pod {server} -o jsonpath='{.spec.containers[0].name}')
      kubectl -n {ns} debug {server} --copy-to={server}-rescue --same-node --container="$NAME" -- sleep 3600
      kubectl -n {ns} wait --for=jsonpath='{.status.phase}'=Running pod/{server}-rescue --timeout=3m
      kubectl -n {ns} cp {server}-rescue:/data "backup-{server}-$(date +%s)"

# ---- Restarts

# A StatefulSet does not replace a pod that is not Ready, and with no partition it may recreate the old version.
roll-out:
  - if: chart
    does: repair
    en: Recreate the members that are not Ready, since they do not take the change by themselves. Their claims are kept.
    zh: 未就绪的成员不会自动应用修改，需要重建。PVC 会保留。
    run: |
      kubectl -n {ns} patch {server_workload} -p '{"spec":{"updateStrategy":{"rollingUpdate":{"partition":0}}}}'
      for POD in {members}; do
        kubectl -n {ns} wait --for=condition=Ready "pod/$POD" --timeout=0s || kubectl -n {ns} delete pod "$POD"
      done
      kubectl -n {ns} rollout status {server_workload} --timeout=10m
  - if: not chart
    does: repair
    en: Recreate the failing pods, so that they take the change. Their claims are kept.
    zh: 重建故障 Pod，让修改生效。PVC 会保留。
    run: kubectl -n {ns} delete pod {server_pods} --ignore-not-found

restart-servers:
  - does: repair
    en: Restart the members, one at a time.
    zh: 逐个重启各成员。
    run:
      - kubectl -n {ns} rollout restart {server_workload}
      - kubectl -n {ns} rollout status {server_workload} --timeout=10m

restart-clients:
  - if: kubesphere
    does: repair
    en: Restart the client.
    zh: 重启客户端。
    run: kubectl -n {ns} rollout restart {client_workload}
  - if: argo
    does: repair
    en: Restart Argo CD's server, repo-server and application controller.
    zh: 重启 Argo CD 的 server、repo-server 和 application-controller。
    run: |
      kubectl -n {ns} get deployments,statefulsets -o name | grep -E 'argocd-(server|repo-server|application-controller)$' |
        xargs kubectl -n {ns} rollout restart
  - if: not kubesphere and not argo
    does: note
    en: Restart your applications too, since they read the password only when they start.
    zh: 应用只在启动时读取密码，所以也需要重启。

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
            redis-cli -p 26379 sentinel set {group} auth-pass "$NEW"
          }'
      done
      kubectl -n {ns} patch {server_workload} -p '{"spec":{"updateStrategy":{"rollingUpdate":{"partition":0}}}}'
  - if: chart
    does: repair
    en: Restart the members, one at a time.
    zh: 逐个重启各成员。
    run:
      - kubectl -n {ns} rollout restart {server_workload}
      - kubectl -n {ns} rollout status {server_workload} --timeout=10m

# ---- Last resorts. Put `back-up` before each.

# Scaling to zero would stall, since a StatefulSet does not scale down past members that are not Ready.
cold-start:
  - if: chart
    does: discard
    en: >-
      Recreate all members at once. The first becomes master and overwrites the others, so the command stops if it has
      no backup, or is empty while another member has keys.
    zh: 同时重建所有成员。第一个成员会成为主节点并覆盖其他成员，所以如果它没有备份，或者它是空的而别的成员有数据，命令会中止。
    run: |
      HOLDERS=$(for POD in {members}; do
        kubectl -n {ns} exec "$POD" -c redis -- sh -c '{cli} info keyspace' | grep -q keys= && echo "$POD"
      done)
      case "$HOLDERS" in
        "" | *-server-0*) ls backup-{fn}-server-0-*/dump.rdb && kubectl -n {ns} delete pod {members} ;;
        *) echo "Stopped: the keys are only on" $HOLDERS; false ;;
      esac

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
        kubectl -n {ns} delete pod {server}

# ---- Settings

change-image:
  - does: repair
    en: Put that image in every container that has Redis's.
    zh: 把所有使用 Redis 镜像的容器都换成该镜像。
    set: { name: IMAGE, en: "the image, with its tag", zh: 带 tag 的完整镜像名 }
    run: |
      OLD=$(kubectl -n {ns} get {server_workload} -o jsonpath='{.spec.template.spec.containers[0].image}')
      kubectl -n {ns} get {server_workload} -o json | sed "s|\"image\": \"$OLD\"|\"image\": \"${IMAGE:?}\"|" |
        kubectl -n {ns} replace -f -

edit-config:
  - if: helm
    does: note
    en: Put the same setting under `{key}redis.config` in your Helm values, or the next upgrade will undo it.
    zh: 请把同样的配置写进 Helm values 的 `{key}redis.config`，否则下次升级会被还原。
  - if: chart and not helm
    does: note
    en: Redis's settings are in `redis.conf` in the chart's ConfigMap. Installing it again undoes changes there.
    zh: Redis 的配置在 chart 的 ConfigMap 的 `redis.conf` 里，重新安装会还原其中的修改。
  - if: not chart
    does: note
    en: Put the same setting in Redis's configuration, or the next restart will undo it.
    zh: 请把同样的配置写进 Redis 的配置文件，否则重启后会失效。

keep-in-values:
  - if: installer
    does: note
    en: ks-installer may undo this change when it runs again.
    zh: ks-installer 重新执行时可能会还原这个修改。
  - if: not installer
    does: note
    en: Make the same change in your Helm values or manifests, or the next upgrade will undo it.
    zh: 请在 Helm values 或清单里做同样的修改，否则下次升级会被还原。

show-members:
  - does: look
    en: See each member's role, and how many keys it holds.
    zh: 查看每个成员的角色和键的数量。
    run: |
      for POD in {members}; do
        echo "$POD"
        kubectl -n {ns} exec "$POD"{in_redis} -- sh -c '{cli} info' | grep -E '^(role|connected_slaves|master_host|master_link_status|db[0-9]+):'
      done
