# yaml-language-server: $schema=./schemas/states.json
# What a post shows when it does not show the cause. Any of these means that Redis is failing.
# The first that holds gives the reply its text; all of them vote on what to ask for.

announce-failure:
  if: [announce-failed, announce-waiting]
  en: >-
    The init script cannot resolve the release's announce Services, so it exits. Either those Services do not exist,
    or DNS does not work from this pod.
  zh: 初始化脚本解析不到 announce Service，于是退出。要么这些 Service 不存在，要么这个 Pod 的 DNS 不通。
  ask: [services, dns-pods, dns-lookup, pods, haproxy-init-log]

no-pods:
  if: workload-empty and not server-listed and not pod-down
  en: The workload exists but has no ready pod. If no pod was even created, the namespace's events say why.
  zh: 工作负载已创建，但没有就绪的 Pod。如果 Pod 根本没建出来，命名空间的事件里会写明原因。
  ask: [events, pods, installer-log]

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

first-server-pending:
  if: first-server-pending
  en: "{server} has not been given a node. For the first member this is usually a volume claim that is not bound."
  zh: "{server} 还没有调度到节点上。第一个成员卡在这里，多半是 PVC 没有绑定。"
  ask: [describe-server, pvc, storage-classes, events, nodes]

pending:
  if: [server-pending, proxy-pending, described-pending and described-unscheduled]
  en: >-
    `Pending` means that the scheduler found no node for the pod, often because there are fewer usable nodes than
    replicas. Its events give the reason.
  zh: "`Pending` 表示调度器没有找到合适的节点，常见原因是可用节点比副本数少。具体原因写在事件里。"
  ask: [describe-server, events, nodes, describe-haproxy, pvc]

init-hung:
  if: server-init-hung
  en: The init container of {server} has started, and does not finish. It is usually waiting for DNS or for the Sentinels.
  zh: "{server} 的初始化容器已经启动，但一直没有结束，通常是在等 DNS 或 Sentinel 的回应。"
  ask: [server-init-log, dns-pods, services, dns-lookup]

not-started:
  if: [server-not-started, proxy-not-started]
  en: >-
    The pod has a node, but no container has started, so there is no log yet. It is usually waiting for its volume or
    for the pod network.
  zh: Pod 已分配到节点，但还没有任何容器启动，所以暂时没有日志。通常是在等存储卷挂载或 Pod 网络就绪。
  ask: [describe-server, events, pvc, storage-classes, describe-haproxy, nodes]

server-init-failing:
  if: server-init-failing
  en: The init container of {server} starts and then fails. The last lines of its log say why.
  zh: "{server} 的初始化容器能启动，但随后失败退出。原因在它日志的最后几行。"
  ask: [server-init-log, services, dns-pods, describe-server, dns-lookup]

proxy-init-failing:
  if: proxy-init-failing
  en: The init container of {proxy} fails. It has to resolve every announce Service before HAProxy may start.
  zh: "{proxy} 的初始化容器失败了。它必须先解析出所有 announce Service，HAProxy 才会启动。"
  ask: [haproxy-init-log, services, dns-pods, describe-haproxy]

config-error:
  if: config-error
  en: The kubelet cannot put the container together, usually because a Secret or ConfigMap that it needs is missing.
  zh: kubelet 无法创建容器，通常是它引用的 Secret 或 ConfigMap 不存在。
  ask: [describe-server, events, haproxy-init-log]

server-crashing:
  if: server-crashing
  en: A container of {server} starts and then exits. Its log, or the reason for its last exit, will say why.
  zh: "{server} 里有容器启动后又退出了。从它的日志或上一次退出的原因可以看出问题所在。"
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
  en: Not all of the Redis pods are running. Their events will say why.
  zh: 有 Redis Pod 没有正常运行，原因要看它的事件。
  ask: [describe-server, pods, events]

starting:
  if:
    - server-down and not others-down and not said-no-problem and not pod-unknown
    - server-down and complaint and not pod-unknown
  en: "{server} was not ready yet when this was listed. If it stays that way, these will show what it waits for."
  zh: "列出这张表时 {server} 还没有就绪。如果一直如此，下面的输出能看出它在等什么。"
  ask: [describe-server, server-init-log, redis-log, events]

cannot-save:
  if: cannot-save
  en: >-
    Redis cannot write its data to disk, and refuses writes until it can. Its own log names the reason: space,
    permissions, I/O or memory.
  zh: Redis 无法把数据写入磁盘，因此拒绝写请求。具体是空间、权限、I/O 还是内存的问题，要看它自己的日志。
  ask: [redis-log, pvc, describe-server]

cannot-load:
  if: cannot-load
  en: Redis cannot load its data file. The lines just before this one say what is wrong with the file.
  zh: Redis 加载不了数据文件。文件具体有什么问题，写在这一行之前的几行里。
  ask: [redis-log, describe-server, pvc, pods]

