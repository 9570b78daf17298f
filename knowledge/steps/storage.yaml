# yaml-language-server: $schema=../schemas/steps.json
# Claims, storage classes and mounts.

enlarge-claims:
  - &enlarge-claims
    if: chart and not argo
    does: repair
    en: Enlarge each member's claim. Its StorageClass must allow that; for a local volume, free space on the node.
    zh: 给每个成员的 PVC 扩容，这需要 StorageClass 支持；如果是本地卷，请清理节点的磁盘。
    set: { name: SIZE, en: "the new size, such as `20Gi`", zh: 新的容量，例如 `20Gi` }
    run: |
      kubectl -n {ns} patch pvc $(kubectl -n {ns} get pod {members} -o jsonpath='{..claimName}') \
        -p "spec: {resources: {requests: {storage: ${SIZE:?}}}}"
    # A StatefulSet's template cannot be changed, so a larger size in Helm's values would fail the upgrade.
    through:
      cluster-configuration: spec.common.redis.volumeSize
  - <<: *enlarge-claims
    if: not chart and not argo
    through:
      ks-core-values: --set redis.persistentVolume.size="${SIZE:?}"
      cluster-configuration: spec.common.redis.volumeSize

show-node-disk-use:
  - does: look
    on: node
    en: "`/data` is on the node's own disk here. See what fills that disk, and free some of it."
    zh: 这里的 `/data` 就在节点的磁盘上。查看是什么占满了磁盘，并清理出空间。
    run: du -xh -d2 /var | sort -h | tail

show-kernel-io-errors:
  - does: look
    on: node
    en: Make sure that the disk or the storage server is healthy again. The kernel's log shows what happened.
    zh: 先确认磁盘或存储服务端已经恢复正常。内核日志里能看到当时发生了什么。
    run: dmesg | grep -iE 'i/o error|read-only|nfs|ceph|iscsi' | tail

set-default-storage-class:
  - does: repair
    en: If none is marked `(default)`, make one the default.
    zh: 如果没有哪个标着 `(default)`，把其中一个设为默认。
    set: { name: STORAGE_CLASS, en: the class to use, zh: 要使用的 StorageClass 名称 }
    run: |
      kubectl get storageclass | grep -F '(default)' ||
        kubectl annotate storageclass "${STORAGE_CLASS:?}" --overwrite storageclass.kubernetes.io/is-default-class=true

copy-storage-class:
  - if: unknown-class
    does: repair
    en: A claim's class cannot be changed, so create {class} as a copy of one that exists.
    zh: PVC 的 StorageClass 不能修改，所以照着现有的复制出一个 {class}。
    set: { name: STORAGE_CLASS, en: the class to copy, zh: 要复制的 StorageClass 名称 }
    run: |
      kubectl get storageclass "${STORAGE_CLASS:?}" -o json |
        kubectl patch --local -f - -o json -p '{"metadata":{"name":"{class}","annotations":null,"labels":null,"uid":null,"resourceVersion":null}}' |
        kubectl create -f -

upgrade-nfs-provisioner:
  - does: repair
    en: This provisioner is too old for Kubernetes 1.20 and later. Move it to nfs-subdir-external-provisioner's image.
    zh: 这个 provisioner 太旧，不兼容 Kubernetes 1.20 及以上版本，请换成 nfs-subdir-external-provisioner 的镜像。
    set:
      name: PROVISIONER_IMAGE
      en: a copy of `sig-storage/nfs-subdir-external-provisioner:v4.0.2` that the nodes can pull
      zh: 节点能拉到的 `sig-storage/nfs-subdir-external-provisioner:v4.0.2` 镜像地址
    run: |
      FOUND=$(kubectl get deployments -A -o wide | grep nfs-client-provisioner:) && (while read -r NAMESPACE NAME _; do
        kubectl -n "$NAMESPACE" set image "deployment/$NAME" "*=${PROVISIONER_IMAGE:?}" || exit
      done <<<"$FOUND")

recreate-unbound-claim:
  - if: chart
    does: discard
    en: >-
      Before Kubernetes 1.26, a claim made without a class never gets one. Have it made anew; the command stops if the
      claim has a volume.
    zh: Kubernetes 1.26 之前，创建时没有 StorageClass 的 PVC 不会自动补上，需要重建。PVC 已绑定卷时命令不会执行。
    run: |
      kubectl -n {ns} get pvc data-{server} -o jsonpath='{.status.phase}/{.spec.volumeName}' | grep -x Pending/ &&
        kubectl -n {ns} delete pvc data-{server} --timeout=3m && kubectl -n {ns} delete pod {server} --timeout=3m

