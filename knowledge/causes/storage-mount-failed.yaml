# yaml-language-server: $schema=../schemas/causes.json
title:
  en: the node cannot mount Redis's data volume
  zh: 节点挂载不上 Redis 的数据卷
why:
  en: >-
    The claim is bound, but the storage server or its driver refuses the mount, so no container of the pod starts.
  zh: PVC 已经绑定，但存储服务端或驱动拒绝了挂载，Pod 里的容器都无法启动。
layer: start
stops_pod: true

signals:
  nfs-refused:
    line:
      - "mount.nfs*: access denied by server"
      - "reason given by server: No such file or directory"
      - "mount.nfs*: Connection timed out"
      - "mount.nfs*: Connection refused"
      - "mount.nfs*: No route to host"
      - "mount.nfs*: Protocol not supported"
      - "mount.nfs*: Failed to resolve server"
      - "mount.nfs*: requested NFS version"
      - "mount.nfs*: Operation not permitted"
      - "mount.nfs*: Network is unreachable"
    of: server
  gluster-refused:
    line:
      - Mount failed. Please check the log file
      - Mount failed. Check the log file
    of: server
  no-driver:
    line: not found in the list of registered CSI drivers
    of: server
  mount-error:
    any: data-mount-error
  no-path:
    line: MountVolume.NewMounter initialization failed*path * does not exist
    of: server
    cleared_by: [Started container, Created container]
  nfs-denied:
    line: ["mount.nfs*: access denied by server", "reason given by server: No such file or directory"]

confirmed: [nfs-refused, gluster-refused, no-driver, no-path]
likely: [mount-error, reported-storage-mount-failed]
possible: [mount-timed-out, server-not-started and not proxy-not-started]
never: [pods-healthy and not server-waiting]
explains: [outage]
ask: [describe-server, pvc, storage-classes, pod-nodes]

fix:
  - if: no-path
    use: mount-local-disk
  - if: nfs-refused
    use: show-nfs-exports
  - if: nfs-denied
    does: note
    en: After a change to `/etc/exports` on the server, run `exportfs -ra` there. The kubelet retries by itself.
    zh: 在服务端改完 `/etc/exports` 后执行 `exportfs -ra`，kubelet 会自动重试。
  - if: no-driver
    does: look
    en: Find the CSI driver's node pods. One must run on the pod's node; it often lacks a toleration for masters.
    zh: 找到 CSI 驱动的 node Pod。故障 Pod 所在的节点上必须有一个，常见原因是它没有容忍 master 的污点。
    run: kubectl get pods -A -o wide | grep -E 'NAME|csi'
  - if: not nfs-refused and not no-driver and not no-path
    use: show-mount-error
check:
  use: ready

sources:
  - https://github.com/kubernetes-sigs/nfs-subdir-external-provisioner/issues/188
  - https://github.com/gluster/glusterfs/issues/4201

examples:
  - is: confirmed
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-0
      Events:
        Warning  FailedMount  2m  kubelet  MountVolume.SetUp failed for volume "pvc-31f0" : mount failed: exit status 32
      Output: mount.nfs: access denied by server while mounting 192.0.2.5:/exports/cache
  - is: likely
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-0
      Events:
        Warning  FailedMount  2m  kubelet  MountVolume.MountDevice failed for volume "pvc-31f0" : rpc error: code = DeadlineExceeded
  - is: possible
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-0
      Events:
        Warning  FailedMount  2m  kubelet  Unable to attach or mount volumes: unmounted volumes=[data], unattached volumes=[config data]: timed out waiting for the condition
  - is: confirmed
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-1
      Events:
        Warning  FailedMount  9s  kubelet  MountVolume.NewMounter initialization failed for volume "ssd-1" : path "/mnt/ssd/redis" does not exist
  - is: none
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-0
      Events:
        Warning  FailedMount  2m  kubelet  MountVolume.SetUp failed for volume "config" : configmap "shop-redis-ha-configmap" not found
