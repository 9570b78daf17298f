# yaml-language-server: $schema=../schemas/causes.json
title:
  en: Sentinel keeps stalling, and stops acting each time (TILT mode)
  zh: Sentinel 反复卡顿，进入了保护性的 TILT 模式
why:
  en: >-
    When Sentinel is held up for over 2 seconds, or the clock jumps, it distrusts its timers and does nothing for 30
    seconds, failovers included.
  zh: Sentinel 停顿超过 2 秒或遇到时钟跳变时，会认为计时不可信，在 30 秒内不做任何操作，包括故障切换。
layer: topology

signals:
  repeated:
    any: tilt-repeated
  in-tilt:
    line: sentinel_tilt:1
  crashing:
    any: [server-crashing, server-init-failing]
  slow-names:
    line: Failed to resolve hostname

# A stall makes no container exit.
likely: [repeated and not crashing, in-tilt and not crashing]
possible: [tilt-entered, in-tilt]
explains: [outage]
ask: [describe-server, sentinel-log, dns-pods, nodes]
proof:
  from: describe-server
  en: the `sentinel` container has a tight CPU limit or the node is overloaded
  zh: "`sentinel` 容器的 CPU 限制很紧，或节点负载很高"

outline:
  en: Lift the CPU limit of the Sentinel container.
  zh: 放宽 Sentinel 容器的 CPU 限制。
fix:
  - if: slow-names
    does: note
    en: >-
      Sentinel blocks while it looks up a host name, and your log shows failed lookups. Repair DNS, or have the
      members announce IP addresses.
    zh: Sentinel 解析主机名时会阻塞，而你的日志里有解析失败的记录。请修复 DNS，或让成员通告 IP 地址。
  - use: show-node-clock-and-load
  - use: raise-sentinel-cpu
  - if: [chart, sentinel-beside]
    use: roll-out
check:
  does: look
  en: Sentinel's log should get no new `+tilt` line.
  zh: Sentinel 日志里应不再出现新的 `+tilt`。
lab: A CPU limit does not stall Sentinel for 2 seconds at will, and the nodes share the machine's clock.

sources:
  - https://github.com/redis/redis/blob/unstable/src/sentinel.c
  - https://github.com/bitnami/charts/issues/7431

examples:
  - is: possible
    post: |
      shop-redis-ha-server-1 2/3 CrashLoopBackOff 5 8m
      1:X 03 Mar 2025 10:02:11.482 # +tilt #tilt mode entered
      1:X 03 Mar 2025 10:04:40.120 # +tilt #tilt mode entered
  - is: likely
    post: |
      1:X 03 Mar 2025 10:02:11.482 # +tilt #tilt mode entered
      1:X 03 Mar 2025 10:02:12.482 # -tilt #tilt mode exited
      1:X 03 Mar 2025 10:02:13.482 # +tilt #tilt mode entered
  - is: likely
    post: |
      sentinel_masters:1
      sentinel_tilt:1
  - is: none
    post: |
      1:X 03 Mar 2025 10:02:11.482 # +tilt #tilt mode entered
      1:X 03 Mar 2025 10:02:12.482 # -tilt #tilt mode exited