install-glusterfs-client:
  - does: repair
    on: every-node
    en: >-
      Install the GlusterFS client, in the server's version, on every node, masters included. The kubelet retries by
      itself.
    zh: 在每个节点（包括 master）上安装 GlusterFS 客户端，版本与服务端保持一致。kubelet 会自动重试。
    run:
      - "yum install -y glusterfs-fuse        # RHEL, CentOS, Kylin"
      - "apt-get install -y glusterfs-client  # Debian, Ubuntu"

install-nfs-client:
  - does: repair
    on: every-node
    en: Install the NFS client on every node, masters included. The kubelet retries by itself.
    zh: 在每个节点（包括 master）上安装 NFS 客户端，kubelet 会自动重试。
    run:
      - "yum install -y nfs-utils       # RHEL, CentOS, Kylin"
      - "apt-get install -y nfs-common  # Debian, Ubuntu"

install-ceph-client:
  - does: repair
    on: every-node
    en: Install the Ceph client on every node, masters included.
    zh: 在每个节点（包括 master）上安装 Ceph 客户端。
    run:
      - "yum install -y ceph-common      # RHEL, CentOS, Kylin"
      - "apt-get install -y ceph-common  # Debian, Ubuntu"

install-iscsi-initiator:
  - does: repair
    on: every-node
    en: Install the iSCSI initiator on every node, and enable `iscsid`.
    zh: 在每个节点上安装 iSCSI 客户端，并启用 `iscsid`。
    run:
      - "yum install -y iscsi-initiator-utils  # RHEL, CentOS, Kylin"
      - "apt-get install -y open-iscsi         # Debian, Ubuntu"
      - systemctl enable --now iscsid

mount-local-disk:
  - does: repair
    on: node
    en: >-
      The local volume's folder is missing on the node. Mount its disk, as `/etc/fstab` lists it. Create the folder only
      if the volume never held data.
    zh: 节点上找不到本地卷的目录。按 `/etc/fstab` 把它所在的磁盘挂上；只有这个卷从未存过数据时，才可以直接新建目录。
    run: [mount -a, df -h]
  - does: repair
    en: Recreate the pod, which has not started, so that it tries at once.
    zh: 重建这个还没启动的 Pod，让它立即重试。
    run: kubectl -n {ns} delete pod {server} --timeout=3m

show-nfs-exports:
  - does: look
    on: node
    en: >-
      See from the node whether the NFS server answers, and what it exports to whom. The directory must exist there, be
      exported to every node's address, and port 2049 must be open.
    zh: 在节点上看 NFS 服务端是否有应答、把哪些目录导出给了谁。目录必须存在、对所有节点的地址导出，并且放行 2049 端口。
    set: { name: NFS_SERVER, en: the server's address in the event, zh: 事件里的服务端地址 }
    run: showmount -e "${NFS_SERVER:?}"

show-mount-error:
  - does: look
    on: node
    en: Read the whole mount error. It names the storage server, path or driver to repair; the kubelet then retries.
    zh: 查看完整的挂载报错，其中会指明要修复的存储服务端、路径或驱动。修好后 kubelet 会自动重试。
    run: journalctl -u kubelet --since -15min --no-pager | grep -iA5 'mount.*failed' | tail -n 40

restart-old-kubelet:
  - does: repair
    en: If that node is up, restart its kubelet, so that it unmounts the volume and lets it go.
    zh: 如果那个节点还在运行，重启它的 kubelet，让它卸载并释放这个卷。
    set: { name: OLD_NODE, en: that node's address, zh: 那个节点的地址 }
    run: ssh "${OLD_NODE:?}" sudo systemctl restart kubelet

force-detach-volume:
  - does: discard
    en: >-
      Power the old node off, and only then release the volume: two nodes writing to it would corrupt it. The command
      stops while that node is Ready.
    zh: 先把旧节点关机，再释放这个卷：两个节点同时写会损坏数据。旧节点处于 Ready 时命令不会执行。
    set: { name: ATTACHMENT, en: the VolumeAttachment's name, zh: 该 VolumeAttachment 的名称 }
    run: |
      NODE=$(kubectl get volumeattachment "${ATTACHMENT:?}" -o jsonpath='{.spec.nodeName}')
      kubectl get node "$NODE" | grep -w NotReady && kubectl delete volumeattachment "${ATTACHMENT:?}" --timeout=3m

show-volume-nodes:
  - does: look
    en: See where the volume is, and which nodes there are. If its node is off or has left, start it or join it again.
    zh: 查看卷在哪里、现在有哪些节点。如果它所在的节点关机或退出了集群，请开机或重新加入。
    run:
      - >-
        kubectl get pv -o
        custom-columns='NAMESPACE:.spec.claimRef.namespace,CLAIM:.spec.claimRef.name,WHERE:.spec.nodeAffinity.required.nodeSelectorTerms[*].matchExpressions[*].values'
        | grep -E 'CLAIM|redis'
      - kubectl get nodes -L kubernetes.io/hostname,topology.kubernetes.io/zone
