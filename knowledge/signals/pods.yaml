# yaml-language-server: $schema=../schemas/signals.json
# What pod tables and `describe` show. The verdict on each is in states.yaml.

server-pending: { row: pods, of: server, status: Pending }
first-server-pending: { row: pods, of: server, status: Pending, name: "*-0" }
later-server-pending: { row: pods, of: server, status: Pending, except: "*-0" }
proxy-pending: { row: pods, of: proxy, status: Pending }
described-pending: { line: "^Status: Pending", of: [server, proxy] }
described-unscheduled: { line: ["^Node: <none>", "^Node:$", PodScheduled False], of: [server, proxy] }

server-before-start:
  { row: pods, of: server, status: [Init:0/*, ContainerCreating, PodInitializing], max_restarts: 0, min_minutes: 1 }
container-started: { line: Started container, same: pod }
server-not-started: { any: server-before-start and not container-started }
# The same status, but the init container has started, so the volume and the pod's network are there. Its script
# normally ends within seconds, so less time need pass.
server-in-init: { row: pods, of: server, status: Init:0/*, max_restarts: 0, min_minutes: 0.4 }
server-init-unstarted: { any: server-in-init and not container-started }
# Not `server-in-init and container-started`: a healthy pod has that event too, so it would count only as a weak hint.
server-init-hung: { any: server-in-init and not server-init-unstarted }
proxy-before-start: { row: pods, of: proxy, status: [Init:0/*, ContainerCreating], max_restarts: 0, min_minutes: 1 }
proxy-not-started: { any: proxy-before-start and not container-started }
proxy-init-hung: { any: proxy-before-start and not proxy-not-started }
server-init-crash: { row: pods, of: server, status: [Init:CrashLoopBackOff, Init:Error, Init:ExitCode*] }
server-init-slow: { row: pods, of: server, status: "Init:{n}/{n}", min_restarts: 1 }
server-init-failing: { any: [server-init-crash, server-init-slow] }
proxy-init-crash: { row: pods, of: proxy, status: [Init:CrashLoopBackOff, Init:Error, Init:ExitCode*] }
proxy-init-slow: { row: pods, of: proxy, status: "Init:{n}/{n}", min_restarts: 1 }
proxy-init-failing: { any: [proxy-init-crash, proxy-init-slow] }

server-crashing: { row: pods, of: server, status: [CrashLoopBackOff, Error, OOMKilled, RunContainerError, StartError] }
proxy-crashing: { row: pods, of: proxy, status: [CrashLoopBackOff, Error, OOMKilled, RunContainerError, StartError] }
server-unready: { row: pods, of: server, status: [Running, NotReady], ready: [some, none], min_minutes: 2 }
proxy-unready: { row: pods, of: proxy, status: [Running, NotReady], ready: [some, none], min_minutes: 2 }
servers-unready: { row: pods, of: server, status: Running, ready: [some, none], min_minutes: 2, times: 3 }
server-restarted: { row: pods, of: server, status: Running, min_restarts: 3 }
proxy-restarted: { row: pods, of: proxy, status: Running, min_restarts: 3 }
pod-lost: { row: pods, of: [server, proxy], status: [Terminating, Unknown, Evicted, NodeLost, ContainerStatusUnknown] }
config-error: { row: pods, of: [server, proxy], status: "*CreateContainer*Error" }
odd-status:
  row: pods
  of: [server, proxy]
  except: [Running, Completed, Succeeded, Pending, "Init:{n}/{n}", ContainerCreating, PodInitializing]
workload-empty: { row: workloads, of: [server, proxy], ready: none, except: "*/0", min_minutes: 1 }
workload-short: { row: workloads, of: [server, proxy], ready: some, min_minutes: 5 }

server-listed: { row: pods, of: server }
server-numbered: { row: pods, of: server, name: "*-{n}" }
server-in-deployment: { any: server-listed and not server-numbered }
server-up: { row: pods, of: server, status: Running, ready: all }
proxy-up: { row: pods, of: proxy, status: Running, ready: all }
pod-down:
  any:
    - server-pending
    - proxy-pending
    - server-before-start
    - proxy-before-start
    - server-init-failing
    - proxy-init-failing
    - server-unready
    - proxy-unready
    - odd-status
pods-healthy: { any: server-up and not pod-down }

warning-event: { line: ^Warning *, from: describe, of: [server, proxy] }
listed-warning-event: { line: " Warning ", from: events, of: [server, proxy] }
described-crash: { line: ["^Reason: CrashLoopBackOff", "^Reason: OOMKilled", "^Exit Code: 137"], of: [server, proxy] }

server-down: { row: pods, of: server, ready: [some, none] }
proxy-down: { row: pods, of: proxy, ready: [some, none] }
only-proxy-down: { any: proxy-down and not server-down }
proxy-probe-failed: { line: [probe failed, probe errored], of: proxy }
server-probe-failed: { line: [probe failed, probe errored], of: server }
only-proxy-probed: { any: proxy-probe-failed and not server-probe-failed }
# The table is newer than any event that says otherwise.
all-scheduled: { any: server-listed and not server-pending and not proxy-pending }
others-down: { row: pods, of: other, ready: [some, none], except: [Completed, Succeeded] }
server-waiting:
  row: pods
  of: server
  status: [Pending, Init:*, ContainerCreating, PodInitializing]
server-started: { row: pods, of: server, status: &started [Running, NotReady, CrashLoopBackOff, Error, OOMKilled] }
proxy-started: { row: pods, of: proxy, status: *started }
proxy-waiting: { row: pods, of: proxy, status: [Pending, Init:*, ContainerCreating, PodInitializing] }
server-unstarted: { any: [server-pending, server-not-started] }
proxy-unstarted: { any: [proxy-pending, proxy-not-started] }
pods-given: { provided: pods }
no-pod-row: { any: not server-listed and not proxy-down and not proxy-up }
no-pod-yet:
  any: [said-no-pods and no-pod-row, workload-empty and no-pod-row, pods-given and no-pod-row]
no-log-yet: { any: [no-pod-yet, said-pending and not server-listed and not redis-output] }
said-no-pods:
  says:
    - no pod
    - no pods
    - no redis pod*
    - no server pod*
    - pod* never created
    - pod* not created
    - pod* not being created
    - 一个*pod*没有
    - pod*一个*没有
    - 没有任何*pod
    - pod*没有创建
    - pod*没创建
    - 没有创建*pod
said-restarting:
  says:
    - keep* restarting
    - restart* on * own
    - restart* at random
    - restart* automatically
    - restart* every
    - 反复重启
    - 一直重启
    - 不断重启
    - 不停重启
    - 频繁重启
    - 自动重启
  of: [server, proxy]
others-crashing: { row: pods, of: other, status: [CrashLoopBackOff, Error], times: 2 }
later-server-init-failing: { row: pods, of: server, status: Init:*, min_restarts: 1, except: "*-0" }
server-restarted-often:
  row: pods
  of: server
  status: Running
  min_restarts: 50
node-down:
  row: nodes
  status: [NotReady*, Unknown*]
nodes-listed:
  row: nodes

pod-unknown: { row: pods, of: [server, proxy], status: [Unknown, NodeLost] }
no-pod-listed: { line: No resources found, after: [kubectl*get po, kubectl*get pod, kubectl*get pods] }
pod-placed: { row: pods, of: [server, proxy], node: "*" }
that-node-down: { row: nodes, name: "{node}", status: [NotReady*, Unknown*] }
hosting-node-down: { any: pod-placed and that-node-down }
# A pod with no node may be waiting for the one that is down.
node-down-elsewhere:
  any: node-down and pod-placed and not hosting-node-down and not server-pending and not proxy-pending

no-storage-class: { line: No resources found, after: [kubectl*get sc, kubectl*get storageclass*] }
storage-classes-listed: { line: ^NAME PROVISIONER }
default-storage-class: { line: ["^{name} (default)", "is-default-class*true", "IsDefaultClass: Yes"] }
no-default-storage-class: { any: storage-classes-listed and not default-storage-class }
volume-full:
  line: ["100% /data*", "99% /data*", "100% /bitnami*", "99% /bitnami*", "100% /var/lib/redis*", "100% /*redis*"]
  of: server
client-pod-down: { row: pods, of: client, ready: [some, none], except: [Completed, Terminating] }

servers-unlisted: { missing: pods, cell: "*-server-{n}", beside: "*redis*-haproxy-*" }
redis-unlisted: { missing: pods, cell: ["*redis*", "*valkey*", rfr-*], beside: "*" }
third-member-unlisted: { missing: pods, cell: "*-server-2", beside: "*redis*-server-{n}" }
