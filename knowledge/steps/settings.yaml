# yaml-language-server: $schema=../schemas/steps.json
# Redis's and HAProxy's settings, and where to keep a change so that it lasts.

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
  - &installer-note
    if: installer
    does: note
    en: ks-installer may undo this change when it runs again.
    zh: ks-installer 重新执行时可能会还原这个修改。
  - if: not installer
    does: note
    en: Make the same change in your Helm values or manifests, or the next upgrade will undo it.
    zh: 请在 Helm values 或清单里做同样的修改，否则下次升级会被还原。

installer-may-undo:
  - *installer-note

ignore-kernel-warning:
  - if: chart
    does: discard
    en: Tell Redis to start anyway. Its snapshots may then be corrupt.
    zh: 让 Redis 忽略这项检测。之后生成的快照有可能是损坏的。
    run: |
      ls -d backup-{server}-* && kubectl -n {ns} get configmap {fn}-configmap -o json |
        sed -E '/^ *"redis.conf": /s/"(,?)$/\\nignore-warnings ARM64-COW-BUG\\n"\1/' | kubectl -n {ns} replace -f - &&
        kubectl -n {ns} delete pod {server} --timeout=3m

end-proxy-config-with-newline:
  - if: chart
    does: repair
    en: End `haproxy.cfg` with a newline, as HAProxy 2.3 and later require.
    zh: 给 `haproxy.cfg` 末尾补上换行，HAProxy 2.3 起有这个要求。
    run: |
      kubectl -n {ns} get configmap {fn}-configmap -o json |
        sed -E '/^ *"haproxy.cfg": /s/"(,?)$/\\n"\1/' | kubectl -n {ns} replace -f -
    through:
      manifest: haproxy.cfg

allow-sentinel-hostnames:
  - if: chart
    does: repair
    en: Let Sentinel accept a host name, which from 6.2 takes `resolve-hostnames`. The name must resolve when it starts.
    zh: 允许 Sentinel 使用主机名（6.2 起需要 `resolve-hostnames`）。启动时该名称必须能解析。
    run: |
      kubectl -n {ns} get configmap {fn}-configmap -o json |
        sed -E '/^ *"sentinel.conf": /s/"(,?)$/\\nsentinel resolve-hostnames yes\\n"\1/' | kubectl -n {ns} replace -f -
    through:
      redis-ha-values: --set {key}sentinel.resolveHostnames=true
      manifest: sentinel.conf

correct-config-line:
  - if: chart
    does: repair
    en: >-
      Correct the line that the log names. It may be misspelt, or be a setting that this version does not have, which
      you can replace with `#`.
    zh: 改正日志指出的那一行。它可能是拼写错误；如果是当前版本不支持的配置项，可以替换成 `#`。
    set:
      - { name: WRONG, en: the word that is wrong, zh: 写错的那个词 }
      - { name: RIGHT, en: what it should be, zh: 正确的内容 }
    run: |
      CONFIG=$(kubectl -n {ns} get configmap {fn}-configmap -o json) &&
        printf '%s\n' "${CONFIG//"${WRONG:?}"/"${RIGHT:?}"}" | kubectl -n {ns} replace -f -
    through:
      # Without values Helm would reset them all, so a failure to read them prints what is not YAML.
      redis-ha-values: >-
        --description "${WRONG:?} to ${RIGHT:?}" --reset-values
        -f <(OLD=$(helm -n {ns} get values {release} -o yaml) && echo "${OLD//"$WRONG"/"$RIGHT"}" || echo '[')
      manifest: "*.conf"
  - if: not chart
    does: repair
    en: >-
      Correct the line that the log names. It may be misspelt, or be a setting that this version does not have, which
      you can replace with `#`.
    zh: 改正日志指出的那一行。它可能是拼写错误；如果是当前版本不支持的配置项，可以替换成 `#`。
    set:
      - { name: CONFIGMAP, en: the ConfigMap that holds the file, zh: 存放该配置的 ConfigMap 名称 }
      - { name: WRONG, en: the word that is wrong, zh: 写错的那个词 }
      - { name: RIGHT, en: what it should be, zh: 正确的内容 }
    run: |
      CONFIG=$(kubectl -n {ns} get configmap "${CONFIGMAP:?}" -o json) &&
        printf '%s\n' "${CONFIG//"${WRONG:?}"/"${RIGHT:?}"}" | kubectl -n {ns} replace -f -
    through:
      manifest: "*.conf"

note-sentinel-hostnames:
  - does: note
    en: Sentinel 6.2 and later accept a host name only with `sentinel resolve-hostnames yes` in their configuration.
    zh: Sentinel 6.2 起，配置里必须有 `sentinel resolve-hostnames yes` 才能使用主机名。

