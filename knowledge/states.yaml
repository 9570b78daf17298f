# yaml-language-server: $schema=./schemas/states.json
# What a post shows when it does not show the cause. Any of these means that Redis is failing.
# The first that holds gives the reply its text; all of them vote on what to ask for.
# A text says what the symptom means. It promises no output, since the requests depend on what the post has.

announce-failure:
  if: [announce-failed, announce-waiting]
  en: >-
    The init script cannot resolve the release's announce Services, so it exits. Either those Services do not exist,
    or DNS does not work from this pod.
  zh: 初始化脚本解析不到 announce Service，于是退出。要么这些 Service 不存在，要么这个 Pod 的 DNS 不通。
  ask: [services, dns-pods, dns-lookup, pods, haproxy-init-log]

no-pods:
  if: workload-empty and not server-listed and not pod-down
  en: The workload exists but has no ready pod. Kubernetes may be refusing to create them.
  zh: 工作负载已创建，但没有就绪的 Pod，可能是 Kubernetes 拒绝了创建请求。
  ask: [events, pods, installer-log]
  suspects: [pod-security-rejected, service-account-misconfigured]

nothing-listed:
  if: no-pod-listed and complaint and not server-listed and not pod-down
  en: There is no pod in that listing. Either Redis is in another namespace, or its pods were never created.
  zh: 这个列表里没有 Pod。要么 Redis 在别的命名空间，要么它的 Pod 根本没建出来。
  ask: [events, installer-log, services, helm-values]

pod-unknown:
  if: pod-unknown
  en: "`Unknown` means that the pod's node has stopped reporting. The pod's logs cannot be fetched until it is back."
  zh: "`Unknown` 表示 Pod 所在的节点已经不再上报状态。节点恢复之前，取不到这个 Pod 的日志。"
  ask: [nodes, pod-nodes, events]
  suspects: [node-unhealthy]

first-server-pending:
  if: first-server-pending
  en: "{server} has not been given a node. For the first member this is usually a volume claim that is not bound."
  zh: "{server} 还没有调度到节点上。第一个成员卡在这里，多半是 PVC 没有绑定。"
  ask: [describe-server, pvc, storage-classes, events, nodes]
  suspects: [pvc-unbound, insufficient-resources]

pending:
  if: [server-pending, proxy-pending, described-pending and described-unscheduled]
  en: "`Pending` means that the scheduler found no node for the pod."
  zh: "`Pending` 表示调度器没有给 Pod 找到合适的节点。"
  ask: [describe-server, events, nodes, describe-haproxy, pvc]
  suspects: [anti-affinity-unschedulable, insufficient-resources]

init-hung:
  if: server-init-hung
  en: The init container of {server} has started, and does not finish. It is usually waiting for DNS or for the Sentinels.
  zh: "{server} 的初始化容器已经启动，但一直没有结束，通常是在等 DNS 或 Sentinel 的回应。"
  ask: [server-init-log, dns-pods, services, dns-lookup]

not-started:
  if: [server-not-started, proxy-not-started and not server-init-failing]
  en: >-
    The pod has a node, but no container has started, so there is no log yet. It is usually waiting for its volume or
    for the pod network.
  zh: Pod 已分配到节点，但还没有任何容器启动，所以暂时没有日志。通常是在等存储卷挂载或 Pod 网络就绪。
  ask: [describe-server, events, pvc, storage-classes, describe-haproxy, nodes]
  suspects: [storage-mount-failed, cni-sandbox-failed]

server-init-failing:
  if: server-init-failing
  en: The init container of {server} starts and then fails.
  zh: "{server} 的初始化容器能启动，但随后失败退出。"
  ask: [server-init-log, services, dns-pods, describe-server, dns-lookup]
  suspects: [cluster-dns-failure, announce-service-missing]

