# yaml-language-server: $schema=../schemas/causes.json
title:
  en: the pod's service account is missing or cannot be used
  zh: Pod 的 ServiceAccount 不存在或无法使用
why:
  en: >-
    A pod is not created without its service account, and an init step that talks to the API server needs that
    account's token and rights.
  zh: ServiceAccount 不存在时 Pod 建不出来；需要访问 API Server 的初始化步骤，还依赖它的令牌和权限。
layer: start

signals:
  no-account:
    line: serviceaccount "{account}" not found
    of: [server, proxy]
  no-redis-account:
    line: serviceaccount "{account}" not found
    with: serviceaccount "*redis*"
  no-token:
    line:
      - "invalid configuration: no configuration has been provided"
      - "serviceaccount/token: no such file or directory"
    of: [proxy, secret-job]
  no-rights:
    line: 'secrets* is forbidden: User "system:serviceaccount:*redis'

confirmed: [no-account, no-redis-account, no-token, no-rights]
explains: [secret-missing, redis-not-installed, outage]
ask: [describe-haproxy, events]

outline:
  en: Create the missing account, or give the pod its token and its rights.
  zh: 创建缺少的 ServiceAccount，或者给 Pod 补上令牌和权限。
fix:
  - if: [no-account, no-redis-account]
    does: repair
    en: Create the account.
    zh: 创建这个 ServiceAccount。
    run: kubectl -n {ns} create serviceaccount {account}
  - if: [no-account, no-redis-account]
    use: retry-creation
  - if: no-token
    use: mount-proxy-token
  - if: no-token
    use: roll-out-proxy
  - if: no-rights
    use: grant-secret-rights
check:
  use: ready

sources:
  - https://github.com/DandyDeveloper/charts/blob/master/charts/redis-ha/templates/redis-ha-serviceaccount.yaml
  - https://github.com/DandyDeveloper/charts/blob/master/charts/redis-ha/templates/redis-haproxy-deployment.yaml

examples:
  - is: confirmed
    post: |
      9s Warning FailedCreate statefulset/shop-redis-ha-server create Pod shop-redis-ha-server-0 in StatefulSet shop-redis-ha-server failed error: pods "shop-redis-ha-server-0" is forbidden: error looking up service account cache/runner: serviceaccount "runner" not found
  - is: confirmed
    post: |
      $ kubectl -n argocd logs argocd-redis-ha-haproxy-5c8d7b9f6-q2w4x -c secret-init
      time="2025-03-03T10:02:11Z" level=fatal msg="invalid configuration: no configuration has been provided, try setting KUBERNETES_MASTER environment variable"
  - is: none
    post: |
      redis is fine, but my laptop says:
      $ kubectl get pods
      error: invalid configuration: no configuration has been provided, try setting KUBERNETES_MASTER environment variable
