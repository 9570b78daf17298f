# yaml-language-server: $schema=../schemas/causes.json
title:
  en: HAProxy's check of the Sentinels does not fit their settings
  zh: HAProxy 对 Sentinel 的健康检查与 Sentinel 的配置不一致
why:
  en: >-
    HAProxy asks the Sentinels for the master. If it sends no password where they need one, or names another group,
    every check fails, and it passes clients to nobody.
  zh: HAProxy 靠询问 Sentinel 来找主节点。Sentinel 要求密码而它没有带，或者它用的组名不对，所有检查就都会失败，客户端的连接也就无处转发。
layer: access

signals:
  # A later step fails for the replicas' backends by design, but `PING` never does.
  ping-refused:
    line:
      - Server check_if_redis_is_master_{n}/R{n} is DOWN*expect string '+PONG'
      - Server check_if_redis_is_master_{n}/R{n} is DOWN*NOAUTH
    except: Layer4
    times: 2
    cleared_by: Server check_if_redis_is_master_{n}/R{n} is UP
  sentinel-password:
    line: [sentinel.auth, SENTINELAUTH, sentinel*password, sentinel*密码, 哨兵*密码]
    commands: true
  said-group:
    reports: [masterGroupName, group name, 组名]
    with: [check* fail*, probe* fail*, probe*failure, backend*down, 检查*失败, 探测*失败]

likely: [ping-refused and sentinel-password and not pod-down, said-group and proxy-named and not pod-down]
possible: [ping-refused]
explains: [outage]
ask: [haproxy-log, sentinel-state, helm-values]
proof:
  from: sentinel-state
  en: the Sentinels answer `NOAUTH`, or name another group than HAProxy's
  zh: Sentinel 返回 `NOAUTH`，或者它的组名与 HAProxy 用的不同

fix:
  - does: look
    en: See what HAProxy sends. It must name Sentinel's group, and start with `AUTH` if Sentinel has a password.
    zh: 查看 HAProxy 发送的内容：组名必须与 Sentinel 的一致；Sentinel 设了密码时，必须先发送 `AUTH`。
    run: kubectl -n {ns} get configmap {fn}-configmap -o yaml | grep -E 'sentinel monitor|get-master-addr|SENTINELAUTH'
  - does: repair
    en: >-
      Upgrade to a current chart, which writes both from `redis.masterGroupName` and `sentinel.auth`. With
      `haproxy.customConfig`, correct them there.
    zh: 升级到新版 chart，它会根据 `redis.masterGroupName` 和 `sentinel.auth` 生成这两处。如果用了 `haproxy.customConfig`，请在那里改正。
check:
  does: look
  en: HAProxy's log should no longer end with `bk_redis_master` having no server.
  zh: HAProxy 日志的末尾不应再提示 `bk_redis_master` 没有可用的 server。
lab: The lab has no scenario for it, since its Sentinels have no password.

sources: [https://github.com/DandyDeveloper/charts/blob/master/charts/redis-ha/templates/_configs.tpl]

examples:
  - is: likely
    post: |
      We set sentinel.auth, and now nothing gets through to Redis.
      [WARNING] (8) : Server check_if_redis_is_master_0/R0 is DOWN, reason: Layer7 timeout, info: " at step 3 of tcp-check (expect string '+PONG')"
      [WARNING] (8) : Server check_if_redis_is_master_0/R1 is DOWN, reason: Layer7 timeout, info: " at step 3 of tcp-check (expect string '+PONG')"
  - is: likely
    post: |
      redis-ha 改了 masterGroupName 之后 haproxy 的检查全部失败。
      [ALERT] (8) : backend 'bk_redis_master' has no server available!
  - is: none
    post: |
      Is this normal for redis-ha with sentinel.auth?
      [WARNING] (8) : Server check_if_redis_is_master_1/R0 is DOWN, reason: Layer7 timeout, info: " at step 7 of tcp-check (expect string '10.96.7.21')"
      [WARNING] (8) : Server check_if_redis_is_master_1/R1 is DOWN, reason: Layer7 timeout, info: " at step 7 of tcp-check (expect string '10.96.7.21')"