proxy-init-failing:
  if: [proxy-init-failing, proxy-init-hung]
  en: The init container of {proxy} does not get through. It has to resolve every announce Service before HAProxy may start.
  zh: "{proxy} 的初始化容器没能完成。它必须先解析出所有 announce Service，HAProxy 才会启动。"
  ask: [haproxy-init-log, services, dns-pods, describe-haproxy]
  suspects: [cluster-dns-failure, announce-service-missing]

config-error:
  if: config-error
  en: The kubelet cannot put the container together, usually because a Secret or ConfigMap that it needs is missing.
  zh: kubelet 无法创建容器，通常是它引用的 Secret 或 ConfigMap 不存在。
  ask: [describe-server, events, haproxy-init-log]

server-crashing:
  if: server-crashing
  en: A container of {server} starts and then exits.
  zh: "{server} 里有容器启动后又退出了。"
  ask: [redis-log, describe-server, sentinel-log, events]

proxy-crashing:
  if: [proxy-crashing, proxy-unready]
  en: HAProxy gets past its init container and then does not stay up.
  zh: HAProxy 通过了初始化，但之后没能保持运行。
  ask: [haproxy-log, describe-haproxy, nodes, helm-values]

pod-lost:
  if: [pod-lost and said-trouble, pod-lost and said-of-redis, pod-lost and client-failing]
  en: A pod that stays in this state has usually lost its node.
  zh: Pod 长时间停在这个状态，通常是它所在的节点出了问题。
  ask: [nodes, describe-server, pod-nodes, events]

server-unready:
  if: server-unready
  en: "{server} runs but fails its readiness check, which for a replica usually means that it has no link to a master."
  zh: "{server} 在运行，但就绪检查没有通过。对从节点来说，这通常意味着它没有连上主节点。"
  ask: [redis-log, describe-server, sentinel-log, replication-info]

odd-status:
  if: [odd-status and not pod-lost, workload-short and said-trouble and not pods-healthy]
  en: Not all of the Redis pods are running.
  zh: 有 Redis Pod 没有正常运行。
  ask: [describe-server, pods, events]

starting:
  if:
    - server-down and not others-down and not said-no-problem and not pod-unknown
    - server-down and complaint and not pod-unknown
  en: "{server} was not ready yet when this was listed. That matters only if it stays so."
  zh: 列表里的 {server} 还没有就绪。如果只是刚启动，可以再等一等。
  ask: [describe-server, server-init-log, redis-log, events]

cannot-save:
  if: cannot-save
  en: Redis cannot write its data to disk, and refuses writes until it can.
  zh: Redis 无法把数据写入磁盘，因此拒绝写请求。
  ask: [redis-log, data-files, pvc, describe-server]

cannot-load:
  if: cannot-load
  en: Redis cannot load its data file.
  zh: Redis 加载不了数据文件。
  ask: [redis-log, describe-server, pvc, pods]

cluster-down:
  if: cluster-down
  en: Redis Cluster refuses commands while some of its slots have no master that the other members can reach.
  zh: 只要有槽位的主节点联系不上，Redis Cluster 就会拒绝命令。
  ask: [cluster-nodes, pod-nodes, redis-log]
  suspects: [cluster-stale-node-ip, cluster-not-formed]

replication-broken:
  if: [replication-broken, master-down, master-ping-failed]
  en: The master cannot be reached at the address that the other members know. It may be down, cut off, or have a new
    address.
  zh: 其他成员按已知的地址连不上主节点。主节点可能已经宕机、网络不通，或者换了地址。
  ask: [pods, services, sentinel-state, replication-info, sentinel-log, pod-nodes]
  suspects: [stale-master-address, pod-network-broken]

sentinel-stalled:
  if: tilt-entered
  en: Sentinel has paused itself after a stall. Once is harmless; it matters if it keeps happening.
  zh: Sentinel 因为卡顿而暂停了工作。偶尔一次没有影响，反复出现才需要处理。
  ask: [sentinel-log, describe-server, sentinel-state, pods]

