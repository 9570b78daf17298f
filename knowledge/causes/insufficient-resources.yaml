# yaml-language-server: $schema=../schemas/causes.json
title:
  en: no node or quota has room for the Redis pod
  zh: 节点或配额的剩余资源不够运行 Redis Pod
why:
  en: Kubernetes counts what pods request, not what they use, so a cluster that looks idle can still be full.
  zh: Kubernetes 按 Pod 申请的资源（requests）而不是实际用量来计算，所以集群看着空闲，也可能已经调度不下。
layer: start

signals:
  no-room:
    line:
      - Insufficient cpu
      - Insufficient memory
      - Insufficient ephemeral-storage
      - Insufficient pods
      - Too many pods
      - "Insufficient hugepages-*"
    of: [server, proxy]
    cleared_by: Successfully assigned
  quota:
    line: [exceeded quota, failed quota]
    of: [server, proxy]
    cleared_by: SuccessfulCreate
  out-of:
    row: pods
    of: [server, proxy]
    status: [OutOfcpu, OutOfmemory, OutOfpods]
  named-quota:
    line: "exceeded quota: {quota_name}"
  beyond-range:
    line: ["maximum * usage per Container is", "maximum * usage per Pod is", "minimum * usage per Container is"]
    of: [server, proxy]
    cleared_by: SuccessfulCreate
  refused:
    any: [quota, beyond-range]

confirmed: [no-room and not all-scheduled, quota, beyond-range, out-of]
likely: [reported-insufficient-resources]
possible: [server-pending and not scheduling-failed]
explains: [anti-affinity-unschedulable, volume-node-affinity, outage]
ask: [describe-server, nodes, helm-values]

outline:
  en: Lower the pod's requests, add capacity, or raise the quota.
  zh: 调低 Pod 的 requests、扩容节点，或调大配额。
fix:
  - if: refused
    does: look
    en: See what the namespace allows, and how much of it is used.
    zh: 查看命名空间的配额和已用量。
    run: kubectl -n {ns} describe resourcequota,limitrange
  - if: named-quota
    does: repair
    en: Raise the quota.
    zh: 调大配额。
    set:
      name: HARD
      en: the new amounts, such as `'"limits.memory":"8Gi"'`
      zh: 新的额度，例如 `'"limits.memory":"8Gi"'`
    run: kubectl -n {ns} patch resourcequota {quota_name} -p '{"spec":{"hard":{'"${HARD:?}"'}}}'
  - if: named-quota
    use: retry-creation
  - if: refused and not named-quota
    use: fit-namespace-limits
  - if: not refused
    use: lower-requests
  - if: not named-quota and not only-proxy-down
    use: roll-out
  - if: [not refused and proxy-pending, refused and not named-quota and helm]
    use: roll-out-proxy
check:
  use: ready

sources:
  - https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/

examples:
  - is: confirmed
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-2
      Events:
        Warning  FailedScheduling  4m  default-scheduler  0/3 nodes are available: 1 Insufficient memory, 2 node(s) didn't match pod anti-affinity rules.
  - is: confirmed
    post: |
      9s Warning FailedCreate statefulset/shop-redis-ha-server create Pod shop-redis-ha-server-0 in StatefulSet shop-redis-ha-server failed error: pods "shop-redis-ha-server-0" is forbidden: exceeded quota: compute, requested: limits.memory=2Gi
  - is: confirmed
    post: |
      9s Warning FailedCreate statefulset/shop-redis-ha-server create Pod shop-redis-ha-server-0 in StatefulSet shop-redis-ha-server failed error: pods "shop-redis-ha-server-0" is forbidden: maximum memory usage per Container is 1Gi, but limit is 4Gi
  - is: none
    post: |
      NAME READY STATUS RESTARTS AGE
      redis-ha-server-0 2/2 Running 0 3d
      $ kubectl -n cache describe pod jenkins-6d8c4cb4d-x7m2p
      Events:
        Warning  FailedScheduling  4m  default-scheduler  0/3 nodes are available: 3 Insufficient cpu.
