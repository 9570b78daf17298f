# yaml-language-server: $schema=../schemas/causes.json
title:
  en: Redis's health checks time out or fail
  zh: Redis 的健康检查超时或失败
why:
  en: >-
    When nothing else is wrong, the probe is simply too impatient for a container that is short of CPU or still
    loading its data.
  zh: 如果没有别的故障，通常是容器 CPU 受限或还在加载数据，而探针等得不够久。
layer: probes
symptom: true

signals:
  named:
    reports: [liveness, liveliness, readiness, probe, probes, 探针, 健康检查]
  timed-out:
    line:
      - probe failed*timed out
      - probe errored*timed out
      - probe errored*deadline exceeded
      - probe failed*deadline exceeded
      - probe failed*timeout
      - probe failed*LOADING Redis is loading
    of: [server, proxy]
  script-timed-out:
    line:
      - probe *redis_liveness.sh*timed out
      - probe *redis_readiness.sh*timed out
      - probe *sentinel_liveness.sh*timed out
      - probe */health/ping_*.sh*timed out
  failed:
    line:
      - Liveness probe failed
      - Readiness probe failed
      - Startup probe failed
      - failed liveness probe
      - failed startup probe
    of: [server, proxy]
  killed-by-probe:
    line:
      - failed liveness probe, will be restarted
      - failed startup probe, will be restarted
    of: [server, proxy]
  real-fault:
    any: probe-gives-reason
  loading:
    line: [Loading RDB produced by, Reading RDB base file on AOF loading]
    cleared_by: [Ready to accept connections]

likely:
  - script-timed-out
  - timed-out and not real-fault
  - killed-by-probe and loading and not real-fault
possible:
  - named and complaint
  - failed
  - stopped-by-signal and server-restarted
  - server-restarted and said-restarts
ask: [describe-server, redis-log, events, helm-values]
proof:
  from: redis-log
  en: the log shows no error of its own
  zh: 日志里没有别的报错

outline:
  en: Raise the probes' `timeoutSeconds` and `failureThreshold`, and lift tight CPU limits.
  zh: 调大探针的 `timeoutSeconds` 和 `failureThreshold`，并放宽过紧的 CPU 限制。
fix:
  - use: relax-probes
  - if: only-proxy-probed
    use: roll-out-proxy
  - if: not only-proxy-probed
    use: roll-out
  - otherwise: true
    use: raise-cpu-limit
  - if: only-proxy-probed
    use: roll-out-proxy
  - if: not only-proxy-probed
    use: roll-out
check:
  use: ready

sources:
  - https://github.com/helm/charts/pull/10521
  - https://github.com/DandyDeveloper/charts/blob/master/charts/redis-ha/templates/redis-ha-health-configmap.yaml

examples:
  - is: likely
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-0
      Events:
        Warning  Unhealthy  2m (x90 over 5h)  kubelet  Liveness probe failed: command "sh -c /health/redis_liveness.sh" timed out
  - is: likely
    post: |
      $ kubectl -n cache describe pod redis-master-0
      Events:
        Warning  Unhealthy  2m (x9 over 5h)  kubelet  Readiness probe errored: rpc error: code = DeadlineExceeded desc = context deadline exceeded
  - is: possible
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-0
      Events:
        Warning  Unhealthy  2m  kubelet  Liveness probe failed: dial tcp 10.244.1.4:6379: connect: connection refused
  - is: none
    post: |
      redis is fine.
      $ kubectl -n cache describe pod jenkins-0
      Events:
        Warning  Unhealthy  2m  kubelet  Liveness probe failed: context deadline exceeded