sentinel-unreachable:
  if: sentinel-unreachable
  en: The Sentinels' name resolves, but packets to them are lost.
  zh: Sentinel 的域名能解析，但发过去的包没有回应。
  ask: [pod-nodes, cni-pods, network-policies]

client-lookup-failed:
  if: [client-lookup-failed and not said-external, client-no-such-host and not said-external]
  en: The client cannot resolve the name of Redis's Service. Either that Service does not exist, or cluster DNS is not
    working.
  zh: 客户端解析不了 Redis 的 Service 名称。要么这个 Service 不存在，要么集群 DNS 有问题。
  ask: [services, dns-pods, pods, dns-lookup, installer-log]

client-timeout:
  if: client-timeout and not said-external
  en: The client has Redis's address, but its packets get no answer. That points to the pod network or a NetworkPolicy.
  zh: 客户端拿到了 Redis 的地址，但发出去的包没有回应。这指向 Pod 网络或 NetworkPolicy。
  ask: [pod-nodes, cni-pods, network-policies, haproxy-log, services]

client-refused:
  if: client-refused and not said-external
  en: The connection is refused, so nothing listens at that address. Behind a Service, that means no ready pod.
  zh: 连接被拒绝，说明那个地址上没有进程在监听；如果连的是 Service，就是它后面没有就绪的 Pod。
  ask: [pods, services, haproxy-log, describe-server, redis-log]

no-master-behind-proxy:
  if:
    - proxy-has-no-master
    - client-eof and chart
    - client-eof and kubesphere
    - closed-on-a-person and has-proxy
  en: HAProxy accepts a connection and closes it at once when its checks find no master.
  zh: HAProxy 的健康检查找不到主节点时，会接受连接后立刻断开。
  ask: [pods, haproxy-log, services, sentinel-state, redis-log, sentinel-log, replication-info]
  suspects: [no-master-elected, haproxy-check-misconfigured]

# Comes before `client-error`, since the missing members may be why the client fails. With no failing client, a short
# listing may merely be cut off, so `members-unlisted` comes much later.
lone-member:
  if: lone-member and client-failing and not said-external
  en: Only the first member exists. If there should be more, the events say why Kubernetes has not created them.
  zh: 现在只有第一个成员。如果本该有多个，事件里会写明 Kubernetes 为什么没有创建它们。
  ask: [events, replication-info, redis-log, haproxy-log, services]

client-error:
  if: client-failing and not said-external
  en: The client cannot use Redis. Its error alone does not say why.
  zh: 客户端用不了 Redis，但单凭这条报错还看不出原因。
  ask: [pods, haproxy-log, redis-log, services, sentinel-state]

warned:
  if:
    - warning-event and not pods-healthy
    - listed-warning-event and not pods-healthy
    - described-crash and not pods-healthy
    - mount-timed-out and not pods-healthy
  en: Kubernetes reports trouble with the pod, but this output does not show what causes it.
  zh: Kubernetes 报告这个 Pod 有异常，但从这段输出还看不出原因。
  ask: [pods, describe-server, redis-log, events, pvc, server-init-log]

restarting:
  if:
    - server-restarted and said-restarts and said-of-redis
    - proxy-restarted and said-restarts and said-of-redis
    - server-restarted-often and said-restarts and not others-down
  en: The pods run now, but keep being restarted.
  zh: Pod 现在在运行，但反复被重启。
  ask: [describe-server, events, redis-log, helm-values]
  suspects: [probe-failure, oom-killed]

installer-failed:
  if: installer-failed
  en: The installer stopped at its Redis step, which waits for the pods.
  zh: 安装程序停在了 Redis 这一步，它在等 Pod 就绪。
  ask: [pods, describe-server, events]

proxy-checks-refused:
  if: proxy-checks-refused and said-trouble
  en: HAProxy cannot reach some of the Redis members. That is normal for a short while after a start; if it lasts, those
    pods are down.
  zh: HAProxy 连不上部分 Redis 成员。刚启动时短暂出现是正常的；如果一直这样，说明那些 Pod 没有起来。
  ask: [pods, redis-log, sentinel-log, describe-server]

