# yaml-language-server: $schema=../schemas/causes.json
title:
  en: the start script found no master, and wrote the configuration without its address
  zh: 启动脚本没有找到主节点，写出的配置里缺少主节点地址
why:
  en: >-
    The rejected line has nothing, or an error, where the master's address belongs. The lookup before it failed,
    because no master was up yet or its name did not resolve.
  zh: 被拒绝的那一行里，本该是主节点地址的位置是空的，或是一条报错。脚本之前的查询没有拿到结果：要么当时还没有主节点，要么它的域名解析不了。
layer: process
stops_pod: true

signals:
  no-address:
    line:
      - ">>> 'sentinel monitor {group} {n} {n}'"
      - ">>> 'sentinel monitor {group} {n}'"
      - '>>> ''sentinel monitor {group} "" {n}'
      # The lookup's error was taken for the address.
      - ">>> 'sentinel monitor {group} ERR *"
      - ">>> 'sentinel monitor {group} NOAUTH *"
      - ">>> 'replicaof ERR *"
      - ">>> 'replicaof {n}'"
      - ">>> 'slaveof {n}'"
      - '>>> ''replicaof "{n}"'''
      - '>>> ''slaveof "{n}"'''
      - ">>> 'replicaof'"
      - ">>> 'slaveof'"
      - '>>> ''replicaof ""'
      - '>>> ''slaveof ""'
      - "Redis master host is configured incorrectly (host: ,"
  empty-name:
    line: Failed to resolve hostname ''

confirmed: [no-address]
likely: [empty-name]
explains: [config-invalid, peer-hostname-unresolvable, outage]
ask: [server-init-log, pods, services]

outline:
  en: Repair the script's lookup of the master, then recreate the pod.
  zh: 先修好脚本查找主节点的那一步，再重建 Pod。
fix:
  - does: look
    en: See why the lookup failed. Check the host names and the password that the script uses.
    zh: 先看那次查询为什么失败，检查脚本里用到的主机名和密码。
    run: kubectl -n {ns} logs {server} --all-containers --prefix --ignore-errors --tail=20
  - does: repair
    en: Once a master answers, recreate the failing pods. A restart of the container does not run the init script again.
    zh: 等主节点可以访问后，重建故障 Pod。仅仅重启容器不会重新执行 init 脚本。
    run: kubectl -n {ns} delete pod {server_pods} --timeout=3m
  - if: not chart
    does: note
    en: Have the script wait and try again while the address is empty.
    zh: 建议让脚本在地址为空时等待并重试。
check:
  use: ready

sources:
  - https://github.com/redis/redis/blob/unstable/src/sentinel.c
  - https://github.com/bitnami/charts/blob/main/bitnami/redis/templates/scripts-configmap.yaml

examples:
  - is: confirmed
    post: |
      *** FATAL CONFIG FILE ERROR (Redis 7.2.4) ***
      Reading the configuration file, at line 2
      >>> 'sentinel monitor orders  6379 2'
      Unrecognized sentinel configuration statement.
  - is: confirmed
    post: |
      *** FATAL CONFIG FILE ERROR (Redis 7.2.4) ***
      >>> 'replicaof 6379'
      wrong number of arguments
  - is: none
    post: |
      *** FATAL CONFIG FILE ERROR (Redis 7.2.4) ***
      >>> 'sentinel monitor orders 10.96.7.20 6379'
      Unrecognized sentinel configuration statement.
