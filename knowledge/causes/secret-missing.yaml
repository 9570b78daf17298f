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
  # `not_from: shell`: a `kubectl` command in the wrong namespace prints the same.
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
  # Helm's answer, in Bitnami's charts, when `existingSecret` or the release's own Secret lacks the key.
  no-key-for-chart:
    line: ['The secret "*redis*" does not contain the key']
  no-key-in-pod:
    line: ["couldn't find key * in Secret", references non-existent secret key]
    of: [server, proxy]
  # Captures the Secret's name for the first step.
  named:
    line:
      - 'secret* "{secret_name}" not found'
      - "couldn't find key * in Secret */{secret_name}"
      - 'The secret "{secret_name}" does not'
    except: "*-token-*"

confirmed: [no-redis-secret, no-secret, no-key, no-key-for-chart, no-key-in-pod]
likely: [config-error and argo and chart, reported-secret-missing]
possible: [config-error]
never: [pods-healthy]
explains: [auth-mismatch, manifest-invalid, outage]
ask: [describe-server, haproxy-init-log, events]
proof:
  from: describe-server
  en: the events say that a Secret is not found
  zh: 事件里提示找不到 Secret

outline:
  en: Create the Secret again, with the password that the running members still use.
  zh: 用仍在运行的成员正在使用的密码，重新创建这个 Secret。
fix:
  # With another password, the recreated pod becomes Ready and is never linked to the others.
  - if: named
    does: repair
    en: >-
      Put the password back in the Secret. It is taken from a member that still runs, or else is a new random one. The
      waiting pods then start by themselves.
    zh: 把密码写回 Secret：优先取仍在运行的成员正在使用的密码，没有的话生成一个随机密码。等待中的 Pod 随后会自动启动。
    run: |
      USE='.spec.template.spec.containers[*].env[?(@.valueFrom.secretKeyRef.name=="{secret_name}")]'
      VARIABLE=$(kubectl -n {ns} get {server_workload} -o jsonpath="{$USE.name}" | cut -d' ' -f1)
      KEY=$(kubectl -n {ns} get {server_workload} -o jsonpath="{$USE.valueFrom.secretKeyRef.key}" | cut -d' ' -f1)
      VALUE=$(for POD in {members}; do kubectl -n {ns} exec "$POD"{in_redis} -- env 2>/dev/null; done | sed -n "s/^$VARIABLE=//p" | head -n 1)
      test -n "$KEY" && test -z "$(kubectl -n {ns} get secret {secret_name} --ignore-not-found -o jsonpath="{.data.$KEY}")" &&
        kubectl -n {ns} create secret generic {secret_name} --from-literal="$KEY=${VALUE:-$(openssl rand -hex 16)}" \
          --dry-run=client -o yaml | kubectl -n {ns} apply --server-side -f -
  - if: not named
    does: look
    en: See which Secret and key it is. Paste the output, and I will write the command that restores it.
    zh: 查看缺的是哪个 Secret、哪个键。把输出贴上来，我会给出恢复它的命令。
    run: kubectl -n {ns} get events --field-selector reason=Failed
  - if: named and not chart
    does: note
    en: The command does nothing for a Secret that is mounted as files, such as a certificate. Create that one from its files.
    zh: 对以文件形式挂载的 Secret（比如证书），这条命令不会生效，请用原来的文件创建。
  - if: manifests
    does: note
    en: Normally HAProxy's `secret-init` container creates it, so its log shows why that did not happen.
    zh: 这个 Secret 本应由 HAProxy 的 `secret-init` 容器创建，没有创建的原因可以看它的日志。
  - if: argo and helm
    does: note
    en: >-
      Normally the chart's `redisSecretInit` job creates it. That job is skipped by `--no-hooks`, and by
      `--reuse-values` from an older chart.
    zh: 这个 Secret 本应由 chart 的 `redisSecretInit` 任务创建。使用 `--no-hooks`，或从旧版 chart 用 `--reuse-values` 升级时，该任务不会执行。
  # Only a new password needs these: no member ran, but HAProxy or a client still holds the old one.
  - otherwise: true
    use: restart-proxy
  - if: [kubesphere, argo]
    use: restart-clients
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
  - is: confirmed
    post: |
      Error: UPGRADE FAILED: execution error at (redis/templates/secret.yaml:24:21):
      PASSWORDS ERROR: The secret "shop-redis" does not contain the key "redis-password"
  - is: none
    post: |
      redis is fine.
      $ kubectl -n cache describe pod grafana-6d8c4cb4d-x7m2p
      Events:
        Warning  Failed  9s  kubelet  Error: secret "grafana-admin" not found
  # `not_from`: the poster's script looked in the wrong namespace.
  - is: none
    post: |
      Redis restarts all day.
      $ ./show-password.sh
      Error from server (NotFound): secrets "shop-redis" not found
