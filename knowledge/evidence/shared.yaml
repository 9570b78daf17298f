# yaml-language-server: $schema=../schemas/evidence.json
# What the bot can ask for, and how it knows that a post already has it.
# A line goes to the first entry whose `lines` it fits.
# A `search` that loops over pods echoes each command, so that its output is read with its pod, namespace and container.

pods:
  title: { en: The pods, zh: Pod 列表 }
  shows: { en: "which ones are failing, and on which node", zh: 看哪些 Pod 异常、各在哪个节点 }
  table: pods
  rows_of: [server, proxy]
  sections: &output [问题是什么, 错误信息或截图, Error logs or message, Relevant log output, Logs]
  run: &list-pods
    - { if: [kubesphere, argo, server-listed], run: "kubectl -n {ns} get pods -o wide" }
    - &all-namespaces { run: "kubectl get pods -A -o wide | grep -E 'NAME|redis|valkey|rf[rs]-'" }
  search:
    - also: [services, events, target]
      shows:
        en: which ones are failing and where, with their Services and recent warnings
        zh: 看哪些 Pod 异常、在哪个节点，以及相关的 Service 和告警事件
      run:
        - &objects kubectl get pods,statefulsets,services {anywhere} -o wide | grep -E 'NAME|{any_name}|coredns'
        # The two kinds of `Normal` event show which warnings are over.
        - &warnings kubectl get events {anywhere} --sort-by=.lastTimestamp | grep -E 'LAST|(Warning|Scheduled|SuccessfulCreate).*({any_name})' | tail -n 20
    - { also: [services, target], run: *objects }

# The bot asks for these two by itself, when it does not know where to aim a command.
target:
  title: { en: The Redis pods in every namespace, zh: 所有命名空间里的 Redis Pod }
  shows: { en: "which ones are failing, and where", zh: 看是哪些 Pod 异常、在哪个命名空间 }
  refines: pods
  run: [*all-namespaces]

target-log:
  title: { en: "The failing pods' logs, each line with its pod", zh: 带 Pod 名称的故障日志 }
  shows: { en: which of them has the error, zh: 看报错的是哪一个 }
  run:
    - run: for POD in {pods}; do kubectl -n {ns} logs "$POD" --all-containers --prefix --ignore-errors --tail=15; done

pod-nodes:
  title: { en: The pods with their nodes, zh: 带节点的 Pod 列表 }
  shows: { en: whether the failing ones share a node, zh: 看异常的 Pod 是否集中在同一个节点 }
  table: pods
  rows_of: [server, proxy]
  column: node
  refines: pods
  run: *list-pods

services:
  title: { en: The Services, zh: Service 列表 }
  shows: { en: "which exist, and their addresses", zh: 看有哪些 Service、地址是什么 }
  table: services
  run:
    - run: kubectl -n {ns} get services
  search:
    - {
        also: [pods, target],
        shows: { en: "which exist, and the pods behind them", zh: 看有哪些 Service，以及后面的 Pod },
        run: *objects,
      }
    - run: kubectl -n {ns} get services
    - run: kubectl get services -A | grep -E 'NAME|{any_name}'

nodes:
  title: { en: The nodes, zh: 节点列表 }
  shows: { en: "how many there are, and whether all are Ready", zh: 看有几个节点、是否都是 Ready }
  table: nodes
  typed: kubectl*describe no*
  run:
    - run: kubectl get nodes -o wide

events:
  title: { en: Recent events, zh: 最近的事件 }
  shows: { en: what Kubernetes complains about, zh: 看 Kubernetes 报了什么错 }
  from: events
  run:
    - run: &events kubectl -n {ns} get events --sort-by=.lastTimestamp | tail -n 40
  search:
    - run: *events
    - run: *warnings

pvc:
  title: { en: The volume claim, zh: PVC 详情 }
  shows: { en: "whether it is bound, and to what", zh: 看是否已绑定、用的是哪种存储 }
  table: pvc
  typed: [kubectl*describe pvc, kubectl*describe persistentvolumeclaim*]
  lines: ["^Used By:", "^Mounted By:"]
  run:
    - { if: chart and not argo, run: "kubectl -n {ns} describe pvc data-{server}" }
    - { if: not argo, run: "kubectl -n {ns} describe pvc" }
  search:
    - { if: not argo, run: "kubectl get pvc {anywhere} | grep -E 'NAME|{any_name}'" }

storage-classes:
  title: { en: The storage classes, zh: StorageClass 列表 }
  shows: { en: "which one is the default, and its provisioner", zh: 看有没有默认的、用的是哪个 provisioner }
  typed: [kubectl*get sc, kubectl*get storageclass*]
  lines: [^NAME PROVISIONER, "^{name} (default) */"]
  run:
    - { if: not argo, run: kubectl get storageclass }

