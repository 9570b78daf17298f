# yaml-language-server: $schema=../schemas/causes.json
title:
  en: Redis's volume cannot be attached to the pod's node
  zh: Redis 的存储卷无法挂接到 Pod 所在的节点
why:
  en: A block volume belongs to one node at a time, and the pod waits until the storage system hands it over.
  zh: 块存储同一时间只能挂接到一个节点，存储系统完成挂接之前，Pod 只能等待。
layer: start
stops_pod: true

signals:
  held-elsewhere:
    line:
      - Multi-Attach error for volume
      - Volume is already exclusively attached to one node
      - Volume is already used by pod
      - rbd image * is still being used
    of: server
    cleared_by: [SuccessfulAttachVolume, AttachVolume.Attach succeeded]
  attach-error:
    line: [AttachVolume.Attach failed, FailedAttachVolume]
    of: server
    cleared_by: [SuccessfulAttachVolume, AttachVolume.Attach succeeded]
  attached:
    line: AttachVolume.Attach succeeded
    of: server

confirmed: [held-elsewhere, attach-error]
likely: [reported-volume-attach-failed]
possible: [mount-timed-out and not attached, said-multi-attach]
never: [pods-healthy and not server-waiting]
explains: [storage-mount-failed, outage]
ask: [describe-server, pvc, nodes]

fix:
  - if: held-elsewhere
    does: look
    en: See which node still holds the volume. Kubernetes releases it about six minutes after the old pod is gone.
    zh: 查看卷还挂在哪个节点上。旧 Pod 消失约 6 分钟后，Kubernetes 会自动释放。
    run: kubectl get volumeattachments
  - if: held-elsewhere
    use: restart-old-kubelet
  - if: not held-elsewhere
    does: look
    en: >-
      The end of the event is the storage system's own answer. Check there that the volume still exists, is in the
      node's zone, and is not attached elsewhere.
    zh: 事件末尾是存储系统返回的原因。请到存储侧确认这个卷仍然存在、与节点在同一可用区，并且没有挂在别处。
    run: kubectl get volumeattachments
  - otherwise: true
    if: held-elsewhere
    use: back-up
  - if: held-elsewhere
    use: force-detach-volume
check:
  use: ready
lab: The lab has no CSI driver, so no volume is ever attached.

sources:
  - https://github.com/kubernetes/kubernetes/pull/51066
  - https://github.com/longhorn/longhorn/issues/1985

examples:
  - is: confirmed
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-2
      Events:
        Warning  FailedAttachVolume  7m  attachdetach-controller  Multi-Attach error for volume "pvc-31f0" Volume is already exclusively attached to one node and can't be attached to another
  - is: confirmed
    post: |
      $ kubectl -n cache describe pod redis-master-0
      Events:
        Warning  FailedAttachVolume  7m  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-31f0" : timed out waiting for external-attacher
  - is: confirmed
    post: |
      $ kubectl -n cache describe pod shop-redis-master-0
      Events:
        Warning  FailedMount  20s  kubelet  MountVolume.MountDevice failed for volume "pvc-77a2" : rpc error: code = Internal desc = rbd image pool/csi-vol-19c0 is still being used
  - is: none
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-2
      Events:
        Warning  FailedAttachVolume  7m  attachdetach-controller  Multi-Attach error for volume "pvc-31f0"
        Normal  SuccessfulAttachVolume  1m  attachdetach-controller  AttachVolume.Attach succeeded for volume "pvc-31f0"
