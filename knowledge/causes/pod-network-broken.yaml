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
  said-cross-node:
    says:
      - 跨节点*不通
      - 节点*之间*不通
      - ping 不通
      - ping不通
      - cannot ping
      - can't ping
      - across nodes
      - cross-node
      - other node* time* out
  plug-in-down-there:
    row: pods
    of: cni
    ready: [none, some]
    cell: "{node}"

confirmed: [packets-lost and bad-checksum, packets-lost and bgp-down]
likely:
  - packets-lost and cni-pod-down
  - packets-lost and said-cross-node
  - announce-failed and cni-pod-down
  - server-init-failing and plug-in-down-there
  - proxy-init-failing and plug-in-down-there
possible: [packets-lost, redis-down and api-timeout]
explains: [cluster-dns-failure, split-brain, outage]
ask: [pod-nodes, cni-pods, network-policies, dns-lookup, nodes]

fix:
  - if: bad-checksum
    en: >-
      Turn off checksum offload on the overlay interface of every node (`vxlan.calico` for Calico). A reboot undoes
      this, so add it to the node's start-up too.
    zh: 在每个节点上关闭 overlay 网卡的校验和卸载（Calico 的网卡是 `vxlan.calico`）。重启后会失效，请同时写入开机脚本。
    run: ethtool -K flannel.1 tx-checksum-ip-generic off
  - if: cni-pod-down
    en: Start with the log of the network pod that is not Ready.
    zh: 先看没有就绪的那个网络组件的日志。
    run: kubectl -n $(kubectl get pods -A | awk '/ {cni} /{print $1; exit}') logs {cni} --tail=50
  - if: not bad-checksum
    en: >-
      On the affected node, forwarding must be on, and the firewall or security group must pass the overlay: UDP 8472
      for flannel; TCP 179 and IP-in-IP, or UDP 4789, for Calico.
    zh: 在故障节点上确认已开启转发，并且防火墙或安全组放行了 overlay 流量：flannel 是 UDP 8472；Calico 是 TCP 179 和 IPIP，或 UDP 4789。
    run: [sysctl net.ipv4.ip_forward, systemctl status firewalld --no-pager]
check:
  use: ready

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
  - is: none
    post: >
      [WARNING] (8) : Server bk_redis_master/R1 is DOWN, reason: Layer7 timeout, info: " at step 7 of tcp-check
      (expect string 'role:master')"
