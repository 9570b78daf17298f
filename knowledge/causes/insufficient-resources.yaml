# yaml-language-server: $schema=../schemas/causes.json
title:
  en: no node or quota has room for the Redis pod
  zh: 节点或配额的剩余资源不够运行 Redis Pod
why:
  en: Kubernetes counts what pods request, not what they use, so a cluster that looks idle can still be full.
  zh: Kubernetes 按 Pod 申请的资源（requests）而不是实际用量来计算，所以看起来空闲的集群也可能已经排满。
layer: start

signals:
  no-room:
    line:
      - Insufficient cpu
      - Insufficient memory
      - Insufficient ephemeral-storage
      - Insufficient pods
      - Too many pods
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

confirmed: [no-room and not all-scheduled, quota, out-of]
possible: [server-pending and not scheduling-failed]
explains: [anti-affinity-unschedulable, volume-node-affinity, outage]
ask: [describe-server, nodes, helm-values]

fix:
  - if: quota
    en: Raise the namespace's quota, or give the Redis containers requests and limits that fit it.
    zh: 调大命名空间的配额，或给 Redis 的各个容器设置配额允许的 requests 和 limits。
    run: kubectl -n {ns} describe resourcequota
  - if: not quota
    en: Compare the pod's requests with what each node has left, then lower the requests or add capacity.
    zh: 对比 Pod 的 requests 和各节点的剩余量，然后调低 requests 或扩容节点。
    run: kubectl describe nodes | grep -A7 -E '^Name:|^Allocated resources' | grep -E '^Name:|cpu |memory '
check:
  use: ready

sources:
  - https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/

examples:
  - is: confirmed
    post: >
      $ kubectl -n cache describe pod shop-redis-ha-server-2

      Events:
        Warning  FailedScheduling  4m  default-scheduler  0/3 nodes are available: 1 Insufficient memory, 2 node(s) didn't match pod anti-affinity rules.
  - is: confirmed
    post: >
      9s Warning FailedCreate statefulset/shop-redis-ha-server create Pod shop-redis-ha-server-0 in StatefulSet
      shop-redis-ha-server failed error: pods "shop-redis-ha-server-0" is forbidden: exceeded quota: compute,
      requested: limits.memory=2Gi
  - is: none
    post: |
      NAME READY STATUS RESTARTS AGE
      redis-ha-server-0 2/2 Running 0 3d
      $ kubectl -n cache describe pod jenkins-6d8c4cb4d-x7m2p
      Events:
        Warning  FailedScheduling  4m  default-scheduler  0/3 nodes are available: 3 Insufficient cpu.
