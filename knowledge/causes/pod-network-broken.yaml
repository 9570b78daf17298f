# yaml-language-server: $schema=../schemas/causes.json
title:
  en: the pod network between nodes is broken
  zh: 节点之间的 Pod 网络不通
why:
  en: >-
    DNS, replication, Sentinel and HAProxy all talk across nodes, so they time out together on a node whose overlay
    network is down.
  zh: DNS、主从复制、Sentinel 和 HAProxy 都要跨节点通信，某个节点的容器网络一断，它们就会一起超时。
layer: network

signals:
  packets-lost:
    any:
      - client-timeout
      - master-unreachable
      - proxy-checks-time-out
      - sentinel-unreachable
      - client-lookup-failed
      - announce-failed and sentinel-dns-silent
      - announce-failed and announce-listed
  bad-checksum:
    line: "UDP: bad checksum"
  bgp-down:
    line: [BIRD is not ready, BGP not established]
  api-timeout:
    line: ["dial tcp *:443: i/o timeout", "dial tcp *:443: connect: no route to host"]
    except: [pull*image, /v2/]
  forwarding-off:
    line: ["^net.ipv4.ip_forward = 0"]
  following:
    line: Connecting to MASTER {ip}:6379
  # A policy would cut off every member. If a Sentinel still reaches the master, the fault is in one node.
  others-reach-it:
    line: master0:name=*,status=ok,address=*
  live-master-unreachable:
    any:
      - master-unreachable and following and service-has-it and server-up
      - master-unreachable and following and pod-has-it
  # A later member exists only once the earlier ones were Ready, so DNS works on their nodes. Unrelated pods crash too.
  one-node-cut-off:
    any: sentinel-dns-silent and announce-failed and later-server-init-failing and others-crashing
  others-linked:
    row: pods
    of: server
    status: Running
    ready: all
    times: 2

confirmed: [packets-lost and bad-checksum, packets-lost and bgp-down, packets-lost and forwarding-off]
likely:
  - packets-lost and cni-pod-down
  - packets-lost and said-cross-node
  - live-master-unreachable and no-policies
  - live-master-unreachable and others-reach-it
  - live-master-unreachable and others-linked and chart
  - announce-failed and cni-pod-down
  - sentinel-dns-silent and others-crashing and one-node-cut-off and not dns-pod-down
  - server-init-failing and plug-in-down-there
  - proxy-init-failing and plug-in-down-there
possible: [packets-lost, redis-down and api-timeout]
explains: [cluster-dns-failure, split-brain, replication-sync-loop, outage]
remarks:
  - if: one-node-cut-off
    en: >-
      Pods that do not use Redis are crashing too, and the members before {server} did start, so suspect its node
      before DNS itself.
    zh: 与 Redis 无关的 Pod 也在崩溃，而排在 {server} 前面的成员已经启动过，所以先怀疑它所在节点的网络和防火墙，而不是 DNS 本身。
ask: [pod-nodes, cni-pods, network-policies, dns-lookup, nodes]

fix:
  - if: bad-checksum
    use: turn-off-checksum-offload
  - if: cni-pod-down
    does: look
    en: Start with the log of the network pod that is not Ready.
    zh: 先看没有就绪的那个网络组件的日志。
    run: kubectl -n $(kubectl get pods -A | awk '/ {cni} /{print $1; exit}') logs {cni} --tail=50
  - if: one-node-cut-off
    use: show-forwarding
  - if: not bad-checksum
    use: turn-on-forwarding
  - if: not bad-checksum
    use: open-overlay-ports
  - otherwise: true
    use: restart-network-pods
check:
  use: connects

sources:
  - https://github.com/kubesphere/ks-installer/issues/1469
  - https://github.com/flannel-io/flannel/issues/1279

examples:
  - is: confirmed
    post: |
      1:S 03 Mar 2025 10:02:11.482 # Timeout connecting to the MASTER...
      dmesg on that node:
      [81234.112] UDP: bad checksum. From 192.0.2.11:51102 to 192.0.2.12:8472 ulen 90
  - is: likely
    post: |
      Error: failed to create cache, error: dial tcp 10.233.14.9:6379: i/o timeout
      NAMESPACE NAME READY STATUS RESTARTS AGE
      kube-system calico-node-7xk2p 0/1 Running 12 2d
  - is: possible
    post: |
      Error: failed to create cache, error: dial tcp 10.233.14.9:6379: i/o timeout
  - is: likely
    post: |
      $ kubectl -n cache get pods -o wide
      NAME READY STATUS RESTARTS AGE IP NODE
      shop-redis-0 1/1 Running 0 9d 10.244.1.17 worker-a
      shop-redis-1 0/1 Running 0 9d 10.244.2.30 worker-b
      $ kubectl -n cache logs shop-redis-1
      1:S 03 Mar 2025 10:01:10.120 * Connecting to MASTER 10.244.1.17:6379
      1:S 03 Mar 2025 10:02:11.482 # Timeout connecting to the MASTER...
      $ kubectl -n cache describe networkpolicy
      No resources found in cache namespace.
  - is: likely
    post: |
      $ kubectl -n cache get pods -o wide
      NAME READY STATUS RESTARTS AGE IP NODE
      shop-redis-0 2/2 Running 0 9d 10.244.1.17 worker-a
      shop-redis-1 1/2 Running 0 9d 10.244.2.30 worker-b
      $ kubectl -n cache logs shop-redis-1 -c redis
      1:S 03 Mar 2025 10:01:10.120 * Connecting to MASTER 10.244.1.17:6379
      1:S 03 Mar 2025 10:02:11.482 # Timeout connecting to the MASTER...
      $ kubectl -n cache exec shop-redis-0 -c sentinel -- redis-cli -p 26379 info sentinel
      master0:name=mymaster,status=ok,address=10.244.1.17:6379,slaves=2,sentinels=3
  # `ready`: the master's pod is down itself.
  - is: possible
    post: |
      $ kubectl -n cache get pods -o wide
      NAME READY STATUS RESTARTS AGE IP NODE
      shop-redis-0 0/1 Running 0 9d 10.244.1.17 worker-a
      shop-redis-1 0/1 Running 0 9d 10.244.2.30 worker-b
      $ kubectl -n cache logs shop-redis-1
      1:S 03 Mar 2025 10:01:10.120 * Connecting to MASTER 10.244.1.17:6379
      1:S 03 Mar 2025 10:02:11.482 # Timeout connecting to the MASTER...
      $ kubectl -n cache get networkpolicy
      No resources found in cache namespace.
  - is: none
    post: |
      [WARNING] (8) : Server bk_redis_master/R1 is DOWN, reason: Layer7 timeout, info: " at step 7 of tcp-check (expect string 'role:master')"
  # `ready`: the plug-in's pod on that node is well.
  - is: none
    post: |
      NAMESPACE NAME READY STATUS RESTARTS AGE IP NODE
      cache shop-redis-ha-server-1 0/3 Init:CrashLoopBackOff 6 11m 10.244.2.30 worker-b
      kube-system calico-node-7xk2p 1/1 Running 0 9d 192.0.2.12 worker-b
