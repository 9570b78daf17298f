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
stops_pod: true

signals:
  unbound:
    line:
      - has unbound*PersistentVolumeClaims
      - didn't find available persistent volumes to bind
      - running "VolumeBinding" * plugin
      - running PreBind plugin "VolumeBinding"
      - PersistentVolumeClaim is not bound
      - "binding volumes: timed out waiting"
      - "binding volumes: context deadline exceeded"
      - did not have enough free storage
      - persistentvolumeclaim "*" not found
    of: server
    # A write that lost a race is tried again at once.
    except: [node affinity doesn't match, the object has been modified]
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
      - no volume plugin matched
      - Cannot bind to requested volume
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
  unknown-class:
    line: storageclass.storage.k8s.io "{class}" not found
  has-default:
    line: "^{name} (default) */"
  provisioner-silent:
    any: [not-provisioned, has-default and not no-class]
  other-reason:
    any: [unknown-class, provisioner-silent, self-link]

confirmed: [unbound, no-class, claim-pending and self-link]
likely:
  # When the scheduler gives another reason, the wait is one from the claim's first seconds.
  - not-provisioned and not scheduling-failed
  - claim-pending and not scheduling-failed and not waits-for-pod
  - server-pending and no-storage-class and not argo
  - claim-pending and no-default-storage-class
  - reported-pvc-unbound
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

outline:
  en: Give the cluster a default StorageClass with a working provisioner, or create the class that the claim names.
  zh: 给集群设置一个供给程序正常的默认 StorageClass，或者创建 PVC 指定的那个 StorageClass。
fix:
  - does: look
    en: See which storage classes exist, and which class the claim asks for. With no class at all, install a provisioner.
    zh: 查看有哪些 StorageClass、PVC 要的是哪一个。如果一个都没有，需要先安装存储供给程序。
    run: [kubectl get storageclass, "kubectl -n {ns} get pvc"]
  - if: not other-reason
    does: repair
    en: If none is marked `(default)`, make one the default.
    zh: 如果没有哪个标着 `(default)`，把其中一个设为默认。
    set: { name: STORAGE_CLASS, en: the class to use, zh: 要使用的 StorageClass 名称 }
    run: |
      kubectl get storageclass | grep -F '(default)' ||
        kubectl annotate storageclass "${STORAGE_CLASS:?}" --overwrite storageclass.kubernetes.io/is-default-class=true
  - if: unknown-class
    does: repair
    en: A claim's class cannot be changed, so create {class} as a copy of one that exists.
    zh: PVC 的 StorageClass 不能修改，所以照着现有的复制出一个 {class}。
    set: { name: STORAGE_CLASS, en: the class to copy, zh: 要复制的 StorageClass 名称 }
    run: |
      kubectl get storageclass "${STORAGE_CLASS:?}" -o json |
        kubectl patch --local -f - -o json -p '{"metadata":{"name":"{class}","annotations":null,"labels":null,"uid":null,"resourceVersion":null}}' |
        kubectl create -f -
  - if: provisioner-silent and not unknown-class and not self-link
    does: look
    en: Find the provisioner's pod. It has to be Running, and its log says why it makes no volume.
    zh: 找到供给程序的 Pod。它必须处于 Running，日志里会写明为什么没有建卷。
    run: kubectl get pods -A | grep -E 'NAME|provisioner|csi'
  - if: self-link
    does: repair
    en: This provisioner is too old for Kubernetes 1.20 and later. Move it to nfs-subdir-external-provisioner's image.
    zh: 这个供给程序太旧，不兼容 Kubernetes 1.20 及以上版本，请换成 nfs-subdir-external-provisioner 的镜像。
    set:
      name: PROVISIONER_IMAGE
      en: a copy of `sig-storage/nfs-subdir-external-provisioner:v4.0.2` that the nodes can pull
      zh: 节点能拉到的 `sig-storage/nfs-subdir-external-provisioner:v4.0.2` 镜像地址
    run: |
      kubectl get deployments -A -o wide | awk '/nfs-client-provisioner:/ { print $1, $2 }' |
        while read -r NAMESPACE NAME; do kubectl -n "$NAMESPACE" set image "deployment/$NAME" "*=${PROVISIONER_IMAGE:?}"; done
  - otherwise: true
    if: chart and not self-link
    does: repair
    en: The scheduler can take five minutes to try again. To hurry it, recreate the pod if it still has no node.
    zh: 调度器最长要过五分钟才会重试。如果不想等，可以在 Pod 仍未调度时重建它。
    run: |
      kubectl -n {ns} wait --for=condition=PodScheduled pod/{server} --timeout=20s || kubectl -n {ns} delete pod {server}
  - otherwise: true
    if: [chart and no-class and not other-reason, chart and unbound and not other-reason]
    does: discard
    en: >-
      Before Kubernetes 1.26, a claim made without a class never gets one. Have it made anew; the command stops if the
      claim has a volume.
    zh: Kubernetes 1.26 之前，创建时没有 StorageClass 的 PVC 不会自动补上，需要重建。PVC 已绑定卷时命令不会执行。
    run: |
      kubectl -n {ns} get pvc data-{server} -o jsonpath='{.status.phase}/{.spec.volumeName}' | grep -x Pending/ &&
        kubectl -n {ns} delete pvc data-{server} && kubectl -n {ns} delete pod {server}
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
  - is: none
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-1
      Events:
        Warning  FailedScheduling  3s  default-scheduler  running PreBind plugin "VolumeBinding": Operation cannot be fulfilled on persistentvolumeclaims "data-shop-redis-ha-server-1": the object has been modified; please apply your changes to the latest version and try again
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
      $ kubectl -n cache get events
      LAST SEEN TYPE REASON OBJECT MESSAGE
      40m Normal ExternalProvisioning persistentvolumeclaim/data-shop-redis-ha-server-1 Waiting for a volume to be created either by the external provisioner
      5s Warning FailedScheduling pod/shop-redis-ha-server-1 0/3 nodes are available: 3 Insufficient memory.
