# yaml-language-server: $schema=../schemas/causes.json
title:
  en: the node cannot mount Redis's data volume
  zh: 节点挂载不上 Redis 的数据卷
why:
  en: >-
    The claim is bound, but the storage server or its driver refuses the mount, so no container of the pod starts.
  zh: PVC 已经绑定，但存储服务端或驱动拒绝了挂载，Pod 里的容器都无法启动。
layer: start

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
    line:
      - MountVolume.SetUp failed for volume
      - MountVolume.MountDevice failed
      - MountVolume.NewMounter initialization failed
      - MountVolume.WaitForAttach failed
    of: server
    except:
      - volume "*config*"
      - volume "*health*"
      - volume "*tls*"
      - volume "*cert*"
      - volume "*token*"
      - volume "kube-api-access*
      - volume "*script*"
      - secret*not found
      - configmap*not found
      - failed to sync*cache
    cleared_by: [Started container, Created container]

confirmed: [nfs-refused, gluster-refused, no-driver]
likely: [mount-error]
possible: [mount-timed-out, server-not-started and not proxy-not-started]
never: [pods-healthy]
explains: [outage]
ask: [describe-server, pvc, storage-classes, pod-nodes]

fix:
  - if: nfs-refused
    en: >-
      On the NFS server, check that the directory exists and is exported to every node's address, and that the
      firewall passes port 2049.
    zh: 在 NFS 服务端确认目录存在、已对所有节点的地址导出，并且防火墙放行了 2049 端口。
    run: exportfs -v
  - if: no-driver
    en: The CSI driver's node pod is not running on that node. It often lacks a toleration for masters.
    zh: 该节点上没有运行 CSI 驱动的 node Pod，常见原因是它没有容忍 master 的污点。
    run: kubectl get pods -A -o wide | grep -E 'NAME|csi'
  - if: not nfs-refused and not no-driver
    en: >-
      Repeat the event's `mount` command by hand on that node to get the full error, then mend the storage server,
      path, firewall or CSI node pod that it names.
    zh: 在该节点上手动执行事件里的 `mount` 命令，拿到完整报错，再据此修复存储服务端、路径、防火墙或 CSI 的 node Pod。
check:
  use: ready

sources:
  - https://github.com/kubernetes-sigs/nfs-subdir-external-provisioner/issues/188
  - https://github.com/gluster/glusterfs/issues/4201

examples:
  - is: confirmed
    post: >
      $ kubectl -n cache describe pod shop-redis-ha-server-0

      Events:
        Warning  FailedMount  2m  kubelet  MountVolume.SetUp failed for volume "pvc-31f0" : mount failed: exit status 32
      Output: mount.nfs: access denied by server while mounting 192.0.2.5:/exports/cache
  - is: likely
    post: >
      $ kubectl -n cache describe pod shop-redis-ha-server-0

      Events:
        Warning  FailedMount  2m  kubelet  MountVolume.MountDevice failed for volume "pvc-31f0" : rpc error: code = DeadlineExceeded
  - is: possible
    post: >
      $ kubectl -n cache describe pod shop-redis-ha-server-0

      Events:
        Warning  FailedMount  2m  kubelet  Unable to attach or mount volumes: unmounted volumes=[data], unattached volumes=[config data]: timed out waiting for the condition
  - is: none
    post: >
      $ kubectl -n cache describe pod shop-redis-ha-server-0

      Events:
        Warning  FailedMount  2m  kubelet  MountVolume.SetUp failed for volume "config" : configmap "shop-redis-ha-configmap" not found
