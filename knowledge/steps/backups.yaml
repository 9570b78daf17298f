# yaml-language-server: $schema=../schemas/steps.json
# Copies of Redis's data. A step that discards looks for backup-POD-* first.

back-up:
  # The sentinel container shares the volume, and stays up while Redis crashes.
  - if: chart
    does: backup
    en: Copy every member's data into the current folder. A member that is down prints an error, which you can ignore.
    zh: 把每个成员的数据备份到当前目录。已经宕掉的成员会报错，可以忽略。
    run: |
      UNSAVED=; for POD in {members}; do
        kubectl -n {ns} exec "$POD" -c redis -- sh -c '{cli} save' | grep -E '^(NOAUTH|ERR)' && UNSAVED=$POD && continue
        kubectl -n {ns} cp -c sentinel "$POD:/data" "backup-$POD-$(date +%s)"
      done
      ls -l backup-{fn}-server-* && test -z "$UNSAVED"
  - if: not chart
    does: backup
    en: Copy the data of every member that runs into the current folder. One that is down prints an error. The copy can
      hold the password.
    zh: 把每个仍在运行的成员的数据备份到当前目录。已经宕掉的成员会报错。备份里可能含有密码。
    run: |
      UNSAVED=; for POD in {members}; do
        ANSWER=$(kubectl -n {ns} exec "$POD"{in_redis} -- sh -c '{cli} save; {cli} config get dir') || continue
        grep -E '^(NOAUTH|ERR)' <<<"$ANSWER" && UNSAVED=$POD && continue
        kubectl -n {ns} cp{in_redis} "$POD:$(grep ^/ <<<"$ANSWER")" "backup-$POD-$(date +%s)"
      done
      ls -l backup-* && test -z "$UNSAVED"

back-up-memory:
  - does: backup
    en: A restart loses whatever Redis could not save, so copy each running member's memory into the current folder.
    zh: 没能落盘的数据一重启就会丢，先把每个运行中的成员内存里的数据导出到当前目录。
    run: |
      (for POD in {members}; do
        FILE=backup-$POD-$(date +%s).rdb
        kubectl -n {ns} exec "$POD"{in_redis} -- sh -c '{cli} --rdb /dev/stdout | cat' >"$FILE" || continue
        grep -lE '^(REDIS|VALKEY)' "$FILE" || exit
      done) && ls -l backup-*.rdb

# For a Redis with no second container, through which to reach the files while it crashes.
open-volume:
  # kubectl's default profile is refused under PodSecurity, and its old one keeps the liveness probe.
  - if: not chart
    does: backup
    en: Start an idle copy of the pod on the same volume, and copy the data from it into the current folder.
    zh: 用同一个卷启动一个不运行 Redis 的临时 Pod，通过它把数据备份到当前目录。
    run: |
      NAME=$(kubectl -n {ns} get pod {server} -o jsonpath='{.spec.containers[0].name}') &&
        kubectl -n {ns} debug {server} --copy-to={server}-rescue --profile=baseline --same-node --container="$NAME" -- sleep 3600 &&
        kubectl -n {ns} wait --for=jsonpath='{.status.phase}'=Running pod/{server}-rescue --timeout=3m &&
        kubectl -n {ns} cp "{server}-rescue:{data}" "backup-{server}-$(date +%s)"
