# yaml-language-server: $schema=../schemas/causes.json
title:
  en: HAProxy closes connections that have been idle
  zh: HAProxy 断开了空闲的连接
why:
  en: >-
    A connection with no traffic, such as a subscriber's, is closed after HAProxy's time-out: 30 seconds in old
    charts, about 6 minutes in most others. Redis itself is healthy.
  zh: 没有流量的连接（比如订阅连接）到了 HAProxy 的超时时间就会被断开：旧版 chart 是 30 秒，其他大多约 6 分钟。Redis 本身是正常的。
layer: clients

signals:
  dropped:
    line:
      - Redis connection is gone from end event
      - discarding bad PubSub connection
      - Connection closed by server
      - Server closed the connection
      - Connection closed by foreign host
      - closed by the remote host
      - Unexpected end of stream
      - Connection to * closed by peer
  said-dropped:
    any: said-connection-dropped
  closed:
    any: [dropped, client-eof]
  proxied:
    any: [through-proxy, argo and chart, kubesphere and chart]
  # `time` shows a connection that lasted as long as one of the charts' default time-outs.
  after-a-default:
    line: [^real 0m30.*, ^real 5m30.*, ^real 6m0.*]

likely:
  - closed and said-regular and proxied and not pod-down
  - dropped and after-a-default and proxied and not pod-down
possible: [dropped and chart, said-dropped and said-regular and proxied]
never: proxy-has-no-master
ask: [haproxy-log, helm-values, pods]
proof:
  from: haproxy-log
  en: HAProxy reports no change of master at those times
  zh: 断连时 HAProxy 的日志里没有主节点切换

outline:
  en: Raise `timeout client` and `timeout server` in HAProxy's configuration.
  zh: 调大 HAProxy 配置里的 `timeout client` 和 `timeout server`。
fix:
  - use: raise-proxy-timeouts
  - if: helm
    use: roll-out-proxy
  - does: note
    en: A client that sends a `PING` more often than `timeout client` and `timeout server` is never cut off.
    zh: 如果客户端发送 `PING` 的间隔短于 `timeout client` 和 `timeout server`，连接就不会被断开。
check:
  use: client-recovers

sources:
  - https://github.com/DandyDeveloper/charts/issues/79
  - https://github.com/argoproj/argo-cd/pull/3505

examples:
  - is: likely
    post: |
      Through redis-ha-haproxy our subscriber logs this every 30 seconds, and reconnects at once:
      Redis connection is gone from end event.
  - is: likely
    post: |
      argocd-redis-ha 都正常，但 argocd-server 每隔 6 分钟就打一条：
      redis: 2025/03/03 10:02:11 pubsub.go:159: redis: discarding bad PubSub connection: EOF
  - is: none
    post: |
      Error: failed to connect to redis service, please check redis status, error: EOF
