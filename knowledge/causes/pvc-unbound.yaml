# yaml-language-server: $schema=../schemas/causes.json
title:
  en: Redis's volume claim is not bound
  zh: Redis 的 PVC 没有绑定到存储卷
why:
  en: >-
    The pod cannot be scheduled until its claim has a volume. That takes a default StorageClass with a working
    provisioner, or a matching PersistentVolume.
  zh: PVC 拿不到卷，Pod 就无法调度。这需要有默认的 StorageClass 且 provisioner 工作正常，或者有匹配的 PV。
layer: start
stops_pod: true

signals:
  named:
    reports: [pvc, storageclass, storage class, 存储类]
  unbound:
    any: scheduler-waits-for-claim
  no-class:
    line:
      - no persistent volumes available for this claim and no storage class is set
      - storageclass.storage.k8s.io "*" not found
    of: server
  not-provisioned:
    line:
      - waiting for a volume to be created
      - failed to provision volume with StorageClass
      - no volume plugin matched
      - Cannot bind to requested volume
    of: server
    cleared_by: Successfully provisioned volume
  self-link:
    line: selfLink was empty
  claim-pending:
    row: pvc
    of: server
    status: Pending
  has-default:
    line: "^{name} (default) */"
  provisioner-silent:
    any: [not-provisioned, has-default and not no-class]
  other-reason:
    any: [unknown-class, provisioner-silent, self-link]

confirmed: [unbound, no-class, claim-pending and self-link]
likely:
  # Every new claim waits a moment, so the wait counts only if the scheduler gives no other reason.
  - not-provisioned and not scheduling-failed
  - claim-pending and not scheduling-failed and not waits-for-pod
  - server-pending and no-storage-class and not argo
  - claim-pending and no-default-storage-class
  - reported-pvc-unbound
  - server-pending and self-link
  - server-pending and installer-lacks-class
possible: [named and complaint and not server-listed, first-server-pending and not argo]
never: [all-scheduled, claim-bound and not claim-pending]
explains: [outage]
ask: [pvc, storage-classes, describe-server, events]
proof:
  from: pvc
  en: the claim's events show no class, or a provisioner that does not answer
  zh: PVC 的事件显示没有 StorageClass，或 provisioner 没有响应

outline:
  en: Give the cluster a default StorageClass with a working provisioner, or create the class that the claim names.
  zh: 给集群设置一个能正常建卷的默认 StorageClass，或者创建 PVC 指定的那个 StorageClass。
fix:
  - does: look
    en: See which storage classes exist, and which class the claim asks for. With no class at all, install a provisioner.
    zh: 查看有哪些 StorageClass、PVC 要的是哪一个。如果一个都没有，需要先安装 provisioner。
    run: [kubectl get storageclass, "kubectl -n {ns} get pvc"]
  - if: not other-reason
    use: set-default-storage-class
  - if: unknown-class
    use: copy-storage-class
  - if: provisioner-silent and not unknown-class and not self-link
    does: look
    en: Find the provisioner's pod. It has to be Running, and its log says why it makes no volume.
    zh: 找到 provisioner 的 Pod。它必须处于 Running，日志里会写明为什么没有建卷。
    run: kubectl get pods -A | grep -E 'NAME|provisioner|csi'
  - if: self-link
    use: upgrade-nfs-provisioner
  - otherwise: true
    if: not self-link
    use: retry-scheduling
  - otherwise: true
    if: [no-class and not other-reason, unbound and not other-reason]
    use: recreate-unbound-claim
check:
  use: ready

questions:
  - asks: "{asks-which-value}"
    if: helm
    en: "`{key}persistentVolume.storageClass`. It counts only for a new install, since a claim's class cannot be changed."
    zh: "`{key}persistentVolume.storageClass`。它只对新安装有效，已有 PVC 的 StorageClass 不能修改。"

sources:
  - https://github.com/kubesphere/kubesphere/issues/1539
  - https://github.com/kubernetes-sigs/nfs-subdir-external-provisioner/issues/25

examples:
  - is: confirmed
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-0
      Events:
        Warning  FailedScheduling  4m  default-scheduler  0/3 nodes are available: 3 pod has unbound immediate PersistentVolumeClaims.
  - is: confirmed
    post: |
      LAST SEEN TYPE REASON OBJECT MESSAGE
      9s Normal FailedBinding persistentvolumeclaim/data-shop-redis-ha-server-0 no persistent volumes available for this claim and no storage class is set
  - is: likely
    post: |
      NAME STATUS VOLUME CAPACITY ACCESS MODES STORAGECLASS AGE
      data-redis-ha-server-0 Pending nfs-client 25m
  - is: likely
    post: |
      NAME READY STATUS RESTARTS AGE
      shop-redis-ha-server-0 0/3 Pending 0 12m
      $ kubectl get sc
      No resources found
  - is: likely
    post: |
      $ kubectl -n cache describe pvc redis-data-shop-redis-master-0
      Events:
        Warning  ProvisioningFailed  4s  persistentvolume-controller  no volume plugin matched name: kubernetes.io/no-provisioner
  - is: none
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-0
      Events:
        Warning  FailedScheduling  9m  default-scheduler  0/3 nodes are available: 3 pod has unbound immediate PersistentVolumeClaims.
        Normal  Scheduled  9m  default-scheduler  Successfully assigned cache/shop-redis-ha-server-0 to node1
  - is: none
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-1
      Events:
        Warning  FailedScheduling  3s  default-scheduler  running PreBind plugin "VolumeBinding": Operation cannot be fulfilled on persistentvolumeclaims "data-shop-redis-ha-server-1": the object has been modified; please apply your changes to the latest version and try again
  - is: none
    post: |
      $ kubectl -n cache get events
      LAST SEEN TYPE REASON OBJECT MESSAGE
      40m Normal ExternalProvisioning persistentvolumeclaim/data-shop-redis-ha-server-1 Waiting for a volume to be created either by the external provisioner
      5s Warning FailedScheduling pod/shop-redis-ha-server-1 0/3 nodes are available: 3 Insufficient memory.
