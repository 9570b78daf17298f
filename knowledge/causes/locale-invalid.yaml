# yaml-language-server: $schema=../schemas/causes.json
title:
  en: the container is set to a locale that its image does not have
  zh: 容器设置的 locale 在镜像里不存在
why:
  en: Redis takes its sort order from `LC_ALL`, `LC_COLLATE` or `LANG`, and newer versions exit if that locale is not installed.
  zh: Redis 根据 `LC_ALL`、`LC_COLLATE` 或 `LANG` 决定排序规则，较新的版本发现该 locale 没有安装就会退出。
layer: process
stops_pod: true

signals:
  no-locale:
    line: Failed to configure LOCALE for invalid locale name
    cleared_by: Ready to accept connections

confirmed: [no-locale]
explains: [outage]
ask: [describe-server]

outline:
  en: Set `LC_ALL=C` for Redis's containers.
  zh: 给 Redis 的容器设置 `LC_ALL=C`。
fix:
  - use: use-plain-locale
  - use: roll-out
check:
  use: ready
lab: The lab has no scenario for it.

sources: [https://github.com/redis/redis/blob/unstable/src/server.c]

examples:
  - is: confirmed
    post: |
      1:M 03 Mar 2025 10:02:11.482 # Failed to configure LOCALE for invalid locale name.
  - is: confirmed
    post: |
      给所有容器加了 LANG=zh_CN.UTF-8，redis 就退出了：
      Failed to configure LOCALE for invalid locale name.
  - is: none
    post: |
      $ kubectl -n cache exec -it carts-redis-0 -- bash
      bash: warning: setlocale: LC_ALL: cannot change locale (zh_CN.UTF-8)
