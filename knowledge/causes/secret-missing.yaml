# yaml-language-server: $schema=../schemas/causes.json
title:
  en: a Secret that Redis needs does not exist, or lacks its key
  zh: Redis 需要的 Secret 不存在，或缺少对应的键
why:
  en: >-
    The kubelet will not create a container whose Secret is missing. Clients that read the same password are stuck in
    the same way.
  zh: 引用的 Secret 不存在时，kubelet 不会创建容器。读取同一个密码的客户端也会卡在同样的状态。
layer: start

signals:
  no-redis-secret:
    line: ['secret "{secret_name}" not found', 'secrets "{secret_name}" not found']
    with: [secret* "*redis*" not found]
    not_from: shell
  no-secret:
    line: secret "{secret_name}" not found
    of: [server, proxy]
    except: "*-token-*"
  no-key:
    line: [couldn't find key * in Secret*redis, key auth doesn't exist in secret]
  no-key-in-pod:
    line: couldn't find key * in Secret
    of: [server, proxy]
  usual-password:
    line: [secret* "argocd-redis" not found, secret* "redis-secret" not found]

confirmed: [no-redis-secret, no-secret, no-key, no-key-in-pod]
likely: [config-error and argo and chart]
possible: [config-error]
never: [pods-healthy]
explains: [auth-mismatch, outage]
ask: [describe-server, haproxy-init-log, events]
proof:
  from: describe-server
  en: the events say that a Secret is not found
  zh: 事件里提示找不到 Secret

fix:
  - if: usual-password
    en: >-
      Create it with a new random password. The waiting pods then start by themselves; restart any Redis pod or client
      that was already running.
    zh: 用新的随机密码创建它。等待中的 Pod 会自动启动；已经在运行的 Redis Pod 和客户端需要重启。
    run: kubectl -n {ns} create secret generic {secret_name} --from-literal=auth="$(openssl rand -hex 16)"
  - if: not usual-password
    en: >-
      Create the Secret in Redis's namespace, with the name and the key that the event gives, or correct the reference
      to it.
    zh: 在 Redis 所在的命名空间里，按事件中给出的名称和键创建 Secret，或者改正对它的引用。
  - if: manifests
    en: Normally HAProxy's `secret-init` container creates it, so its log shows why that did not happen.
    zh: 这个 Secret 本应由 HAProxy 的 `secret-init` 容器创建，没有创建的原因可以看它的日志。
  - if: argo and helm
    en: >-
      Normally the chart's `redisSecretInit` job creates it. That job is skipped by `--no-hooks`, and by
      `--reuse-values` from an older chart.
    zh: 这个 Secret 本应由 chart 的 `redisSecretInit` 任务创建。使用 `--no-hooks`，或从旧版 chart 用 `--reuse-values` 升级时，该任务不会执行。
check:
  use: ready

sources:
  - https://github.com/argoproj/argo-helm/issues/2707
  - https://github.com/argoproj/argo-cd/issues/22108

examples:
  - is: confirmed
    post: |
      $ kubectl -n kubesphere-system describe pod redis-ha-server-0
      Warning  Failed  9s (x8 over 2m)  kubelet  Error: secret "redis-secret" not found
  - is: confirmed
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-0
      Events:
        Warning  Failed  9s  kubelet  Error: couldn't find key auth in Secret cache/shop-password
  - is: none
    post: |
      redis is fine.
      $ kubectl -n cache describe pod grafana-6d8c4cb4d-x7m2p
      Events:
        Warning  Failed  9s  kubelet  Error: secret "grafana-admin" not found
