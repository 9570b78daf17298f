# yaml-language-server: $schema=../schemas/causes.json
title:
  en: Redis's volume claim is not bound
  zh: Redis 的 PVC 没有绑定到存储卷
why:
  en: >-
    The pod cannot be scheduled until its claim has a volume. That takes a default StorageClass with a working
    provisioner, or a matching PersistentVolume.
  zh: PVC 拿不到卷，Pod 就无法调度。这需要有默认的 StorageClass 且供给程序工作正常，或者有匹配的 PV。
layer: start

signals:
  unbound:
    line:
      - has unbound*PersistentVolumeClaims
      - didn't find available persistent volumes to bind
      - running "VolumeBinding" * plugin
      - running PreBind plugin "VolumeBinding"
      - PersistentVolumeClaim is not bound
      - persistentvolumeclaim "*" not found
    of: server
    cleared_by: Successfully assigned
  no-class:
    line:
      - no persistent volumes available for this claim and no storage class is set
      - storageclass.storage.k8s.io "*" not found
    of: server
  not-provisioned:
    line:
      - waiting for a volume to be created
      - failed to provision volume with StorageClass
    of: server
    cleared_by: Successfully provisioned volume
  self-link:
    line: selfLink was empty
  installer-lacks-class:
    line: Default StorageClass was not found
  claim-pending:
    row: pvc
    of: server
    status: Pending
  claim-bound:
    row: pvc
    of: server
    status: Bound
  waits-for-pod:
    line: waiting for first consumer

confirmed: [unbound, no-class, claim-pending and self-link]
likely:
  - not-provisioned
  - claim-pending and not scheduling-failed and not waits-for-pod
  - server-pending and self-link
  - server-pending and installer-lacks-class
possible: [first-server-pending and not argo]
never: [all-scheduled, claim-bound and not claim-pending]
explains: [outage]
ask: [pvc, storage-classes, describe-server, events]
proof:
  from: pvc
  en: the claim's events show no class, or a provisioner that does not answer
  zh: PVC 的事件显示没有 StorageClass，或供给程序没有响应

fix:
  - if: self-link
    en: >-
      This provisioner is too old for Kubernetes 1.20 and later. Replace it with nfs-subdir-external-provisioner.
    zh: 这个供给程序太旧，不兼容 Kubernetes 1.20 及以上版本，请换成 nfs-subdir-external-provisioner。
  - if: not self-link
    en: >-
      See whether a StorageClass is marked `(default)`. If none is, install one or give one the annotation
      `storageclass.kubernetes.io/is-default-class=true`. If one is, read its provisioner pod's log.
    zh: >-
      先看有没有标着 `(default)` 的 StorageClass。没有的话，装一个，或给现有的加上注解
      `storageclass.kubernetes.io/is-default-class=true`；有的话，查看其供给程序 Pod 的日志。
    run: kubectl get storageclass
  - if: not self-link and not not-provisioned
    en: >-
      Before Kubernetes 1.26, a claim made without a class never gets one. Delete that Pending claim and its pod, and
      both are made anew.
    zh: Kubernetes 1.26 之前，创建时没有 StorageClass 的 PVC 不会自动补上，需要删除这个 Pending 的 PVC 和对应的 Pod，让它们重建。
check:
  use: ready

sources:
  - https://github.com/kubesphere/kubesphere/issues/1539
  - https://github.com/kubernetes-sigs/nfs-subdir-external-provisioner/issues/25

examples:
  - is: confirmed
    post: >
      $ kubectl -n cache describe pod shop-redis-ha-server-0

      Events:
        Warning  FailedScheduling  4m  default-scheduler  0/3 nodes are available: 3 pod has unbound immediate PersistentVolumeClaims.
  - is: confirmed
    post: >
      LAST SEEN TYPE REASON OBJECT MESSAGE

      9s Normal FailedBinding persistentvolumeclaim/data-shop-redis-ha-server-0 no persistent volumes available for
      this claim and no storage class is set
  - is: likely
    post: |
      NAME STATUS VOLUME CAPACITY ACCESS MODES STORAGECLASS AGE
      data-redis-ha-server-0 Pending nfs-client 25m
  - is: none
    post: >
      $ kubectl -n cache describe pod shop-redis-ha-server-0

      Events:
        Warning  FailedScheduling  9m  default-scheduler  0/3 nodes are available: 3 pod has unbound immediate PersistentVolumeClaims.
        Normal  Scheduled  9m  default-scheduler  Successfully assigned cache/shop-redis-ha-server-0 to node1
