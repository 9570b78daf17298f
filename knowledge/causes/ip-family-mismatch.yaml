# yaml-language-server: $schema=../schemas/causes.json
title:
  en: Redis or HAProxy is set up for an IP family that the cluster does not use
  zh: Redis 或 HAProxy 使用的 IP 协议族与集群不一致
why:
  en: One side uses IPv6 addresses where the other has only IPv4, so the socket cannot be opened or reached.
  zh: 一端使用 IPv6 地址，另一端却只支持 IPv4，套接字因此建立不了或访问不到。
layer: process

signals:
  proxy-cannot-bind:
    line:
      - cannot create listening socket*[:::*
      - cannot create receiving socket (Address family not supported
      - cannot bind socket (Address family not supported
    of: proxy
  cannot-connect:
    line:
      - "Unable to connect to MASTER: Address family not supported"
      - Could not connect to Redis*Address family not supported
  no-ipv6-listener:
    line: Could not create server TCP listening socket ::*
    cleared_by: [Server initialized, Ready to accept connections]
  gave-up:
    line: Failed listening on port
  probe-over-ipv6:
    line: ["probe failed*http://[*]:8888/healthz*refused"]

confirmed: [proxy-cannot-bind, cannot-connect]
likely: [probe-over-ipv6, no-ipv6-listener and gave-up]
explains: [config-invalid, outage]
ask: [pod-nodes, services, helm-values]

fix:
  - if: proxy-cannot-bind and helm
    en: >-
      The nodes have IPv6 turned off. Set `{key}haproxy.IPv6.enabled: false` in your Helm values and upgrade the
      release.
    zh: "节点禁用了 IPv6。请在 Helm values 里设置 `{key}haproxy.IPv6.enabled: false` 后升级 release。"
  - if: proxy-cannot-bind and not helm
    en: The nodes have IPv6 turned off. In `haproxy.cfg`, change each `bind [::]:PORT v4v6` to `bind :PORT`.
    zh: 节点禁用了 IPv6。请把 `haproxy.cfg` 里的每个 `bind [::]:端口 v4v6` 改成 `bind :端口`。
    run: kubectl -n {ns} edit configmap {fn}-configmap
  - use: restart-proxy
    if: proxy-cannot-bind and not helm
  - if: probe-over-ipv6
    en: >-
      The pods have IPv6 addresses and HAProxy listens on IPv4 only. Make it bind `[::]` (in the chart,
      `haproxy.IPv6.enabled: true`).
    zh: "Pod 是 IPv6 地址，而 HAProxy 只监听 IPv4。请让它监听 `[::]`（chart 里是 `haproxy.IPv6.enabled: true`）。"
  - if: cannot-connect
    en: >-
      The master's address is IPv6. Remove `bind 0.0.0.0` from the Redis and Sentinel settings, so that they use both
      families.
    zh: 主节点的地址是 IPv6。请去掉 Redis 和 Sentinel 配置里的 `bind 0.0.0.0`，让它们同时支持两种协议。
  - if: no-ipv6-listener
    en: Take the IPv6 address out of Redis's `bind` setting, or mark it optional with a leading `-`.
    zh: 把 IPv6 地址从 Redis 的 `bind` 配置里去掉，或在前面加 `-` 表示可选。
check:
  use: ready

sources:
  - https://github.com/DandyDeveloper/charts/issues/198
  - https://github.com/DandyDeveloper/charts/issues/98

examples:
  - is: confirmed
    post: >
      argocd-redis-ha-haproxy crashes:

      [ALERT]    (1) : Binding [/usr/local/etc/haproxy/haproxy.cfg:9] for proxy health_check_http_url: cannot create
      receiving socket (Address family not supported by protocol) for [:::8888]
  - is: confirmed
    post: |
      1:S 03 Mar 2025 10:02:11.482 # Unable to connect to MASTER: Address family not supported by protocol
  - is: none
    post: >
      1:M 03 Mar 2025 10:02:11.480 # Warning: Could not create server TCP listening socket ::*:6379: Address family
      not supported by protocol

      1:M 03 Mar 2025 10:02:11.482 * Ready to accept connections tcp
