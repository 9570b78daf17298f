# yaml-language-server: $schema=../schemas/causes.json
title:
  en: Redis and those who connect to it disagree about the password
  zh: Redis 的密码与客户端或从节点用的不一致
why:
  en: >-
    Each pod reads the password once, when it starts. After the Secret changes, older and newer pods no longer agree.
  zh: 每个 Pod 只在启动时读取一次密码。Secret 变更之后，新旧 Pod 用的密码就不一样了。
layer: access

signals:
  # `not_from: shell`: a person who mistypes or omits the password in redis-cli gets the same errors.
  wrong:
    line:
      - invalid username-password pair
      - ERR invalid password
      - Client sent AUTH, but no password is set
      - called without any password configured
      - Unable to AUTH to MASTER
      - "AuthenticationError: invalid password"
    not_from: shell
  none-sent:
    line:
      - NOAUTH Authentication required
      - NOAUTH HELLO must be called
      - "AuthenticationError: Authentication required"
      - HELLO must be called with the client already authenticated
      - "AuthenticationException: Authentication required"
      - "AuthenticationFailure*redis"
    not_from: shell
    except: ^(error)
  wrong-by-hand:
    line: [WRONGPASS invalid username-password pair, ERR invalid password]
    from: shell
  # The same words about the check_if_redis_is_master backends are harmless.
  proxy-refused:
    line: Server bk_redis_master/R{n} is DOWN*expect string '+OK'
    cleared_by: Server bk_redis_master/R{n} is UP
  proxy-unauthenticated:
    line: Server bk_redis_master/R{n} is DOWN*NOAUTH
  replica-refused:
    line:
      - Unable to AUTH to MASTER
      - from master*NOAUTH
      - MASTER aborted replication*NOAUTH
      - (Non critical) Master does not understand*NOAUTH
  probe-refused:
    line: [probe failed*NOAUTH, probe failed*WRONGPASS]
    of: server

confirmed: [wrong, replica-refused]
likely:
  - none-sent
  - proxy-refused
  - proxy-unauthenticated
  - wrong-by-hand and redis-down
  - reported-auth-mismatch
explains: [replication-sync-loop, outage]
remarks:
  - if: probe-refused and chart
    en: >-
      Here Redis refuses its own pod's probe. That also happens when the Secret's value ends in a newline, as `echo`
      without `-n` leaves one; if so, correct it where the Secret is made too.
    zh: 这里连 Pod 自己的探针都被拒绝了。Secret 的值末尾带换行（`echo` 没加 `-n`）也会这样；如果是这个原因，生成 Secret 的地方也要改。
ask: [pods, redis-log, helm-values]
proof:
  from: pods
  en: the pods are of different ages, or the Secret has changed since they started
  zh: 各 Pod 的启动时间不一致，或启动之后改过 Secret

outline:
  en: Give every member and client the same password, and restart those that started before it changed.
  zh: 让所有成员和客户端使用同一个密码，并重启在密码变更之前启动的那些。
fix:
  - use: show-password-sources
  - use: apply-password
  - if: chart
    use: roll-out
  - use: restart-proxy
  - if: replica-refused
    use: set-master-password
  - use: restart-clients
  - otherwise: true
    if: not chart
    use: back-up
  - if: not chart
    use: restart-servers
check:
  - { if: replica-refused, use: replicas-linked }
  - { if: probe-refused, use: ready }
  - use: client-recovers

sources:
  - https://github.com/redis/redis/blob/unstable/src/replication.c
  - https://github.com/argoproj/argo-helm/issues/2836
  - https://github.com/helm/charts/issues/11565

examples:
  - is: confirmed
    post: |
      1:S 03 Mar 2025 10:02:11.482 # Unable to AUTH to MASTER: -WRONGPASS invalid username-password pair or user is disabled.
  - is: likely
    post: |
      time="2025-03-03T10:02:11Z" level=warning msg="Failed to resync revoked tokens. retrying again in 1 minute: NOAUTH Authentication required."
  - is: likely
    post: |
      Our Spring service cannot use redis:
      io.lettuce.core.RedisCommandExecutionException: NOAUTH HELLO must be called with the client already authenticated
  - is: none
    post: |
      $ kubectl -n cache exec -it shop-redis-ha-server-0 -c redis -- redis-cli ping
      (error) NOAUTH Authentication required.
  - is: none
    post: |
      [WARNING] 061/100211 (8) : Server check_if_redis_is_master_0/R0 is DOWN, reason: Layer7 timeout, info: " at step 3 of tcp-check (expect string '+OK')"
  # `not_from`: the poster mistyped the password, and nothing else is wrong.
  - is: none
    post: |
      What does this answer of Redis mean?
      $ redis-cli -h shop-redis ping
      AUTH failed: WRONGPASS invalid username-password pair or user is disabled.
  # `not_from`: the poster gave no password.
  - is: none
    post: |
      $ redis-cli -h shop-redis info
      NOAUTH Authentication required.
