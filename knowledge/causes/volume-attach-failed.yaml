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
  said-multi-attach:
    says: [multi-attach, multi attach]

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
    does: repair
    en: If that node is up, restart its kubelet, so that it unmounts the volume and lets it go.
    zh: 如果那个节点还在运行，重启它的 kubelet，让它卸载并释放这个卷。
    set: { name: OLD_NODE, en: that node's address, zh: 那个节点的地址 }
    run: ssh "${OLD_NODE:?}" sudo systemctl restart kubelet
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
    does: discard
    en: >-
      Power the old node off, and only then release the volume: two nodes writing to it would corrupt it. The command
      stops while that node is Ready.
    zh: 先把旧节点关机，再释放这个卷：两个节点同时写会损坏数据。旧节点处于 Ready 时命令不会执行。
    set: { name: ATTACHMENT, en: the VolumeAttachment's name, zh: 该 VolumeAttachment 的名称 }
    run: |
      NODE=$(kubectl get volumeattachment "${ATTACHMENT:?}" -o jsonpath='{.spec.nodeName}')
      kubectl get node "$NODE" | grep -w NotReady && kubectl delete volumeattachment "${ATTACHMENT:?}"
check:
  use: ready
lab: The lab has no CSI driver, so no volume is ever attached.

sources:
  - https://github.com/kubernetes/kubernetes/pull/51066
  - https://github.com/longhorn/longhorn/issues/1985

examples:
  - is: confirmed
    post: >
      $ kubectl -n cache describe pod shop-redis-ha-server-2

      Events:
        Warning  FailedAttachVolume  7m  attachdetach-controller  Multi-Attach error for volume "pvc-31f0" Volume is already exclusively attached to one node and can't be attached to another
  - is: confirmed
    post: >
      $ kubectl -n cache describe pod redis-master-0

      Events:
        Warning  FailedAttachVolume  7m  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-31f0" : timed out waiting for external-attacher
  - is: none
    post: >
      $ kubectl -n cache describe pod shop-redis-ha-server-2

      Events:
        Warning  FailedAttachVolume  7m  attachdetach-controller  Multi-Attach error for volume "pvc-31f0"
        Normal  SuccessfulAttachVolume  1m  attachdetach-controller  AttachVolume.Attach succeeded for volume "pvc-31f0"
  - is: confirmed
    post: |
      $ kubectl -n cache describe pod shop-redis-master-0
      Events:
        Warning  FailedMount  20s  kubelet  MountVolume.MountDevice failed for volume "pvc-77a2" : rpc error: code = Internal desc = rbd image pool/csi-vol-19c0 is still being used
