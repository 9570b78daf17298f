# yaml-language-server: $schema=../schemas/causes.json
title:
  en: the node has no client for the volume's file system
  zh: 节点上缺少存储客户端，Redis 的数据卷挂载不上
why:
  en: >-
    The volume exists, but the node cannot mount it without that file system's mount helper, so no container of the
    pod starts.
  zh: 卷本身没有问题，但节点缺少对应文件系统的挂载程序，Pod 里的容器都无法启动。
layer: start
stops_pod: true

signals:
  gluster:
    line: [unknown filesystem type*glusterfs, 未知的文件系统类型*glusterfs]
    of: server
  nfs:
    line: [unknown filesystem type*nfs*, 未知的文件系统类型*nfs*]
    of: server
  ceph:
    line:
      - unknown filesystem type*ceph
      - 未知的文件系统类型*ceph
      - rbd*executable file not found
      - modprobe*rbd*not found
    of: server
  iscsi:
    line:
      - iscsiadm*executable file not found
      - iscsiadm*No such file or directory
      - iscsiadm*command not found
    of: server
  # Only a network file system gets this advice from mount.
  wants-helper:
    line: [need a /sbin/mount.* helper program, 需要*/sbin/mount.*助手程序]
    of: server
  # The same words come for a damaged block device.
  no-helper:
    line: [missing codepage or helper program, 缺少代码页或助手程序]
    of: server
    except: /dev/
  block-device:
    line: [bad superblock on /dev/*, mount -t ext4, mount -t xfs]
  wants-nfs:
    any: [nfs, wants-helper, no-helper and not gluster and not ceph]
  # Kubernetes 1.26 removed its GlusterFS driver.
  driver-gone:
    version: kubernetes
    range: ">=1.26"

# `no-helper and wants-helper` adds no case. It makes the reply quote both lines.
confirmed: [gluster, nfs, ceph, iscsi, no-helper and wants-helper, wants-helper]
likely: [no-helper and not block-device]
possible: [mount-timed-out]
explains: [storage-mount-failed, outage]
ask: [describe-server, storage-classes, pvc]

fix:
  - if: gluster and not driver-gone
    use: install-glusterfs-client
  - if: wants-nfs
    use: install-nfs-client
  - if: ceph
    use: install-ceph-client
  - if: iscsi
    use: install-iscsi-initiator
  - if: gluster and not driver-gone
    does: note
    en: >-
      Kubernetes 1.26 removed its built-in GlusterFS driver, so plan a move to CSI storage before you go to production.
    zh: Kubernetes 1.26 起已移除内置的 GlusterFS 驱动，上生产前请考虑改用 CSI 存储。
  - if: gluster and driver-gone
    does: note
    en: >-
      Your Kubernetes no longer has the built-in GlusterFS driver (removed in 1.26). Move the volume to CSI storage.
    zh: 你的 Kubernetes 版本已经没有内置的 GlusterFS 驱动（1.26 移除），请改用 CSI 存储。
check:
  use: ready
lab: The fix installs a package on the nodes, which reach no package server, and the lab has no storage server.

questions:
  - asks:
      - (what|which) (is the)? package (name|is it|is that|do (i|we) need)? (on|for) (ubuntu|debian|centos|rhel|kylin)
      - (ubuntu|debian|centos|麒麟) (系统)? (上|下)? (对应)? (的)? (包名?|要装的包) (是|叫) (什么|啥|哪个) (呢)?
    if: wants-nfs and not gluster and not ceph and not iscsi
    en: It is `nfs-common` on Debian and Ubuntu, and `nfs-utils` on RHEL, CentOS and Kylin.
    zh: Debian 和 Ubuntu 上是 `nfs-common`，RHEL、CentOS 和麒麟上是 `nfs-utils`。
  - asks:
      - (do|should|must) (i|we) (need to|have to)? (delete|recreate) the (redis)? pods? (afterwards?|too|after that)?
      - (装完|装好)? (之?后|以后)? (还)? (需要|要不要|要|用) (手动)? (删除?|删掉|重建) (一下)? pod (吗|么)?
    if: not driver-gone
    en: There is no need. The kubelet tries the mount again about every two minutes, and the pod then starts.
    zh: 不需要。kubelet 大约每两分钟重试一次挂载，成功后 Pod 就会启动。

sources:
  - https://github.com/gluster/gluster-kubernetes/issues/321
  - https://github.com/kubernetes-sigs/nfs-subdir-external-provisioner/issues/104

examples:
  - is: confirmed
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-0
      Events:
        Warning  FailedMount  2m  kubelet  MountVolume.SetUp failed for volume "pvc-31f0" : mount failed: exit status 32
      mount: unknown filesystem type 'glusterfs'
  - is: confirmed
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-0
      Events:
        Warning  FailedMount  2m  kubelet  MountVolume.SetUp failed for volume "pvc-31f0" : mount failed: exit status 32
      Output: mount: /var/lib/kubelet/pods/9c: bad option; for several filesystems (e.g. nfs, cifs) you might need a /sbin/mount.<type> helper program.
  - is: likely
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-0
      Events:
        Warning  FailedMount  2m  kubelet  MountVolume.SetUp failed for volume "pvc-31f0" : mount failed: exit status 32
      Output: mount: 文件系统类型错误、选项错误、192.0.2.5:/data 上有坏超级块、缺少代码页或助手程序，或其他错误
  - is: confirmed
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-0
      Output: mount: wrong fs type, bad option, bad superblock on 192.0.2.5:/data,
             missing codepage or helper program, or other error
             (for several filesystems (e.g. nfs, cifs) you might
             need a /sbin/mount.<type> helper program)
  - is: confirmed
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-0
      Events:
        Warning  FailedMount  2m  kubelet  MountVolume.WaitForAttach failed for volume "pvc-31f0" : iscsi: exec: "iscsiadm": executable file not found in $PATH
  - is: none
    post: |
      redis is fine.
      $ kubectl -n cache describe pod prometheus-k8s-0
      Events:
        Warning  FailedMount  2m  kubelet  mount: unknown filesystem type 'nfs4'
  - is: none
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-0
      Events:
        Warning  FailedMount  2m  kubelet  mount: wrong fs type, bad option, bad superblock on /dev/sdb, missing codepage or helper program
