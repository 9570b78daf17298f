# yaml-language-server: $schema=../schemas/causes.json
title:
  en: a Redis member cannot resolve another member's host name
  zh: Redis 成员解析不了其他成员的主机名
why:
  en: >-
    A pod's name resolves only through its StatefulSet's headless Service, in the right namespace, and only while the
    pod is Ready, unless the Service publishes unready pods too.
  zh: Pod 的域名只能通过 StatefulSet 对应的 headless Service 解析，命名空间也要写对；而且除非 Service 同时发布未就绪的 Pod，否则 Pod 就绪之前是解析不到的。
layer: names

signals:
  unresolved:
    line:
      - Failed to resolve hostname '*
      - IP address for *.svc* not found
      - "Could not connect to Redis at *-{n}.*: Name *not"
      - "Unable to connect to MASTER: Name *not"
      - Invalid node address specified*.svc
      - "Invalid IP address or hostname specified*-{n}."
    except: ["*-announce-{n}", hostname '']
    cleared_by: ["sync: Finished with success"]
  refused-at-start:
    line: Can't resolve*instance hostname
  pod-name-in-config:
    line: ">>> 'sentinel *-{n}.*"
  name-in-dns:
    line: ["server can't find *redis*-{n}.*NXDOMAIN", "can't resolve '*redis*-{n}.*"]
  other-names-resolve:
    line: ["^Name: kubernetes.default*", "^{ip} kubernetes.default*"]
  # "No such name" comes back at once. A lookup that stalls Sentinel into TILT got no answer at all.
  lookup-stalls:
    any: tilt-repeated
  dns-suspect:
    any: [dns-pod-down, client-lookup-failed, sentinel-dns-silent, announce-failed]

confirmed: [unresolved and other-names-resolve and not dns-suspect]
likely:
  - unresolved and not dns-suspect and not lookup-stalls
  - refused-at-start and pod-name-in-config and not dns-suspect
  - name-in-dns and redis-down and not dns-suspect
possible: [unresolved, refused-at-start]
explains: [sentinel-tilt, config-invalid, client-address-wrong, outage]

against:
  - if: not other-names-resolve
    en: Cluster DNS that is down, or a Sentinel without `resolve-hostnames yes`, prints the same.
    zh: 集群 DNS 故障，或 Sentinel 没有设置 `resolve-hostnames yes`，也会报同样的错。
ask: [dns-lookup, pods, services, dns-pods]
proof:
  from: dns-lookup
  en: other names resolve
  zh: 其他域名可以正常解析

outline:
  en: Correct the name, or set `publishNotReadyAddresses` on the headless Service.
  zh: 改正域名，或给 headless Service 设置 `publishNotReadyAddresses`。
fix:
  - does: look
    en: Compare the name in the log with `POD.SERVICE.NAMESPACE.svc` as listed here, and correct it where it differs.
    zh: 对照这里列出的信息，检查日志里的域名是否符合 `Pod.Service.命名空间.svc`，不一致就改正。
    run: kubectl -n {ns} get pods -o custom-columns=POD:.metadata.name,SERVICE:.spec.subdomain,NAMESPACE:.metadata.namespace
  - use: publish-unready-pods
  - if: refused-at-start
    use: note-sentinel-hostnames
  - does: note
    en: "Members that announce addresses need no lookups. In Bitnami's chart that is `useHostnames: false`."
    zh: "让成员通告 IP 地址就不再依赖解析，Bitnami 的 chart 对应 `useHostnames: false`。"
check:
  use: connects
lab: The lab's chart has its members announce addresses, not host names.

sources:
  - https://github.com/redis/redis/blob/unstable/src/sentinel.c
  - https://github.com/bitnami/charts/blob/main/bitnami/redis/templates/scripts-configmap.yaml

examples:
  - is: possible
    post: |
      1:X 03 Mar 2025 10:02:11.482 # Failed to resolve hostname 'carts-redis-0.carts-redis.shop.svc.cluster.local'
      1:X 03 Mar 2025 10:02:11.483 # +tilt #tilt mode entered
      1:X 03 Mar 2025 10:02:31.517 # +tilt #tilt mode entered
  - is: confirmed
    post: |
      1:X 03 Mar 2025 10:02:11.482 # Failed to resolve hostname 'carts-redis-0.carts-redis.default.svc.cluster.local'
      $ kubectl -n shop exec carts-redis-1 -- getent hosts kubernetes.default
      10.96.0.1 kubernetes.default.svc.cluster.local
  - is: likely
    post: |
      $ kubectl -n shop logs carts-redis-node-1 -c sentinel
      10:02:11.48 ERROR ==> IP address for carts-redis-node-1.carts-redis-headless.shop.svc.cluster.local not found
  - is: likely
    post: |
      *** FATAL CONFIG FILE ERROR (Redis 7.2.4) ***
      >>> 'sentinel monitor carts carts-redis-0.carts-redis.default.svc.cluster.local 6379 2'
      Can't resolve instance hostname.
  # `times`: Sentinel stalled only once.
  - is: likely
    post: |
      1:X 03 Mar 2025 10:02:11.482 # Failed to resolve hostname 'carts-redis-0.carts-redis.shop.svc.cluster.local'
      1:X 03 Mar 2025 10:02:11.482 # +tilt #tilt mode entered
  - is: none
    post: |
      Could not connect to Redis at shop-redis-ha:26379: Name does not resolve
      Initializing config..
      Ready...
