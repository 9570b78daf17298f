# yaml-language-server: $schema=../schemas/causes.json
title:
  en: the client looks for Redis at an address where there is none
  zh: 客户端配置的 Redis 地址不对
why:
  en: >-
    Inside a pod, `localhost` is that pod, and a short name is looked up only in its own namespace. A library's default,
    a Compose name or another release's Service leads nowhere.
  zh: 在 Pod 里，`localhost` 指的是它自己，短名称也只在它所在的命名空间里解析。客户端库的默认地址、Compose 里的服务名、别的 release 的 Service 都连不到 Redis。
layer: clients

signals:
  loopback:
    any: client-dials-loopback
  loopback-in-application:
    any: application-dials-loopback
  wrong-port:
    any: client-in-wrong-mode
  # Kubernetes sets REDIS_PORT to such a URL for a Service named redis.
  service-link:
    line: "tcp://{ip}:6379"
    with:
      - invalid literal for int
      - NumberFormatException
      - Failed to convert
      - Failed to bind
      - Port could not be cast
      - ERR_SOCKET_BAD_PORT
  no-port:
    line: "dial tcp *:0: *"
    with: "*redis*"
  unknown-name:
    any: client-name-unknown
  not-a-service:
    missing: services
    cell: "{host}"
    beside: "*redis*"
  to-loopback:
    any: [loopback, loopback-in-application, said-localhost and redis-down]
  other-fault:
    any: [pod-down, dns-pod-down, client-lookup-failed, said-external]

confirmed:
  - loopback and pods-healthy
  - loopback-in-application and pods-healthy
  - service-link
likely:
  - to-loopback and not pod-down and not said-sidecar
  - wrong-port
  - no-port
  - unknown-name and not-a-service and not other-fault and not kubesphere
  - unknown-name and not other-fault and not kubesphere
possible: [unknown-name, client-refused and pods-healthy]

remarks:
  - if: service-link
    en: >-
      Kubernetes itself sets `REDIS_PORT` to a `tcp://` URL when a Service is named `redis`. Set that variable yourself,
      or give the pod `enableServiceLinks: false`.
    zh: "存在名为 `redis` 的 Service 时，Kubernetes 会自动把 `REDIS_PORT` 设成 `tcp://` 开头的地址。请显式设置这个变量，或给 Pod 加上 `enableServiceLinks: false`。"
  - if: no-port
    en: The client dials port 0, so the port is missing from its settings.
    zh: 客户端连的是 0 端口，说明它的配置里没有填端口。
  - if: wrong-port
    en: >-
      The client's mode must fit the server too. Sentinel is on port 26379, and only Redis Cluster takes a cluster
      client.
    zh: 客户端的模式也要和服务端一致：Sentinel 的端口是 26379，只有 Redis Cluster 才能用集群模式连接。
against:
  - if: unknown-name
    en: If a Service of exactly that name exists in the client's namespace, the fault is in DNS instead.
    zh: 如果客户端所在的命名空间里确实有这个名字的 Service，那问题就出在 DNS 上。
ask: [services, pods, dns-lookup, helm-values]
proof:
  from: services
  en: the client's address is not one of these Services
  zh: 客户端用的地址不在这些 Service 里

fix:
  - does: look
    en: Find Redis's Service. From any namespace, its address is `NAME.NAMESPACE.svc`.
    zh: 找到 Redis 的 Service。在任何命名空间里都可以用 `名称.命名空间.svc` 访问它。
    run: kubectl get services -A | grep -E 'NAME|6379'
  - use: set-client-address
  - if: argo
    does: note
    en: Argo CD takes it from `redis.server` in `argocd-cmd-params-cm`, and its CLI from `--redis-name`.
    zh: Argo CD 从 `argocd-cmd-params-cm` 的 `redis.server` 读取这个地址，命令行工具则用 `--redis-name`。
  - if: to-loopback and not argo
    does: note
    en: >-
      If the address is set already, the library is not reading it and uses its default. Spring Boot 3, for one, reads
      `spring.data.redis.host` and ignores `spring.redis.host`.
    zh: 如果已经配置过地址，说明客户端库没有读到它，用的是默认值。例如 Spring Boot 3 读的是 `spring.data.redis.host`，不再读 `spring.redis.host`。
check:
  does: look
  en: The client's new pods should log no such error.
  zh: 客户端新 Pod 的日志里应不再出现这个报错。

sources:
  - https://github.com/redis/redis-py/blob/master/redis/connection.py
  - https://github.com/redis/lettuce/blob/main/src/main/java/io/lettuce/core/RedisConnectionException.java

examples:
  - is: confirmed
    post: |
      $ kubectl -n shop get pods
      NAME READY STATUS RESTARTS AGE
      orders-redis-0 1/1 Running 0 2d
      $ kubectl -n shop logs deploy/web
      [ioredis] Unhandled error event: Error: connect ECONNREFUSED 127.0.0.1:6379
  - is: confirmed
    post: |
      ValueError: invalid literal for int() with base 10: 'tcp://10.96.31.4:6379'
  - is: likely
    post: |
      服务部署到 k8s 以后连不上 redis
      io.lettuce.core.RedisConnectionException: Unable to connect to localhost/<unresolved>:6379
  - is: likely
    post: |
      The checkout service logs this all day:
      redis: dial tcp: lookup cart-redis on 10.96.0.10:53: no such host
  - is: none
    post: |
      $ kubectl -n shop describe pod orders-redis-0
      Events:
        Warning  Unhealthy  9s  kubelet  Readiness probe failed: Could not connect to Redis at localhost:6379: Connection refused
  - is: none
    post: |
      redis: dial tcp: lookup cart-redis on 10.96.0.10:53: read udp 10.244.1.9:40112->10.96.0.10:53: i/o timeout
  # `not_from`: Sentinel's command was typed at Redis's port.
  - is: none
    post: |
      $ redis-cli sentinel masters
      ERR unknown command 'sentinel', with args beginning with: 'masters'
  # `not_from`: a hook in Redis's own pod is right to use loopback.
  - is: none
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-1
      Events:
        Warning  FailedPostStartHook  9s  kubelet  dial tcp 127.0.0.1:6379: connect: connection refused