describe-server:
  title: { en: The pod's description, zh: Pod 详情 }
  shows: { en: "its events, and why its containers last stopped", zh: 看事件，以及容器上次退出的原因 }
  of: server
  from: describe
  sections: *output
  never: no-pod-yet
  run:
    - { if: not only-proxy-down, run: "kubectl -n {ns} describe pod {server}" }
  search:
    - run: |
        {worst_pods} |
          head -n 1 | while read -r _ NS POD; do kubectl -n $NS describe pod $POD; done

describe-haproxy:
  title: { en: The HAProxy pod's description, zh: HAProxy Pod 详情 }
  shows: { en: "its events, and why it last stopped", zh: 看事件，以及上次退出的原因 }
  of: proxy
  from: describe
  never: no-pod-yet
  run:
    - if: [proxy-pending, proxy-crashing, proxy-init-failing, proxy-before-start]
      run: "kubectl -n {ns} describe pod {proxy}"
    - { if: has-proxy, run: "kubectl -n {ns} describe {proxies}" }
  search:
    - if: has-proxy
      run: |
        {worst_pods} |
          grep proxy | head -n 1 | while read -r _ NS POD; do kubectl -n $NS describe pod $POD; done

haproxy-init-log:
  title: { en: HAProxy's init log, zh: HAProxy 的初始化日志 }
  shows: { en: what each announce name resolved to, zh: 看每个 announce 名称解析成了什么 }
  of: proxy
  container: [config-init, secret-init]
  from: logs
  lines:
    - Waiting for service *-announce-{n}
    - Could not resolve the announce * for *-announce-{n}
    - "^{ip} *-announce-{n}.*.svc"
    - Checking for initial Redis password
    - "fatal*invalid configuration: no configuration has been provided"
  sections: *output
  never: [no-log-yet, proxy-unstarted and not proxy-started and not proxy-init-failing]
  run:
    - if: [argo and chart and proxy-init-failing, argo and chart]
      run: kubectl -n {ns} logs {proxy} --all-containers --prefix --ignore-errors --tail=30
    - if: proxy-init-slow
      run: kubectl -n {ns} logs {proxy} -c config-init --previous; kubectl -n {ns} logs {proxy} -c config-init
    - if: [proxy-init-failing, proxy-init-hung, has-proxy]
      run: kubectl -n {ns} logs {proxy} -c config-init
  search: &proxy-logs
    - if: [has-proxy, chart and client-eof]
      run: |
        {worst_pods} |
          grep proxy | head -n 1 | {print_logs}

server-init-log:
  title: { en: The server's init log, zh: server 的初始化日志 }
  shows: { en: the step at which the script stops, zh: 看脚本停在哪一步 }
  of: server
  container: config-init
  from: logs
  lines:
    - Initializing config..
    - "init.sh: line {n}"
    - "init.sh: {n}:"
    - Could not resolve the announce * for this pod
    - create directory '/data/conf
    - Identify announce ip for this pod
    - Setting up defaults
  sections: *output
  never: [no-log-yet, server-unstarted and not server-init-failing]
  run:
    # A run that hangs may have printed nothing yet, and the one before it shows how it ends.
    - if: chart and server-init-failing
      run: kubectl -n {ns} logs {server} -c config-init --previous; kubectl -n {ns} logs {server} -c config-init
    - if: [chart and server-init-hung, chart]
      run: kubectl -n {ns} logs {server} -c config-init
  search:
    - if: chart
      also: [redis-log, sentinel-log]
      shows: &each-container
        en: the last lines of each container, in the three pods that are worst off
        zh: 取状态最差的三个 Pod，看每个容器的最后几行
      run: &server-logs |
        {worst_pods} |
          head -n 3 | {print_logs}

sentinel-log:
  title: { en: Sentinel's log, zh: Sentinel 日志 }
  shows: { en: what it sees of the master, zh: 看它对主节点状态的判断 }
  of: server
  container: sentinel
  from: logs
  lines:
    - "{n}:X {n} *:{n}:{n}"
    - Running mode=sentinel
    - +sdown
    - +odown
    - +monitor master
    - +tilt
    - -failover-abort-*
    - ">>> 'sentinel"
  sections: *output
  never: &not-running [no-log-yet, server-waiting and not server-started]
  run:
    - if: [chart and not server-waiting, sentinel-beside and not server-waiting]
      run: "kubectl -n {ns} logs {server}{in_sentinel} --tail=100"
    # Sentinel may be a container of the members' pods, or have pods of its own.
    - if: sentinel-seen and not server-waiting
      run: for POD in {sentinels}; do kubectl -n {ns} logs "$POD" --all-containers --prefix --tail=15; done
  search:
    - { if: [chart, sentinel-seen], also: [redis-log, server-init-log], shows: *each-container, run: *server-logs }

redis-log:
  title: { en: Redis's log, zh: Redis 日志 }
  shows: { en: its last lines before the trouble, zh: 看出问题前的最后几行 }
  of: server
  container: [redis, redis-cluster, valkey]
  from: logs
  lines: ["{n}:M {n} *:{n}:{n}", "{n}:S {n} *:{n}:{n}"]
  sections: *output
  never: *not-running
  run:
    # --previous fails when it was the pod's other container that restarted.
    - if: server-restarted
      run: kubectl -n {ns} logs {server}{in_redis} --tail=100 --previous || kubectl -n {ns} logs {server}{in_redis}
        --tail=100
    - if: [server-crashing, not server-waiting]
      run: kubectl -n {ns} logs {server}{in_redis} --tail=100
  search:
    - { also: [sentinel-log, server-init-log], shows: *each-container, run: *server-logs }
    - { shows: *each-container, run: *server-logs }

haproxy-log:
  title: { en: HAProxy's log, zh: HAProxy 日志 }
  shows: { en: "why it exits, or which members it finds down", zh: 看它为什么退出，或认为哪些成员不可用 }
  of: proxy
  container: haproxy
  from: logs
  lines:
    - "[NOTICE] *({n}) :"
    - "[WARNING] *({n}) :"
    - "[ALERT] *({n}) :"
    - Server bk_redis_master/*
    - Server check_if_redis_is_master*
  sections: *output
  never: [no-log-yet, proxy-waiting and not proxy-started]
  run:
    # A container that is down shows its last run anyway, and the one before may have been cleared away.
    - if: proxy-crashing
      run: kubectl -n {ns} logs {proxy} -c haproxy --tail=100
    - { if: proxy-restarted, run: "kubectl -n {ns} logs {proxy} -c haproxy --tail=100 --previous" }
    - { if: has-proxy, run: "kubectl -n {ns} logs {proxy} -c haproxy --tail=100" }
  search: *proxy-logs

client-log:
  title: { en: The client's log, zh: 客户端日志 }
  shows: { en: the exact error that it gets from Redis, zh: 看它访问 Redis 时的具体报错 }
  of: client
  from: logs
  lines:
    - unable to reach redis host*
    - failed to connect to redis service
    - failed to create cache, error
    - "[ioredis]"
    - ^waiting for redis$
    - "nc: bad address 'redis"
    - "redis.*: Executed timeout"
    - Failed to resync revoked tokens
    - Failed to cache app resources
    - Failed to save clusters info
    - error getting cached app
    - Reconnect to redis because error
    - discarding bad PubSub connection
    - redis.exceptions.*
    - redis.clients.jedis.*
    - io.lettuce.core.*
    - org.redisson.*
    - StackExchange.Redis.*
    - Error*connecting to *:6379
    - "dial tcp *:6379"
    - "rpc error*MISCONF"
  sections: *output
  run:
    - { if: [kubesphere, argo], run: "kubectl -n {ns} logs {client} --tail=50" }

installer-log:
  title: { en: The installer's record, zh: 安装记录 }
  shows: { en: whether Redis was installed in full, zh: 看 Redis 是否完整装上了 }
  typed: [kubectl*logs*ks-install*, helm*status]
  lines:
    - "fatal: [*]: FAILED!"
    - PLAY RECAP
    - UPGRADE FAILED
    - INSTALLATION FAILED
    - ^TASK [*]
  run:
    - if: installer
      run: "kubectl -n kubesphere-system logs deployment/ks-installer | grep -iE -A3 'redis|fatal' | tail -n 60"
    - { if: helm, run: "helm -n {ns} status {release}" }

dns-pods:
  title: { en: The DNS pods, zh: DNS Pod }
  shows: { en: whether they are Ready, zh: 看是否就绪 }
  table: pods
  rows_of: dns
  typed: kubectl*get pods*k8s-app*kube-dns
  run:
    - run: kubectl -n kube-system get pods -o wide -l 'k8s-app in (kube-dns,nodelocaldns,node-local-dns)'

dns-log:
  title: { en: CoreDNS's log, zh: CoreDNS 日志 }
  shows:
    en: "loops, and errors on the way to the API server or upstream"
    zh: 看有没有解析环路，或连不上 API Server、上游的报错
  of: dns
  from: logs
  lines: [CoreDNS-1.*, plugin/errors, plugin/ready, plugin/loop, plugin/kubernetes, plugin/forward, detected for zone]
  run:
    - run: kubectl -n kube-system logs -l k8s-app=kube-dns --tail=50

dns-lookup:
  title: { en: A lookup from the failing pod's node, zh: 在故障 Pod 所在的节点上测试域名解析 }
  shows: { en: whether DNS answers there, zh: 看该节点的 DNS 是否正常 }
  typed: [nslookup, dig, getent hosts, /etc/resolv.conf]
  lines:
    - NXDOMAIN
    - "nslookup: can't resolve"
    - server can't find
    - no servers could be reached
    - "options ndots:*"
    - "^Address*:53$"
    - "^Address*#53$"
  never: [no-pod-yet, server-pending]
  # A crashing init container cannot be entered, and the Redis image is on the node even offline.
  run:
    - if: chart
      creates_pod: true
      run:
        - IMAGE=$(kubectl -n {ns} get pod {server} -o jsonpath='{.spec.containers[0].image}')
        - NODE=$(kubectl -n {ns} get pod {server} -o jsonpath='{.spec.nodeName}')
        - kubectl -n {ns} run dnstest --rm --attach --restart=Never --image="$IMAGE"
          --overrides='{"apiVersion":"v1","spec":{"nodeName":"'"$NODE"'"}}' --command -- sh -c "cat /etc/resolv.conf;
          getent hosts {fn}-announce-0; nslookup kubernetes.default.svc.cluster.local"
    - run: kubectl -n {ns} exec {server} -- sh -c 'cat /etc/resolv.conf; getent hosts kubernetes.default || echo "no
        answer"'

cni-pods:
  title: { en: The network plug-in's pods, zh: 网络插件的 Pod }
  shows: { en: whether one is down on some node, zh: 看是否有节点上的插件异常 }
  table: pods
  rows_of: cni
  typed: kubectl*get pods*calico*flannel
  run:
    - run: kubectl get pods -A -o wide | grep -E 'NAME|calico|flannel|cilium|kube-ovn|weave|kube-proxy'

network-policies:
  title: { en: The NetworkPolicies, zh: NetworkPolicy }
  shows: { en: "whether DNS, 6379 and 26379 are let through", zh: 看是否放行了 DNS、6379 和 26379 }
  typed: [kubectl*networkpolic*, kubectl*netpol]
  lines: [^NAME POD-SELECTOR, "kind: NetworkPolicy", "^Policy Types:", "^policyTypes:"]
  run:
    - run: kubectl -n {ns} describe networkpolicy
  search:
    - run: kubectl -n {ns} describe networkpolicy
    - run: kubectl get networkpolicy -A | head -n 40

sentinel-state:
  title: { en: Each Sentinel's view, zh: 各个 Sentinel 的状态 }
  shows: { en: whom it takes for the master, zh: 看它们各自认为谁是主节点 }
  typed: [get-master-addr-by-name, info sentinel, sentinel master*, sentinel ckquorum]
  lines: ["sentinel_masters:*", "master0:name=*", usable Sentinels, num-other-sentinels]
  never: *not-running
  run:
    - if: chart
      run: for POD in {members}; do echo "$POD"; kubectl -n {ns} exec "$POD"{in_sentinel} -- sh -c '{sentinel_cli} info sentinel'; done
    # A pod's containers share its ports, so any of them reaches its Sentinel. One with no password complains of Redis's.
    - if: sentinel-seen
      run: for POD in {sentinels}; do echo "$POD"; kubectl -n {ns} exec "$POD" -- sh -c '{sentinel_cli} info sentinel' 2>&1 | grep -v '^AUTH.failed'; done
  search:
    - if: [chart, sentinel-seen]
      run: |
        {each_member}
          kubectl -n $NS exec $POD -- sh -c '{sentinel_cli} info sentinel' 2>/dev/null | grep ^master
        done

replication-info:
  title: { en: Each member's role, zh: 各个成员的角色 }
  shows: { en: "who is master, and whether the replicas are linked to it", zh: 看谁是主节点、从节点是否连上了它 }
  typed: [info replication, redis-cli* role]
  lines: [^role:master, ^role:slave, "^connected_slaves:*", "^master_link_status:*"]
  never: *not-running
  run:
    - run: for POD in {members}; do echo "$POD"; kubectl -n {ns} exec "$POD"{in_redis} -- sh -c '{request_cli} info replication'; done
  search:
    - run: |
        {each_member}
          kubectl -n $NS exec $POD -- sh -c '{request_cli} info replication' 2>/dev/null | grep -E '^(role|connected|master_[hlr])'
        done

helm-values:
  title: { en: The release's values, zh: Helm values }
  shows:
    en: what differs from the defaults (take out any password before you paste it)
    zh: 看改过哪些配置（贴出来之前请删掉密码）
  typed: helm*get values
  lines:
    - "^redis-ha:$"
    - "^redis:$"
    - "^haproxy:$"
    - "^sentinel:$"
    - "hardAntiAffinity:"
    - "existingSecret:"
    - "^auth: true"
    - USER-SUPPLIED VALUES
    - "--set *="
    - "kind: ClusterConfiguration"
  anywhere: true
  run:
    - { if: [helm, installer and chart], run: "helm -n {ns} get values {release} | grep -vi password" }
