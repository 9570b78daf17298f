# yaml-language-server: $schema=../schemas/causes.json
title:
  en: the client does not speak Redis Cluster's protocol
  zh: 客户端没有按 Redis Cluster 的协议访问
why:
  en: >-
    Each member holds only some of the keys, and answers `MOVED` for the others. A cluster client follows that answer.
    A plain one fails whenever the Service picks another member.
  zh: 每个节点只存一部分键，对其余的键会返回 `MOVED`。集群客户端会跟着跳转，普通客户端只要被 Service 分到别的节点就会报错。
layer: clients

signals:
  moved:
    line: ["MOVED {n} {ip}:{n}", "MOVED {n} *.svc*:{n}", "MOVED {n} *redis*:{n}"]
  moved-in-sentence:
    line: ['"MOVED"', on MOVED, with MOVED, follow MOVED, handle MOVED, MOVED error*, 报 MOVED, 报MOVED, MOVED 错误]
    with: [fail*, crash*, dies, "*not follow", "*n't follow", "*not handle", "*n't handle", 报, 失败]
  # A cluster client reports the last `MOVED` when it cannot reach the member that it names.
  follows-in-vain:
    any: [client-cannot-reach-members, said-outside, port-forwarded]

likely: [moved and not follows-in-vain, moved-in-sentence and said-redis-cluster and not follows-in-vain]
possible: [moved]
explains: [client-address-wrong]
ask: [client-log]

fix:
  - does: repair
    en: >-
      Turn on the client's cluster mode: `redis-cli -c`, `RedisCluster` in redis-py, `NewClusterClient` in go-redis,
      `spring.data.redis.cluster.nodes` in Spring Boot.
    zh: >-
      开启客户端的集群模式：`redis-cli -c`、redis-py 的 `RedisCluster`、go-redis 的 `NewClusterClient`、Spring Boot 的
      `spring.data.redis.cluster.nodes`。
  - does: note
    en: A program that has no such mode needs a Redis of its own that is not sharded. Leave the cluster and its data as they are.
    zh: 如果程序不支持集群模式，请另外给它部署一个不分片的 Redis，现有集群和数据保持不动。
check:
  does: look
  en: The client should log no more `MOVED` errors.
  zh: 客户端日志里不应再出现 `MOVED` 报错。
lab: The lab has no scenario for it, since its chart runs Sentinel and not Redis Cluster.

sources: [https://github.com/redis/redis/blob/unstable/src/cluster.c]

examples:
  - is: likely
    post: |
      redis.exceptions.ResponseError: MOVED 9189 10.244.2.17:6379
  - is: likely
    post: |
      换成 Redis 集群以后，应用一半的请求都报错：
      JedisMovedDataException: MOVED 741 10.244.1.8:6379
  - is: none
    post: |
      $ redis-cli -c set cart 1
      -> Redirected to slot [12182] located at 10.244.2.17:6379
      OK