said-no-pods:
  if: said-no-pods and complaint and not server-listed
  en: With no pod, there is no log yet. Either Kubernetes refuses to create the pods, or no workload asks for them.
  zh: 没有 Pod 也就没有日志。要么 Kubernetes 拒绝了创建请求，要么工作负载本身就没建出来。
  ask: [events, pods, installer-log]
  suspects: [operator-not-reconciling, pod-security-rejected]

members-unlisted:
  if:
    - servers-unlisted and said-trouble and not server-listed and not pod-down
    - third-member-unlisted and maybe-failing and not pod-down and not others-down
  en: The chart runs three members by default, and fewer are listed.
  zh: chart 默认有三个成员，列表里不足三个。
  ask: [events, helm-values, redis-log]

redis-unlisted:
  if: redis-unlisted and complaint and not server-listed and not pod-down and not client-failing
  en: That listing has no Redis pod. Either Redis is in another namespace, or its pods were never created.
  zh: 这个列表里没有 Redis 的 Pod。要么 Redis 在别的命名空间，要么它的 Pod 根本没建出来。
  ask: [pods, events, installer-log, services]

said-pending:
  if: said-pending and complaint
  en: A pod that has not started has no log yet. It is waiting for a node or a volume.
  zh: 还没启动的 Pod 没有日志，它多半在等节点或存储卷。
  ask: [describe-server, pods, events, pvc]
  suspects: [pvc-unbound, anti-affinity-unschedulable]

proxy-absent:
  if: said-proxy-failing and server-listed and not pod-down and not proxy-up
  en: The servers run, but no HAProxy pod is listed.
  zh: server 都在运行，但列表里没有 HAProxy 的 Pod。
  ask: [events, describe-haproxy, helm-values]

roles-wrong:
  if: [complaint and said-roles-wrong, complaint and said-no-failover]
  en: The members and their Sentinels may disagree about which one is master.
  zh: 各成员和 Sentinel 对谁是主节点的判断可能不一致。
  ask: [sentinel-state, replication-info, sentinel-log, pods]
  suspects: [no-master-elected, stale-master-address]

said-cluster-failing:
  if: said-redis-cluster and complaint and not chart and not sentinel-seen and not said-restarting
  en: The members of a Redis Cluster each keep their own list of the others, and work only while those lists agree.
  zh: Redis Cluster 的每个节点各自记着一份节点列表，列表对不上，集群就无法工作。
  ask: [pods, cluster-nodes, redis-log, describe-server]
  suspects: [cluster-stale-node-ip, cluster-not-formed]

said-unreachable:
  if: said-unreachable and complaint
  en: A client fails like this when Redis is down, when its address is wrong, or when the network is in the way.
  zh: 客户端连不上，可能是 Redis 没起来、地址配错了，也可能是网络不通。
  ask: [pods, client-log, services, haproxy-log, redis-log]

said-restarting:
  if: said-restarting and complaint
  en: A container is restarted when it exits, runs out of memory, or fails its liveness probe.
  zh: 进程退出、内存超限或存活探针失败，都会让容器重启。
  ask: [describe-server, pods, redis-log]
  suspects: [probe-failure, oom-killed]

said-proxy-failing:
  if: said-proxy-failing and complaint
  en: HAProxy can fail by itself, or because of the Redis members behind it.
  zh: 可能是 HAProxy 自身的问题，也可能是它后面的 Redis 有问题。
  ask: [pods, haproxy-log, describe-haproxy, haproxy-init-log]

described:
  if:
    - complaint
    - said-trouble and said-of-redis and redis-output and not pods-healthy
    - logged-error and said-of-redis and not pods-healthy and not said-no-problem
  en: Many causes look like this.
  zh: 这种现象的原因有很多。
  ask: [pods, describe-server, redis-log, client-log, events, sentinel-log, haproxy-log, replication-info]
