# yaml-language-server: $schema=../schemas/causes.json
title:
  en: the operator has not created pods for the Redis resource
  zh: Operator 没有为这个 Redis 资源创建 Pod
why:
  en: >-
    Applying the resource only stores it. Nothing follows if the operator is down, watches other namespaces, lacks a
    permission, or rejects the resource.
  zh: apply 只是把资源存了下来。如果 Operator 没在运行、没有监听这个命名空间、缺少权限，或者不接受这份配置，后面就什么都不会发生。
layer: start

signals:
  resource:
    line:
      - "redis*.opstreelabs.in/* created"
      - "redisfailover.databases.spotahome.com/* created"
      - "^kind: RedisFailover$"
      - "^kind: RedisCluster$"
      - "^kind: RedisReplication$"
      - "^kind: RedisSentinel$"
  said-no-pods:
    reports:
      [no pod* created, no pod* appear*, "*not create* any pod*", "*n't create* any pod*", 没有*创建*pod, pod*没有*创建]
  workload-listed:
    row: workloads
    of: server

likely: [no-pod-listed and resource, said-no-pods and resource]
never: [server-listed, workload-listed]
ask: [events, pods]
proof:
  from: events
  en: no event tells of a pod that was refused
  zh: 事件里没有 Pod 被拒绝创建的记录

fix:
  - does: look
    en: Check that the operator runs, and read its log. It names the permission or the field that stops it.
    zh: 确认 Operator 在运行，并查看它的日志，里面会写明缺少的权限或有问题的字段。
    run: |
      kubectl get pods -A | awk '$2 ~ /redis.*operator/' | while read -r NAMESPACE POD STATE; do
        echo "$POD $STATE"; kubectl -n "$NAMESPACE" logs "$POD" --tail=40
      done
  - does: note
    en: If the log never names your resource, add its namespace to those that the operator watches. Do not delete the CRD, which deletes every Redis of its kind.
    zh: 如果日志里完全没有提到你的资源，请把它所在的命名空间加入 Operator 的监听范围。不要删除 CRD，那会删掉所有这类 Redis。
check:
  does: look
  en: The pods should appear within a minute.
  zh: 一分钟内应能看到 Pod。
lab: The lab has no scenario for it, since it runs no operator.

sources: [https://github.com/OT-CONTAINER-KIT/redis-operator]

examples:
  - is: likely
    post: |
      $ kubectl -n cache apply -f carts.yaml
      redisreplication.redis.redis.opstreelabs.in/carts created
      $ kubectl -n cache get pods
      No resources found in cache namespace.
  - is: likely
    post: |
      I applied this an hour ago, and no pods were created.
      $ cat carts.yaml
      kind: RedisFailover
  - is: none
    post: |
      $ kubectl -n cache apply -f carts.yaml
      redisreplication.redis.redis.opstreelabs.in/carts created
      $ kubectl -n cache get pods
      carts-redis-0 0/1 Pending 0 9m
