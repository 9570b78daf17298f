# yaml-language-server: $schema=../schemas/causes.json
title:
  en: the announce Services of redis-ha are missing
  zh: redis-ha 的 announce Service 不存在
why:
  en: Each member needs its own `announce-N` Service, and the init script exits when it cannot resolve it. The install
    should have created them; there is nothing to start by hand.
  zh: 每个成员都需要一个对应的 `announce-N` Service，初始化脚本解析不到就会退出。它们本应在安装时自动创建，不需要手动运行。
layer: names

signals:
  # The release's own Service is listed, and no announce Service.
  none-listed:
    missing: services
    cell: "{fn}-announce-*"
    beside: "{fn}"
  member-in-init:
    row: pods
    of: server
    name: "*-server-{ordinal}"
    status: Init:*
    min_restarts: 1
  waited-for:
    line: Could not resolve the announce * for *-announce-{ordinal}
  # `{ordinal}` comes from the signal that is named before this one in a condition.
  that-one-unlisted:
    missing: services
    cell: "{fn}-announce-{ordinal}"
    beside: "{fn}"
  one-missing:
    any: [member-in-init and that-one-unlisted, waited-for and that-one-unlisted]
  not-found:
    line: services "*-announce-{n}" not found
  scaled-up:
    any: extra-member and not none-listed
  said-absent:
    any: said-no-announce-service
  no-services:
    any: no-service-listed

confirmed:
  - announce-failed and not-found
  - announce-failed and none-listed and not proxy-up and not sentinel-dns-silent
  - announce-failed and one-missing and not none-listed
  - proxy-checks-refused and none-listed and not sentinel-dns-silent
likely:
  - announce-failed and none-listed
  - server-init-failing and none-listed
  - proxy-init-failing and none-listed
  - one-missing
  - announce-failed and no-services
  - server-init-failing and not-found
  - announce-failed and said-absent and not sentinel-dns-silent
  - server-init-failing and said-absent and not sentinel-dns-silent
  - announce-failed and extra-member and scaled-by-hand
possible: [announce-failed, announce-waiting]
never: [announce-listed and not one-missing and not extra-member]
explains: [outage]

remarks:
  - if: scaled-up
    en: "A member added with `kubectl scale` has no Service: only the chart's `replicas` value creates one."
    zh: 用 `kubectl scale` 加出来的成员没有 Service：只有 chart 的 `replicas` 才会创建它。
  - if: none-listed and proxy-checks-refused
    en: HAProxy and the members that run also reach each other through these Services.
    zh: HAProxy 和运行中的成员也是通过这些 Service 互相访问的。
  - if: none-listed
    en: Your Service list has {fn}, but no `{fn}-announce-*`.
    zh: 你贴的 Service 列表里有 {fn}，却没有任何 `{fn}-announce-*`。
against:
  - if: proxy-up and none-listed and not proxy-checks-refused
    en: "Against this: HAProxy is Running, and it starts only if those names resolve."
    zh: 有一点对不上：HAProxy 要解析到这些名称才能启动，而它现在是 Running。
  - if: sentinel-dns-silent
    en: "Against this: `Try again` means that DNS gave no answer at all."
    zh: 有一点对不上：`Try again` 表示 DNS 根本没有应答。
ask: [services, haproxy-init-log, installer-log, dns-lookup]
proof:
  from: haproxy-init-log
  en: HAProxy's init log has no Service address for the announce names either
  zh: HAProxy 的初始化日志里也没有解析出 Service 的地址

outline:
  en: Create the Services again from the release's own manifest, and then recreate the HAProxy pods.
  zh: 用这个 release 自带的清单重新创建这些 Service，然后重建 HAProxy Pod。
fix:
  - if: scaled-up
    use: match-members-to-services
  - if: scaled-up
    use: roll-out
  - if: scaled-up and helm
    use: roll-out-proxy
  - if:
      [
        not scaled-up and server-started,
        not scaled-up and not server-waiting,
        not scaled-up and later-server-init-failing,
      ]
    use: restore-announce-addresses
  - if: not scaled-up
    use: reapply-services
  - if: not scaled-up
    use: restart-proxy
  - if: not scaled-up
    use: reset-sentinels
