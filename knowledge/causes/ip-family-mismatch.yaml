# yaml-language-server: $schema=../schemas/causes.json
title:
  en: Redis or HAProxy is set up for an IP family that the cluster does not use
  zh: Redis 或 HAProxy 使用的 IP 协议族与集群不一致
why:
  en: One side uses IPv6 addresses where the other has only IPv4, so the socket cannot be opened or reached.
  zh: 一端使用 IPv6 地址，另一端却只支持 IPv4，所以监听不了或连不上。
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

outline:
  en: Change the `bind` lines to the IP family that the pods have, and recreate the pods.
  zh: 把 `bind` 改成 Pod 实际使用的 IP 协议族，然后重建 Pod。
fix:
  - if: proxy-cannot-bind
    use: bind-proxy-to-ipv4
  - if: probe-over-ipv6
    use: bind-proxy-to-both-families
  - if: [proxy-cannot-bind and helm, probe-over-ipv6 and helm]
    use: roll-out-proxy
  - if: cannot-connect
    use: bind-redis-to-both-families
  # Where IPv6 is optional, Redis and Sentinel only warn of it and go on.
  - if: no-ipv6-listener and gave-up
    use: bind-redis-to-ipv4
  - if: [cannot-connect, no-ipv6-listener and gave-up]
    use: recreate-failing-servers
check:
  use: connects

sources:
  - https://github.com/DandyDeveloper/charts/issues/198
  - https://github.com/DandyDeveloper/charts/issues/98

examples:
  - is: confirmed
    post: |
      argocd-redis-ha-haproxy crashes:
      [ALERT]    (1) : Binding [/usr/local/etc/haproxy/haproxy.cfg:9] for proxy health_check_http_url: cannot create receiving socket (Address family not supported by protocol) for [:::8888]
  - is: confirmed
    post: |
      1:S 03 Mar 2025 10:02:11.482 # Unable to connect to MASTER: Address family not supported by protocol
  - is: none
    post: |
      1:M 03 Mar 2025 10:02:11.480 # Warning: Could not create server TCP listening socket ::*:6379: Address family not supported by protocol
      1:M 03 Mar 2025 10:02:11.482 * Ready to accept connections tcp
