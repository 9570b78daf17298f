# yaml-language-server: $schema=../schemas/causes.json
title:
  en: Redis is still loading its data
  zh: Redis 还在加载数据
why:
  en: >-
    After a start or a full sync, Redis answers `LOADING` until all its data is in memory. That takes minutes with a
    large file or a slow volume.
  zh: 启动或全量同步之后，数据全部读入内存之前，Redis 会一直返回 `LOADING`。文件很大或存储较慢时，这可能要好几分钟。
layer: clients
symptom: true

signals:
  loading:
    line: LOADING Redis is loading the dataset in memory
    # A probe that ends the load is a fault of its own.
    except: probe
    cleared_by: [Ready to accept connections, ^loading:0]
  interrupted:
    any: [server-crashing, server-restarted, syncs-again]

likely: [loading and not interrupted]
possible: [loading]
ask: [pods, redis-log]
proof:
  from: pods
  en: the pod's restarts do not go up
  zh: Pod 的重启次数没有增加

fix:
  - does: look
    en: See how far it has got, and wait. A restart only makes it begin again.
    zh: 查看加载进度，然后等待。重启只会让它从头再来。
    run: for POD in {members}; do echo "$POD"; kubectl -n {ns} exec "$POD"{in_redis} -- sh -c '{cli} info persistence' | grep -E '^loading|NOAUTH'; done
  - does: note
    en: Have clients retry on `LOADING`. If the progress keeps going back to zero, post Redis's log.
    zh: 请让客户端遇到 `LOADING` 时重试。如果进度反复归零，请贴出 Redis 的日志。
check:
  does: look
  en: That command should then print `loading:0` for each member.
  zh: 加载完成后，这条命令对每个成员都应输出 `loading:0`。
lab: The lab has no scenario for it, since its data loads at once.

sources: [https://github.com/redis/redis/blob/unstable/src/server.c]

examples:
  - is: likely
    post: |
      $ kubectl -n cache exec carts-redis-0 -- redis-cli get cart
      (error) LOADING Redis is loading the dataset in memory
  - is: likely
    post: |
      节点重启之后应用一直报错：
      ReplyError: LOADING Redis is loading the dataset in memory
  - is: none
    post: |
      1:M 03 Mar 2025 10:02:11.482 * Loading RDB produced by version 7.0.15
      1:M 03 Mar 2025 10:02:12.482 * Ready to accept connections