check:
  use: ready

sources:
  - https://github.com/DandyDeveloper/charts/blob/master/charts/redis-ha/templates/redis-ha-announce-service.yaml
  - https://github.com/DandyDeveloper/charts/blob/master/charts/redis-ha/templates/_configs.tpl

examples:
  - is: confirmed
    post: |
      NAME TYPE CLUSTER-IP EXTERNAL-IP PORT(S) AGE
      shop-redis-ha ClusterIP None <none> 6379/TCP,26379/TCP 2h
      Could not connect to Redis at shop-redis-ha:26379: Name does not resolve
      /readonly-config/init.sh: line 84: Could not resolve the announce ip for this pod: not found
  - is: confirmed
    post: |
      Error: Could not resolve the announce address for this pod
      $ kubectl -n argocd get svc argocd-redis-ha-announce-0
      Error from server (NotFound): services "argocd-redis-ha-announce-0" not found
  - is: likely
    post: |
      $ kubectl -n cache get pods
      shop-redis-ha-server-3 0/3 Init:CrashLoopBackOff 6 11m
      $ kubectl -n cache get svc | grep redis
      shop-redis-ha ClusterIP None <none> 6379/TCP,26379/TCP 2h
      shop-redis-ha-announce-0 ClusterIP 10.96.7.20 <none> 6379/TCP,26379/TCP 2h
      shop-redis-ha-announce-1 ClusterIP 10.96.7.21 <none> 6379/TCP,26379/TCP 2h
      shop-redis-ha-announce-2 ClusterIP 10.96.7.22 <none> 6379/TCP,26379/TCP 2h
  - is: confirmed
    post: |
      [WARNING] (8) : Server bk_redis_master/R1 is DOWN, reason: Layer4 timeout, check duration: 1001ms.
      $ kubectl -n cache get services
      NAME TYPE CLUSTER-IP EXTERNAL-IP PORT(S) AGE
      shop-redis-ha ClusterIP None <none> 6379/TCP,26379/TCP 2h
      shop-redis-ha-haproxy ClusterIP 10.96.7.9 <none> 6379/TCP 2h
  - is: possible
    post: |
      $ kubectl -n cache get svc | grep -v announce
      shop-redis-ha ClusterIP None <none> 6379/TCP,26379/TCP 2h
      /readonly-config/init.sh: line 84: Could not resolve the announce ip for this pod: not found
  - is: likely
    post: |
      Error: Could not resolve the announce address for this pod
      $ kubectl -n cache get svc
      No resources found in cache namespace.
  # `after`: the empty list is not one of Services.
  - is: possible
    post: |
      Error: Could not resolve the announce address for this pod
      $ kubectl -n cache get pvc
      No resources found in cache namespace.
  - is: none
    post: |
      NAME TYPE CLUSTER-IP EXTERNAL-IP PORT(S) AGE
      shop-redis-ha ClusterIP None <none> 6379/TCP,26379/TCP 2h
      shop-redis-ha-announce-0 ClusterIP 10.96.7.20 <none> 6379/TCP,26379/TCP 2h
      shop-redis-ha-announce-1 ClusterIP 10.96.7.21 <none> 6379/TCP,26379/TCP 2h
      shop-redis-ha-announce-2 ClusterIP 10.96.7.22 <none> 6379/TCP,26379/TCP 2h
      /readonly-config/init.sh: line 84: Could not resolve the announce ip for this pod: not found
  # `min_restarts`: the pod has not run its init script yet.
  - is: none
    post: |
      $ kubectl -n cache get pods
      NAME READY STATUS RESTARTS AGE
      shop-redis-ha-server-2 0/3 Init:0/1 0 9m
      $ kubectl -n cache get svc
      shop-redis-ha ClusterIP None <none> 6379/TCP,26379/TCP 2h
      shop-redis-ha-announce-0 ClusterIP 10.96.7.20 <none> 6379/TCP,26379/TCP 2h
      shop-redis-ha-announce-1 ClusterIP 10.96.7.21 <none> 6379/TCP,26379/TCP 2h
