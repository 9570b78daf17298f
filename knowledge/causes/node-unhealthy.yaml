# yaml-language-server: $schema=../schemas/causes.json
title:
  en: a node that Redis runs on is unhealthy
  zh: Redis 所在的节点不健康
why:
  en: >-
    Pods on a node that is down or under pressure are evicted or left hanging, and a StatefulSet does not replace a
    member until the old one is known to be gone.
  zh: 节点宕机或资源紧张时，上面的 Pod 会被驱逐或一直挂着；而 StatefulSet 在确认旧成员消失之前不会重建它。
layer: node

signals:
  its-node-down:
    row: nodes
    name: "{node}"
    status: [NotReady*, Unknown*]
  # Every pod's description lists tolerations for these taints, so only the scheduler's wording counts.
  node-taint:
    line:
      - taint {node.kubernetes.io/unreachable
      - taint {node.kubernetes.io/not-ready
      - taint {node.kubernetes.io/*-pressure
      - node(s) were not ready
      - node(s) had disk pressure
      - node(s) were out of disk space
    of: [server, proxy]
    cleared_by: Successfully assigned
  pressure:
    line: [The node was low on resource, "The node had condition: [*Pressure]"]
    of: [server, proxy]
  node-event:
    line: [NodeNotReady, "Reason: NodeLost"]
    of: [server, proxy]
    cleared_by: Started container
  evicted:
    row: pods
    of: [server, proxy]
    status: [Evicted, NodeLost]
  disk-pressure:
    line: [ephemeral-storage, disk-pressure, had disk pressure, out of disk space, "DiskPressure]", DiskPressure True]
    except: [^ephemeral-storage, Insufficient]
  others-on-it:
    any:
      - pod-lost
      - server-pending
      - proxy-pending
      - master-down
      - proxy-has-no-master
      - complaint and not pods-healthy
      - client-failing and not pods-healthy

confirmed:
  - pod-lost and its-node-down
  - pressure
  - node-taint and not all-scheduled
  - node-down and unnamed-taint and not all-scheduled
likely:
  - node-down and others-on-it and not node-down-elsewhere
  - evicted
  - node-event and not pods-healthy
  - pod-unknown and not nodes-listed
  - reported-node-unhealthy
possible: [pod-lost, unnamed-taint]
explains:
  - volume-attach-failed
  - volume-node-affinity
  - anti-affinity-unschedulable
  - taint-unschedulable
  - stale-master-address
  - pod-network-broken
  - outage
ask: [pod-nodes, nodes, describe-server, events]
proof:
  from: pod-nodes
  en: a Redis pod is on that node
  zh: 确实有 Redis Pod 在那个节点上

fix:
  - if: not disk-pressure
    does: look
    on: node
    en: If the machine is off, start it. If it is up, see why the kubelet does not report.
    zh: 机器关了就先开机；如果还在运行，看 kubelet 为什么没有上报状态。
    run:
      - systemctl status kubelet --no-pager
      - journalctl -u kubelet -n 50 --no-pager
      - df -h
  - if: not disk-pressure
    does: repair
    on: node
    en: Restart the kubelet. Running containers are left as they are.
    zh: 重启 kubelet，正在运行的容器不受影响。
    run: systemctl restart kubelet
  - if: disk-pressure
    does: repair
    on: node
    en: The node is short of disk space. Remove old journal files, and see what else takes the room.
    zh: 节点的磁盘空间不足。先清理旧的 journal 日志，再看还有什么占着空间。
    run: [journalctl --vacuum-size=200M, df -h, "du -xh -d 2 /var | sort -h | tail"]
  - if: disk-pressure
    does: repair
    on: node
    en: Remove unused images, unless the cluster is offline and could not pull them again.
    zh: 清理无用的镜像。离线集群请跳过这一步，删掉的镜像拉不回来。
    run: crictl rmi --prune
  - otherwise: true
    if: pod-lost and not evicted and not disk-pressure
    use: back-up
  - if: pod-lost and not evicted and not disk-pressure
    does: discard
    en: >-
      Only if the node is gone for good and powered off, force the pod out so that it can be made anew. The command
      stops if the node is Ready.
    zh: 只有确认节点已关机且不会再回来，才可以强制删除 Pod，让它重建。节点处于 Ready 时命令不会执行。
    run: |
      NODE=$(kubectl -n {ns} get pod {server} -o jsonpath='{.spec.nodeName}')
      kubectl get node "$NODE" | grep -w NotReady && kubectl -n {ns} delete pod {server} --force --grace-period=0
check:
  use: ready

sources:
  - https://github.com/kubesphere/kubesphere/issues/4772
  - https://github.com/kubesphere/kubesphere/issues/4920

examples:
  - is: confirmed
    post: |
      NAME READY STATUS RESTARTS AGE IP NODE
      shop-redis-ha-server-2 3/3 Terminating 0 12d 10.244.2.8 worker-c
      NAME STATUS ROLES AGE VERSION
      worker-c NotReady <none> 80d v1.28.4
  - is: confirmed
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-2
      Events:
        Warning  Evicted  3m  kubelet  The node was low on resource: ephemeral-storage.
  - is: none
    post: |
      NAME READY STATUS RESTARTS AGE
      shop-redis-ha-server-0 3/3 Running 0 12d
      NAME STATUS ROLES AGE VERSION
      worker-c NotReady <none> 80d v1.28.4
  - is: none
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-0
      Tolerations: node.kubernetes.io/unreachable:NoExecute op=Exists for 300s
  - is: confirmed
    post: >
      $ kubectl -n cache describe pod shop-redis-ha-server-2

      Warning  FailedScheduling  4m  default-scheduler  0/3 nodes are available: 1 node(s) had untolerated taint(s), 2
      node(s) didn't match pod anti-affinity rules.

      worker-c NotReady <none> 80d v1.34.1
  - is: likely
    post: |
      NAME READY STATUS RESTARTS AGE
      shop-redis-ha-server-1 0/3 Unknown 0 41d