cluster-down:
  if: cluster-down
  en: Redis Cluster refuses commands while some of its slots have no master that the other members can reach.
  zh: 只要有槽位的主节点联系不上，Redis Cluster 就会拒绝命令。
  ask: [pod-nodes, redis-log, replication-info]

replication-broken:
  if: [replication-broken, master-down, master-ping-failed]
  en: The master cannot be reached at the address that the other members know. It may be down, cut off, or have a new
    address.
  zh: 其他成员按已知的地址连不上主节点。主节点可能已经宕机、网络不通，或者换了地址。
  ask: [pods, services, sentinel-state, replication-info, sentinel-log, pod-nodes]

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
  en: The connection is refused, which means that no ready pod stands behind Redis's Service.
  zh: 连接被拒绝，说明 Redis 的 Service 后面没有就绪的 Pod。
  ask: [pods, services, haproxy-log, describe-server, redis-log]

no-master-behind-proxy:
  if:
    - proxy-has-no-master
    - client-eof and chart
    - client-eof and kubesphere
    - closed-on-a-person and has-proxy
  en: HAProxy finds no master behind it, so it accepts connections and closes them at once. The fault is further back,
    in the Redis pods.
  zh: HAProxy 后面没有可用的主节点，所以它接受连接后立刻断开。问题在更后面的 Redis Pod 上。
  ask: [pods, haproxy-log, sentinel-state, redis-log, sentinel-log, replication-info]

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
  en: The pods run now, but keep being restarted. The usual reasons are a memory limit and a failed liveness probe.
  zh: Pod 现在在运行，但反复被重启。常见原因是内存超限，或存活探针失败。
  ask: [describe-server, events, redis-log, helm-values]

installer-failed:
  if: installer-failed
  en: The installer stopped at its Redis step. The pods' state shows what it was waiting for.
  zh: 安装程序停在了 Redis 这一步，从 Pod 的状态可以看出它在等什么。
  ask: [pods, describe-server, events]

proxy-checks-refused:
  if: proxy-checks-refused and said-trouble
  en: HAProxy cannot reach some of the Redis members. That is normal for a short while after a start; if it lasts, those
    pods are down.
  zh: HAProxy 连不上部分 Redis 成员。刚启动时短暂出现是正常的；如果一直这样，说明那些 Pod 没有起来。
  ask: [pods, redis-log, sentinel-log, describe-server]

members-unlisted:
  if:
    - servers-unlisted and said-trouble and not server-listed and not pod-down
    - third-member-unlisted and maybe-failing and not pod-down and not others-down
  en: The chart runs three members by default, and fewer are listed. If one cannot be created, the events say why.
  zh: chart 默认有三个成员，列表里不足三个。如果是建不出来，事件里会写明原因。
  ask: [events, helm-values, redis-log]

redis-unlisted:
  if: redis-unlisted and complaint and not server-listed and not pod-down and not client-failing
  en: That listing has no Redis pod. Either Redis is in another namespace, or its pods were never created.
  zh: 这个列表里没有 Redis 的 Pod。要么 Redis 在别的命名空间，要么它的 Pod 根本没建出来。
  ask: [events, pods, installer-log, services]

said-pending:
  if: said-pending and complaint
  en: A pod that has not started has no log yet, but its events say what it is waiting for.
  zh: 还没启动的 Pod 没有日志，但事件里会写明它在等什么。
  ask: [describe-server, pods, events, pvc]

proxy-absent:
  if: said-proxy-failing and server-listed and not pod-down and not proxy-up
  en: The servers run, but no HAProxy pod is listed. If none was created, the namespace's events say why.
  zh: server 都在运行，但列表里没有 HAProxy 的 Pod。如果它根本没建出来，命名空间的事件里会写明原因。
  ask: [events, describe-haproxy, helm-values]

roles-wrong:
  if: [complaint and said-roles-wrong, complaint and said-no-failover]
  en: To see which member is master, and what the Sentinels believe, I need each member's own view.
  zh: 要判断谁是主节点、各个 Sentinel 又是怎么认为的，需要看每个成员自己的状态。
  ask: [sentinel-state, replication-info, sentinel-log, pods]

said-unreachable:
  if: said-unreachable and complaint
  en: The client's exact error tells DNS, the network and a missing master apart.
  zh: 从客户端的具体报错，可以分清是 DNS、网络的问题，还是没有主节点。
  ask: [pods, client-log, services, haproxy-log, redis-log]

said-proxy-failing:
  if: said-proxy-failing and complaint
  en: HAProxy's own log and its pod's events are the place to start.
  zh: 先从 HAProxy 的日志和 Pod 事件查起。
  ask: [pods, haproxy-log, describe-haproxy, haproxy-init-log]

described:
  if:
    - complaint
    - said-trouble and said-of-redis and redis-output and not pods-healthy
    - logged-error and said-of-redis and not pods-healthy and not said-no-problem
  en: The state of its pods, and their logs, are the place to start.
  zh: 先从 Pod 的状态和日志查起。
  ask: [pods, describe-server, redis-log, client-log, events, sentinel-log]
