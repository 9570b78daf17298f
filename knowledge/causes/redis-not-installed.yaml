# yaml-language-server: $schema=../schemas/causes.json
title:
  en: KubeSphere's own Redis has not been installed
  zh: KubeSphere 自带的 Redis 没有装上
why:
  en: The API server is set up to use Redis, but its Service does not exist.
  zh: API 服务配置了使用 Redis，但对应的 Service 并不存在。
layer: start

signals:
  no-service:
    any: kubesphere-lacks-redis-service
  no-redis-pod:
    any: kubesphere-lacks-redis-pod
  service-not-found:
    line: services "redis" not found
  said-absent:
    any: said-no-redis
  workload-listed:
    row: workloads
    of: [server, proxy]
  service-listed:
    any: redis-service-listed

confirmed: [client-no-such-host and no-service and no-redis-pod and kubesphere]
likely:
  - client-no-such-host and no-service and kubesphere
  - client-no-such-host and no-redis-pod and kubesphere
  - client-no-such-host and service-not-found and kubesphere
  - client-no-such-host and said-absent and kubesphere
  - client-failing and no-service and kubesphere
possible: [client-no-such-host and kubesphere]
never: [server-listed, workload-listed, service-listed, said-external]
explains: [client-address-wrong, cluster-dns-failure, outage]
remarks:
  - if: installer
    en: The installer skips Redis once it has recorded it as done, so an interrupted run is never completed.
    zh: 安装程序一旦记录 Redis 已完成就会跳过它，所以中断过的安装不会自动补齐。
ask: [services, installer-log, events]
proof:
  from: services
  en: there is no Service called `redis`
  zh: 确实没有名为 `redis` 的 Service

outline:
  en: Run the installation again, so that it creates Redis.
  zh: 重新执行安装，让它把 Redis 创建出来。
fix:
  - if: not installer
    does: look
    en: See whether the `ks-core` release failed, and whether it has a Redis. If it has none, correct its values.
    zh: 查看 `ks-core` 这个 release 是否安装失败、里面有没有 Redis。如果没有，请先改正它的 values。
    run: helm -n {ns} history ks-core; helm -n {ns} get manifest ks-core | grep -i '^# Source.*redis'
  - if: not installer
    does: repair
    en: Have Helm create what is missing. Keep `redis-secret` as it is.
    zh: 让 Helm 补建缺少的对象。`redis-secret` 请保持不动。
    through:
      ks-core-values: --set ha.enabled=true
  - if: installer
    does: look
    en: See why the installer stopped, and put that right first.
    zh: 先看安装程序为什么中断，并解决那个问题。
    run: kubectl -n {ns} logs deployment/ks-installer | grep -iE -A3 'redis|fatal' | tail -n 60
  - if: installer
    use: clear-installer-record
  - if: installer
    does: repair
    en: Run the installer again.
    zh: 重新运行安装程序。
    run: kubectl -n {ns} rollout restart deployment/ks-installer && kubectl -n {ns} rollout status deployment/ks-installer --timeout=5m
check:
  use: ready
lab: The fault is in KubeSphere's installer, which the lab does not have.

sources:
  - https://github.com/kubesphere/ks-installer/blob/master/roles/common/tasks/common-install.yaml

examples:
  - is: likely
    post: |
      Error: failed to create cache, error: dial tcp: lookup redis.kubesphere-system.svc on 10.233.0.3:53: no such host
      NAME TYPE CLUSTER-IP EXTERNAL-IP PORT(S) AGE
      ks-apiserver ClusterIP 10.233.4.2 <none> 80/TCP 1h
      ks-console NodePort 10.233.9.7 <none> 80:30880/TCP 1h
  - is: likely
    post: |
      命名空间里没有 redis 的 pod，ks-apiserver 报：
      failed to connect to redis service, please check redis status, error: dial tcp: lookup redis.kubesphere-system.svc: no such host
  - is: none
    post: |
      redis-ha-server-0 2/2 Running 0 1h
      Error: failed to create cache, error: dial tcp: lookup redis.kubesphere-system.svc on 10.233.0.3:53: no such host