allow-overcommit:
  - does: look
    on: node
    en: Read the setting, and the free memory. Do not restart Redis while it cannot save.
    zh: 查看当前设置和剩余内存。Redis 无法落盘期间不要重启它。
    run: sysctl vm.overcommit_memory; free -m
  - does: repair
    on: every-node
    en: Allow overcommit, now and after a reboot. Redis retries the save by itself.
    zh: 允许 overcommit，立即生效并在重启后保持。Redis 会自动重试保存。
    run: echo 'vm.overcommit_memory = 1' >/etc/sysctl.d/99-redis.conf && sysctl -w vm.overcommit_memory=1
  - does: note
    en: If it was 1 already, the node really is short of memory.
    zh: 如果它本来就是 1，说明节点的内存确实不够了。

limit-proxy-connections:
  - does: repair
    en: Limit HAProxy to 4096 connections, in place of any limit that it has now. Open connections will drop.
    zh: 把 HAProxy 的连接数上限设为 4096，并去掉原有的 `maxconn`。现有连接会中断。
    run: |
      kubectl -n {ns} get configmap {fn}-configmap -o json |
        sed -E -e '/^ *"haproxy.cfg":/s/maxconn [0-9]+//g' -e 's/^ *"haproxy.cfg": "/&global\\n  maxconn 4096\\n/' |
        kubectl -n {ns} replace -f - && kubectl -n {ns} delete {proxies} --timeout=3m
    through:
      redis-ha-values: --set {key}haproxy.extraConfig=$'global\n  maxconn 4096'
      manifest: haproxy.cfg

raise-proxy-timeouts:
  - if: chart
    does: repair
    en: Raise HAProxy's time-outs for idle connections to a day.
    zh: 把 HAProxy 空闲连接的超时时间调到一天。
    run: |
      kubectl -n {ns} get configmap {fn}-configmap -o json |
        sed -E 's/(timeout (client|server|tunnel)) +[0-9]+[a-z]*/\1 24h/g' |
        kubectl -n {ns} replace -f - && kubectl -n {ns} delete {proxies} --timeout=3m
    through:
      redis-ha-values: --set={key}haproxy.timeout.{client,server,tunnel}=24h
      manifest: haproxy.cfg

raise-maxclients:
  - does: repair
    en: If the load is real, allow more connections.
    zh: 如果确实需要这么多连接，调大连接数上限。
    set: &maxclients { name: MAXCLIENTS, en: "the new limit, such as `20000`", zh: 新的上限，例如 `20000` }
    run: |
      for POD in {members}; do
        kubectl -n {ns} exec "$POD"{in_redis} -- sh -c '{cli} config set maxclients "$0"' "${MAXCLIENTS:?}" || echo "$POD failed"
      done | {all_ok}
  - if: chart
    does: repair
    en: Give new pods the same setting.
    zh: 让以后重建的 Pod 也使用这个配置。
    set: *maxclients
    run: |
      kubectl -n {ns} get configmap {fn}-configmap -o json |
        sed -E '/^ *"redis.conf": /s/"(,?)$/\\nmaxclients '"${MAXCLIENTS:?}"'\\n"\1/' | kubectl -n {ns} replace -f -
    through:
      redis-ha-values: --set-string {key}redis.config.maxclients="${MAXCLIENTS:?}"
      manifest: redis.conf

raise-maxmemory:
  - does: repair
    en: Raise `maxmemory` on every member, which needs no restart. Keep it well below the container's memory limit.
    zh: 调大每个成员的 `maxmemory`，不需要重启。新值要明显低于容器的内存上限。
    set: { name: MAXMEMORY, en: "the new limit, such as `2gb`", zh: 新的上限，例如 `2gb` }
    run: |
      for POD in {members}; do
        kubectl -n {ns} exec "$POD"{in_redis} -- sh -c '{cli} config set maxmemory "$0"' "${MAXMEMORY:?}" || echo "$POD failed"
      done | {all_ok}
  - if: chart
    does: repair
    en: Give new pods the same setting.
    zh: 让以后重建的 Pod 也使用这个配置。
    set: { name: MAXMEMORY, en: "the new limit, such as `2gb`", zh: 新的上限，例如 `2gb` }
    run: |
      kubectl -n {ns} get configmap {fn}-configmap -o json |
        sed -E '/^ *"redis.conf": /s/"(,?)$/\\nmaxmemory '"${MAXMEMORY:?}"'\\n"\1/' | kubectl -n {ns} replace -f -
    through:
      redis-ha-values: --set-string {key}redis.config.maxmemory="${MAXMEMORY:?}"
      manifest: redis.conf

evict-any-key:
  - does: discard
    en: Only if every key can be rebuilt, let Redis evict the least recently used.
    zh: 仅当所有键都可以重建时，才可以允许 Redis 淘汰最久未使用的键。
    run: |
      for POD in {members}; do
        ls -d backup-"$POD"-* >&2 && kubectl -n {ns} exec "$POD"{in_redis} -- sh -c '{cli} config set maxmemory-policy allkeys-lru' || echo "$POD failed"
      done | {all_ok}

