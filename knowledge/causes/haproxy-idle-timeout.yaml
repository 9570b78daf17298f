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
  said-dropped:
    says: [disconnect*, drop*, closed, closes, 断开, 断连, 掉线]
  closed:
    any: [dropped, client-eof]
  said-regular:
    says:
      - idle
      - inactivity
      - every {n} sec*
      - every {n} min*
      - every {n}s
      - every {n}m
      - every six min*
      - every five min*
      - after {n} sec*
      - after {n} min*
      - after {n}s
      - after exactly
      - 空闲
      - 闲置
      - 每隔
      - 每 {n} 分钟
      - 每{n}分钟
      - 每 {n} 秒
      - 每{n}秒
      - 固定
      - every {n} *minute*
      - like clockwork
      - same interval
      - regular interval*
      - after the same
      - quiet channel
  through-proxy:
    line: "*haproxy"
    commands: true
  proxied:
    any: [through-proxy, argo and chart, kubesphere and chart]
  after-a-default:
    line: [^real 0m30.*, ^real 5m30.*, ^real 6m0.*]

likely:
  - closed and said-regular and proxied and not pod-down
  - dropped and after-a-default and proxied and not pod-down
possible: [dropped and chart, said-dropped and said-regular and proxied]
ask: [haproxy-log, helm-values, pods]
proof:
  from: haproxy-log
  en: HAProxy reports no change of master at those times
  zh: 那些时刻 HAProxy 没有报告主节点变化

fix:
  - en: Have the client send a `PING` more often than the time-out, or raise the time-out.
    zh: 让客户端以短于超时时间的间隔发送 `PING`，或者调大超时时间。
  - if: helm
    en: In your Helm values these are `{key}haproxy.timeout.client` and `{key}haproxy.timeout.server`.
    zh: 对应的 Helm values 是 `{key}haproxy.timeout.client` 和 `{key}haproxy.timeout.server`。
  - if: chart and not helm
    en: These are `timeout client` and `timeout server` in `haproxy.cfg`.
    zh: 对应 `haproxy.cfg` 里的 `timeout client` 和 `timeout server`。
    run: kubectl -n {ns} edit configmap {fn}-configmap
  - use: restart-proxy
    if: not helm
check:
  en: An idle connection should now outlive the old interval.
  zh: 空闲连接应能保持超过原来的断开间隔。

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
never: proxy-has-no-master
