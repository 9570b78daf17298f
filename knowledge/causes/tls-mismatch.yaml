# yaml-language-server: $schema=../schemas/causes.json
title:
  en: the two ends of a Redis connection disagree about TLS
  zh: Redis 连接两端的 TLS 设置不一致
why:
  en: >-
    Redis, Sentinel, replication, HAProxy's checks and the clients each have their own TLS setting, and one of them
    speaks plain text or has the wrong certificate.
  zh: Redis、Sentinel、主从复制、HAProxy 的健康检查和客户端各有自己的 TLS 设置，其中有一方在用明文，或证书不对。
layer: access

signals:
  plain-text:
    line:
      - Error accepting a client connection*wrong version number
      - Error accepting a client connection*unknown protocol
      - Error accepting a client connection*http request
      - Error accepting a client connection*packet length too long
  handshake:
    line:
      - Error accepting a client connection*SSL routines
      - Error condition on socket for SYNC*SSL routines
      - Server *redis*SSL handshake failure
      - Could not connect to Redis*SSL_connect failed
  bad-files:
    line:
      - Failed to load certificate
      - Failed to load private key
      - Failed to configure TLS
      - Failed to configure CA certificate
      - No tls-cert-file configured
    of: server
  client-side:
    line:
      - first record does not look like a TLS handshake
      - "x509: certificate"
      - wrong version number
      - CERTIFICATE_VERIFY_FAILED
      - WRONG_VERSION_NUMBER
      - NotSslRecordException
      - SSLHandshakeException
      - unable to verify the first certificate
      - self*signed certificate
      - ERR_TLS_CERT_ALTNAME_INVALID
    with: ["*redis", ":6379"]
    except: [image, /v2/, https://]

confirmed: [plain-text, bad-files]
likely: [handshake, client-side]
explains: [outage]
ask: [helm-values, sentinel-log]

outline:
  en: Give both ends the same TLS settings.
  zh: 让连接两端使用一致的 TLS 设置。
fix:
  - if: bad-files
    does: look
    en: >-
      Check that the certificate, key and CA are mounted at the paths in the log, belong together, and can be read by
      Redis's user.
    zh: 确认证书、私钥和 CA 已挂载到日志中的路径、彼此匹配，并且 Redis 的运行用户有读权限。
    run: kubectl -n {ns} describe pod {server} | grep -iE 'tls|cert|SecretName'
  - if: not bad-files
    does: look
    en: >-
      Compare each side's TLS settings: clients, probes, the exporter, replicas and Sentinels. Errors at a steady beat
      come from a health check or a Sentinel.
    zh: 对比各方的 TLS 设置：客户端、探针、exporter、从节点和 Sentinel。报错间隔固定的话，多半是健康检查或 Sentinel。
    run: kubectl -n {ns} get configmaps -o yaml | grep -E '^ *(tls-|port )|--tls'
  - if: not bad-files
    use: turn-on-tls-replication
  - if: not bad-files
    does: note
    en: A client of a TLS port needs `rediss://` and the CA. Replicas and Sentinels need `tls-replication yes`.
    zh: 连接 TLS 端口的客户端需要使用 `rediss://` 并信任对应的 CA。从节点和 Sentinel 需要设置 `tls-replication yes`。
check:
  does: look
  en: The TLS errors should stop in Redis's log.
  zh: Redis 日志里应不再出现 TLS 报错。
  run: kubectl -n {ns} logs {member}{in_redis} --since=2m
lab: The lab's chart has no TLS.

sources:
  - https://github.com/redis/redis/blob/unstable/src/tls.c
  - https://github.com/redis/redis/issues/11569

examples:
  - is: confirmed
    post: |
      1:M 03 Mar 2025 10:02:11.482 # Error accepting a client connection: error:0A00010B:SSL routines::wrong version number
  - is: confirmed
    post: |
      1:M 03 Mar 2025 10:02:11.482 # Failed to load certificate: /tls-certs/redis.crt: error:80000002:system library::No such file or directory
      1:M 03 Mar 2025 10:02:12.482 # Failed to configure TLS. Check logs for more info.
  - is: likely
    post: |
      io.lettuce.core.RedisConnectionException: Unable to connect to orders-redis:6379: javax.net.ssl.SSLHandshakeException: PKIX path building failed
  - is: none
    post: |
      Redis is up, but the ingress says:
      SSL routines:ssl3_get_record:wrong version number
