# yaml-language-server: $schema=../schemas/steps.json
# Changes to the applications that use Redis.

set-client-address:
  - does: repair
    en: Give the client that address.
    zh: 把这个地址配置给客户端。
    set:
      - { name: NAMESPACE, en: the client's namespace, zh: 客户端所在的命名空间 }
      - { name: CLIENT, en: "its workload, such as `deployment/web`", zh: 它的工作负载，例如 `deployment/web` }
      - name: SETTING
        en: "its variable and the address, as `REDIS_HOST=…`"
        zh: 环境变量和地址，形如 `REDIS_HOST=…`
    run: kubectl -n "${NAMESPACE:?}" set env "${CLIENT:?}" "${SETTING:?}"

count-connections:
  # Redis refuses redis-cli too, so this reads the kernel's table, where 18EB is port 6379.
  - does: look
    en: Count the connections by address, to find the client that leaks them. Behind HAProxy, count in its pods.
    zh: 按来源地址统计连接数，找出泄漏连接的客户端。如果前面有 HAProxy，请到它的 Pod 里统计。
    run: |
      for POD in {members}; do kubectl -n {ns} exec "$POD"{in_redis} -- cat /proc/net/tcp; done |
        awk '$2 ~ /:18EB$/ && $4 == "01" {print substr($3, 1, 8)}' | sort | uniq -c | sort -rn | head -n 5 |
        while read -r COUNT IP; do printf '%s %d.%d.%d.%d\n' "$COUNT" "0x${IP:6:2}" "0x${IP:4:2}" "0x${IP:2:2}" "0x${IP:0:2}"; done

restart-leaking-client:
  - does: repair
    en: Restart that client to free its connections. They will pile up again until its pool is fixed.
    zh: 重启该客户端以释放连接。不修正它的连接池，连接还会再次堆积。
    set: { name: CLIENT, en: "its workload, such as `deployment/web`", zh: 它的工作负载，例如 `deployment/web` }
    run: |
      kubectl -n {ns} rollout restart "${CLIENT:?}" &&
        kubectl -n {ns} rollout status "${CLIENT:?}" --timeout=5m

point-client-at-proxy:
  - if: chart
    does: repair
    en: Point the client at the Service {service}, behind which HAProxy picks the master, and not at the headless {fn}.
    zh: 让客户端连接 Service {service}（其后的 HAProxy 只转发到主节点），不要连 headless 的 {fn}。
    set:
      - { name: CLIENT, en: "its workload, such as `deployment/web`", zh: 它的工作负载，例如 `deployment/web` }
      - { name: VARIABLE, en: the variable that holds Redis's host, zh: 存放 Redis 主机名的环境变量名 }
    run: |
      kubectl -n {ns} get service {service} &&
        kubectl -n {ns} set env "${CLIENT:?}" "${VARIABLE:?}={service}"
