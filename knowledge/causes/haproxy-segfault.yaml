# yaml-language-server: $schema=../schemas/causes.json
title:
  en: HAProxy crashes with a segmentation fault
  zh: HAProxy 因段错误而崩溃
why:
  en: >-
    This is a bug in that HAProxy build, not in Redis or the probes. The pod is Running between crashes, and each crash
    drops its connections.
  zh: 这是该版本 HAProxy 自身的缺陷，与 Redis 和探针无关。两次崩溃之间 Pod 显示为 Running，每次崩溃都会断开其上的连接。
layer: process

signals:
  crashed:
    line: ["worker*exited with code 139", "haproxy[{n}]: segfault at"]
    of: proxy
  exit-139:
    line: ["Exit Code: 139", "exitCode: 139", exit code 139, All workers exited*(139), Segmentation fault]
    of: proxy

confirmed: [crashed]
likely: [exit-139]
explains: [haproxy-idle-timeout, outage]
ask: [haproxy-log, describe-haproxy]
proof:
  from: haproxy-log
  en: a worker exits with code 139
  zh: worker 进程的退出码是 139

outline:
  en: Move to a newer HAProxy image.
  zh: 升级到较新的 HAProxy 镜像。
fix:
  - use: upgrade-proxy-image
  - use: roll-out-proxy
check:
  does: look
  en: The HAProxy pods' `RESTARTS` should stop growing.
  zh: HAProxy Pod 的 `RESTARTS` 应不再增加。
  run: kubectl -n {ns} get pods
lab: The lab has no HAProxy build that crashes, and a signal sent by hand would leave nothing to fix.

sources: [https://github.com/haproxy/haproxy]

examples:
  - is: confirmed
    post: |
      $ kubectl -n shop logs orders-redis-ha-haproxy-6d5f7c9b8-x2kqp --previous
      [ALERT]    (1) : Current worker (8) exited with code 139 (Segmentation fault)
  - is: likely
    post: |
      $ kubectl -n shop describe pod orders-redis-ha-haproxy-6d5f7c9b8-x2kqp
          Last State: Terminated
            Reason: Error
            Exit Code: 139
  - is: none
    post: |
      $ kubectl -n shop logs orders-redis-ha-haproxy-6d5f7c9b8-x2kqp --previous
      [ALERT]    (1) : Current worker (8) exited with code 137 (Killed)
      [ALERT]    (1) : exit-on-failure: killing every processes with SIGTERM
