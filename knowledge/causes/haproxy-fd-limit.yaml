# yaml-language-server: $schema=../schemas/causes.json
title:
  en: HAProxy sizes itself by the node's huge open-file limit, and runs out of memory
  zh: HAProxy 按节点上过大的文件句柄上限分配内存，导致内存耗尽
why:
  en: >-
    With no `maxconn`, HAProxy reserves memory for every file that it may open. Some systems, such as RHEL 9, allow a
    billion, so more memory does not help.
  zh: 没有设置 `maxconn` 时，HAProxy 会按最大文件句柄数预留内存。RHEL 9 等系统的这个上限高达十亿，所以加内存没有用。
layer: process

signals:
  fd-error:
    line:
      - Cannot raise FD limit to
      - Not enough memory to allocate {n} entries for fdtab
  killed-status:
    row: pods
    of: proxy
    status: OOMKilled
  killed:
    line: [OOMKilled, OOM killed, OOM-killed, worker*exited with code 137]
    of: proxy
  # The numbers are what `LimitNOFILE=infinity` comes to.
  huge-limit:
    line: [LimitNOFILE=infinity, "1073741816", "1073741815"]
  proxy-killed:
    any: [killed, killed-status]

confirmed: [fd-error, proxy-killed and huge-limit]
likely: [proxy-killed, proxy-crashing and huge-limit]
possible: [proxy-crashing]
explains: [outage]
ask: [describe-haproxy, haproxy-log, nodes]
proof:
  from: describe-haproxy
  en: it is killed within seconds of starting
  zh: HAProxy 启动后几秒内就被杀掉

outline:
  en: Add a `global` section with `maxconn 4096` to `haproxy.cfg`, and recreate the HAProxy pods.
  zh: 在 `haproxy.cfg` 里加一个写有 `maxconn 4096` 的 `global` 段，然后重建 HAProxy Pod。
fix:
  - use: limit-proxy-connections
  - if: helm
    use: roll-out-proxy
  - if: helm
    does: note
    en: That replaces `{key}haproxy.extraConfig`, so add anything else that you had there.
    zh: 这会覆盖 `{key}haproxy.extraConfig`，其中原有的其他内容请自行加上。
  - if: argo
    does: note
    en: Argo CD ships this setting from 3.1 on.
    zh: Argo CD 从 3.1 起已自带这个配置。
check:
  use: ready

sources:
  - https://github.com/argoproj/argo-cd/issues/15319
  - https://github.com/DandyDeveloper/charts/issues/252

examples:
  - is: confirmed
    post: |
      redis-ha-haproxy log:
      [ALERT]    (1) : Not enough memory to allocate 1073741816 entries for fdtab!
  - is: likely
    post: |
      NAME READY STATUS RESTARTS AGE
      argocd-redis-ha-haproxy-5c8d7b9f6-q2w4x 0/1 OOMKilled 4 2m
      argocd-redis-ha-server-0 3/3 Running 0 2m
  - is: none
    post: |
      NAME READY STATUS RESTARTS AGE
      argocd-redis-ha-haproxy-5c8d7b9f6-q2w4x 1/1 Running 0 9d
      argocd-redis-ha-server-0 2/3 OOMKilled 3 9d
