# yaml-language-server: $schema=../schemas/signals.json
# Nodes, taints and the scheduler's reasons.

three-nodes:
  row: nodes
  times: 3

said-few-nodes:
  says:
    - single node
    - single-node
    - one node
    - 1 node
    - two nodes
    - 2 nodes
    - two worker*
    - 2 worker*
    - all-in-one
    - minikube
    - docker desktop
    - 单节点
    - 单机
    - 只有一台
    - 两个节点
    - 2个节点
    - 两台

three-proxies:
  row: pods
  of: proxy
  status: Running
  times: 3

# Every pod's description lists tolerations for these taints, so only the scheduler's wording counts.
node-health-taint:
  line:
    - taint {node.kubernetes.io/unreachable
    - taint {node.kubernetes.io/not-ready
    - taint {node.kubernetes.io/*-pressure
    - node(s) were not ready
    - node(s) had disk pressure
    - node(s) were out of disk space
  of: [server, proxy]
  cleared_by: Successfully assigned

disk-pressure:
  line: [ephemeral-storage, disk-pressure, had disk pressure, out of disk space, "DiskPressure]", DiskPressure True]
  except: [^ephemeral-storage, Insufficient]

# The nodes with an affinity conflict do not hold the volume. If all the others are tainted, so is the volume's node.
taint-on-volume-node:
  clause: ["had taint* that the pod didn't tolerate", "had taint {*", had untolerated taint*]
  except: ["{node-role.kubernetes.io/*", "{node.kubernetes.io/*"]
  others: [volume node affinity, PersistentVolume's node affinity, "{node-role.kubernetes.io/*"]
  of: server
  cleared_by: Successfully assigned

taints-listed:
  provided: node-taints

# A reason that a taint or a selector does not account for.
scheduler-gives-other-reason:
  line:
    - anti-affinity
    - Insufficient *
    - Too many pods
    - volume node affinity
    - PersistentVolume*
    - persistent volumes
    - taint {node.kubernetes.io/*
  with: nodes are available

# If a node is refused for another reason, the volume may be on it, and that reason is the real obstacle.
only-volume-conflicts:
  clause: [volume node affinity conflict, PersistentVolume's node affinity, had no available volume zone]
  others: ["{node-role.kubernetes.io/*"]
  of: server
  cleared_by: Successfully assigned

two-servers-up: { row: pods, of: server, status: Running, ready: all, times: 2 }
# The chart's third member has no node, and nothing shows that the other two fail to serve.
only-spare-pending:
  any: chart and later-server-pending and two-servers-up and proxy-up and not client-pod-down and not redis-output
