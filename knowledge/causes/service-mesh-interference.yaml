# yaml-language-server: $schema=../schemas/causes.json
title:
  en: a service mesh sidecar breaks the connections between the members
  zh: 服务网格的 sidecar 干扰了成员之间的连接
why:
  en: >-
    The sidecar intercepts ports 6379 and 26379 and expects mutual TLS there, so replicas and Sentinels are cut off.
  zh: sidecar 劫持了 6379 和 26379 端口并要求双向 TLS，从节点和 Sentinel 的连接因此被断开。
layer: network

signals:
  sidecar:
    line: [istio*, linkerd*, sidecar injection, service mesh, 服务网格]
    except: [inject*false, injection=disabled, "^servicemesh:"]
  cut-off:
    line:
      - "Error condition on socket for SYNC: Connection reset by peer"
      - Error reply to PING from master*reset by peer
      - Error reply to PING from master*Reading from master
      - Protocol error, got * as reply type byte
      - Master did not respond to command during SYNC handshake

likely: [cut-off and sidecar]
possible:
  - sidecar and replication-broken
  - sidecar and client-eof
  - sidecar and announce-failed
explains: [tls-mismatch, split-brain, outage]
ask: [describe-server, pods, replication-info]
proof:
  from: describe-server
  en: the pod has a proxy container of the mesh
  zh: Pod 里确实有网格注入的代理容器

outline:
  en: Keep the mesh's sidecar out of the Redis pods, or exclude ports 6379 and 26379 from capture.
  zh: 不给 Redis Pod 注入 sidecar，或者把 6379 和 26379 端口排除在劫持之外。
fix:
  - use: keep-sidecar-out-of-members
  - use: roll-out
  - use: keep-sidecar-out-of-proxy
  - use: roll-out-proxy
check:
  use: replicas-linked
lab: The lab has no service mesh.

sources: [https://github.com/istio/istio/issues/12079]

examples:
  - is: likely
    post: |
      The pods have an istio-proxy container.
      1:S 03 Mar 2025 10:02:11.482 # Error condition on socket for SYNC: Connection reset by peer
  - is: likely
    post: |
      命名空间开了 linkerd 注入，redis 从节点的日志：
      1:S 03 Mar 2025 10:02:11.482 # Error reply to PING from master: '-Reading from master: Connection reset by peer'
  - is: none
    post: |
      We do not use istio.
      1:S 03 Mar 2025 10:02:11.482 # Error condition on socket for SYNC: Connection reset by peer