allow-writes-without-replicas:
  - does: repair
    en: If one member is what you want, let it take writes alone. They then exist on that member only.
    zh: 如果确实只想要一个成员，就允许它单独接受写入。此后数据只有这一份。
    run: |
      for POD in {members}; do
        kubectl -n {ns} exec "$POD"{in_redis} -- sh -c '{cli} config set min-replicas-to-write 0' || echo "$POD failed"
      done | {all_ok}
  - if: chart
    does: repair
    en: Give new pods the same setting.
    zh: 让以后重建的 Pod 也使用这个配置。
    run: |
      kubectl -n {ns} get configmap {fn}-configmap -o json |
        sed -E '/^ *"redis.conf": /s/"(,?)$/\\nmin-replicas-to-write 0\\n"\1/' | kubectl -n {ns} replace -f -
    through:
      redis-ha-values: --set {key}redis.config.min-replicas-to-write=0
      manifest: redis.conf

relax-probes:
  - &relax-probes
    if: not only-proxy-probed
    does: repair
    en: Give each probe 20 seconds to answer, and 10 tries.
    zh: 把每个探针的超时调到 20 秒，失败阈值调到 10 次。
    run: |
      kubectl -n {ns} get {workload} -o json |
        sed -E 's/("timeoutSeconds": )1?[0-9](,?)$/\120\2/; s/("failureThreshold": )[0-9](,?)$/\110\2/' |
        kubectl -n {ns} replace -f -
    through:
      redis-ha-values: --set={key}{redis,sentinel}.{liveness,readiness,startup}Probe.{timeoutSeconds=20,failureThreshold=10}
      manifest: timeoutSeconds, failureThreshold
  # No chart sets these for HAProxy, so no upgrade takes them back.
  - { <<: *relax-probes, if: only-proxy-probed, through: {} }

turn-off-protected-mode:
  - if: chart
    does: repair
    en: Turn protected mode off for new pods, unless a Service here is open to the outside.
    zh: 为之后创建的 Pod 关闭保护模式；如果这里有对外暴露的 Service 则不会关闭。
    run: |
      ! kubectl -n {ns} get services | grep -E '(NodePort|LoadBalancer) .*6379' &&
        kubectl -n {ns} get configmap {fn}-configmap -o json |
        sed -E '/^ *"redis.conf": /s/"(,?)$/\\nprotected-mode no\\n"\1/' | kubectl -n {ns} replace -f -
    through:
      redis-ha-values: >-
        --set {key}redis.config.protected-mode=$(kubectl -n {ns} get services | grep -qE '(NodePort|LoadBalancer) .*6379' && echo yes || echo no)
      manifest: redis.conf
  - does: repair
    en: >-
      Turn protected mode off on the running members. Every pod that can reach Redis may then use it, so the command
      stops if a Service here is open to the outside.
    zh: 在运行中的成员上关闭保护模式。之后能访问到 Redis 的 Pod 都可以使用它，所以如果这里有对外暴露的 Service，命令会中止。
    run: |
      ! kubectl -n {ns} get services | grep -E '(NodePort|LoadBalancer) .*6379' && for POD in {members}; do
        kubectl -n {ns} exec "$POD"{in_redis} -- sh -c '{cli} config set protected-mode no' || echo "$POD failed"
      done | {all_ok}

raise-sync-limits:
  - does: repair
    en: Give a sync more room and time on every member. The master may then use up to 1 GB more for each replica.
    zh: 在每个成员上给同步留出更多缓冲和时间。之后主节点最多会为每个从节点多占用 1 GB 内存。
    run: |
      for POD in {members}; do
        kubectl -n {ns} exec "$POD"{in_redis} -- sh -c '
          {cli} config set client-output-buffer-limit "slave 1073741824 536870912 120"
          {cli} config set repl-backlog-size 64mb
          {cli} config set repl-timeout 300' || echo "$POD failed"
      done | {all_ok}
  - if: chart
    does: repair
    en: Give new pods the same setting.
    zh: 让以后重建的 Pod 也使用这个配置。
    run: |
      kubectl -n {ns} get configmap {fn}-configmap -o json |
        sed -E '/^ *"redis.conf": /s/"(,?)$/\\nclient-output-buffer-limit slave 1gb 512mb 120\\nrepl-backlog-size 64mb\\nrepl-timeout 300\\n"\1/' | kubectl -n {ns} replace -f -
    through:
      redis-ha-values: >-
        --set={key}redis.config.{client-output-buffer-limit='slave 1gb 512mb 120',repl-backlog-size=64mb,repl-timeout=300}
      manifest: redis.conf

turn-on-tls-replication:
  - if: helm
    does: repair
    en: Have replicas and Sentinels use TLS too. `tlsPort` must be set under both `{key}redis` and `{key}sentinel`.
    zh: 让从节点和 Sentinel 也使用 TLS。`{key}redis` 和 `{key}sentinel` 下都必须设置 `tlsPort`。
    through:
      redis-ha-values: --set={key}{redis,sentinel}.tlsReplication=true

use-plain-locale:
  - does: repair
    en: Use the locale that every image has. If `redis.conf` sets `locale-collate`, remove that too.
    zh: 改用所有镜像都有的 locale。如果 `redis.conf` 里设置了 `locale-collate`，也请删掉。
    run: kubectl -n {ns} set env {server_workload} LC_ALL=C
    through: { manifest: LC_ALL }
