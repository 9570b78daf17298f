# yaml-language-server: $schema=../schemas/causes.json
title:
  en: cluster DNS is not answering
  zh: 集群 DNS 解析失败
why:
  en: >-
    Redis's members and their clients find each other by Service name, so nothing gets going while lookups fail.
  zh: Redis 的各个成员和客户端都靠 Service 名称互相查找，解析不通就都起不来。
layer: names

signals:
  loop:
    line: Loop (*) detected for zone
  no-upstream:
    line: no nameservers found
  no-api:
    line:
      - waiting for Kubernetes API before starting server
      - starting server with unsynced Kubernetes API
      - 'Still waiting on: "kubernetes"'
    cleared_by: CoreDNS-1.*
  dns-broken:
    any: [loop, no-upstream]
  dns-crashing:
    row: pods
    of: dns
    status: [CrashLoopBackOff, Error]
  dns-unready:
    row: pods
    of: dns
    ready: [none, some]
  no-answer:
    line: [no servers could be reached, communications error to *#53]
  replica-lookup-failed:
    line:
      - "Unable to connect to MASTER: Resource temporarily unavailable"
      - "Unable to connect to MASTER: Try again"
  sentinel-lookup-failed:
    line:
      - Failed to resolve hostname
      - Can't resolve instance hostname
      - Can't resolve master instance hostname
  names-failing:
    any:
      - announce-failed
      - announce-waiting
      - client-lookup-failed
      - sentinel-dns-silent
      - sentinel-lookup-failed
      - client-no-such-host
  init-failing-everywhere:
    any: server-init-failing and proxy-init-failing

confirmed:
  - names-failing and dns-broken
  - announce-failed and dns-pod-down and not dns-pod-up
  # Unless a DNS pod is seen to fail, a lookup that times out may as well be the pod network.
  - announce-failed and no-answer and dns-crashing
likely:
  - announce-failed and sentinel-dns-silent
  - announce-failed and announce-listed
  - client-lookup-failed and not said-external
  - reported-cluster-dns-failure
  - names-failing and dns-pod-down
  - names-failing and dns-crashing
  - names-failing and no-answer
  - names-failing and no-api
  - init-failing-everywhere and dns-pod-down
  - init-failing-everywhere and announce-listed
  - server-init-failing and dns-broken
  - server-init-failing and dns-pod-down and not dns-pod-up
  - sentinel-dns-silent and server-up and server-init-failing
possible: [names-failing, replica-lookup-failed, init-failing-everywhere]
explains: [outage, sentinel-tilt]
against:
  - if: dns-pod-up and not dns-unready and not dns-crashing
    en: The DNS pods themselves are Ready, so the fault may be on the way to them.
    zh: DNS Pod 本身是就绪的，所以问题可能出在到它们的网络上。
ask: [dns-pods, cni-pods, dns-lookup, dns-log, services]
proof:
  from: dns-pods
  en: the DNS pods are not Ready or the lookup fails
  zh: DNS Pod 没有就绪，或解析确实不通

fix:
  - if: [dns-broken, dns-crashing]
    does: repair
    en: >-
      CoreDNS exits when the node's `/etc/resolv.conf` names no upstream server, or a loopback address. If its log says
      so, this gives it a real one.
    zh: 节点的 `/etc/resolv.conf` 里没有上游或写的是回环地址时，CoreDNS 会退出。如果日志里是这个原因，下面的命令会给它指定真实的上游。
    set: { name: UPSTREAM_DNS, en: the IP address of your network's DNS server, zh: 你们网络里 DNS 服务器的 IP }
    run: |
      for WHICH in false true; do kubectl -n kube-system logs -l k8s-app=kube-dns --previous=$WHICH; done | grep -E 'Loop|no nameservers' &&
        kubectl -n kube-system get configmap coredns -o json | sed "s|forward \. /etc/resolv.conf|forward . ${UPSTREAM_DNS:?}|" |
        kubectl -n kube-system replace -f -
  - or: true
    if: loop
    does: repair
    on: every-node
    en: With systemd-resolved, point the kubelet at the file that lists the real servers.
    zh: 如果节点使用 systemd-resolved，让 kubelet 改用写有真实上游的那个文件。
    run: |
      test -f /run/systemd/resolve/resolv.conf &&
        sed -i 's|^resolvConf:.*|resolvConf: /run/systemd/resolve/resolv.conf|' /var/lib/kubelet/config.yaml &&
        systemctl restart kubelet
  - does: repair
    en: Restart CoreDNS, and the DNS cache on each node if there is one. The Redis pods retry by themselves.
    zh: 重启 CoreDNS 和各节点上的 DNS 缓存（如果有）。Redis Pod 会自动重试。
    run: |
      for DNS in $(kubectl -n kube-system get deployments,daemonsets -o name | grep -E '/(coredns|kube-dns|node-?local-?dns)$'); do
        kubectl -n kube-system rollout restart "$DNS" && kubectl -n kube-system rollout status "$DNS" --timeout=3m
      done
  - otherwise: true
    does: look
    on: node
    en: If lookups fail on one node only, see whether it forwards packets and whether a firewall is on.
    zh: 如果只有某个节点解析不通，看它是否开启了转发、有没有开着防火墙。
    run: [sysctl net.ipv4.ip_forward, systemctl is-active firewalld ufw]
  - use: restart-network-pods
check:
  use: ready

sources:
  - https://github.com/kubesphere/kubekey/issues/203
  - https://github.com/helm/charts/issues/12980

examples:
  - is: confirmed
    post: |
      /readonly-config/init.sh: line 84: Could not resolve the announce ip for this pod: not found
      $ kubectl -n kube-system logs coredns-6d8c4cb4d-x7m2p
      [FATAL] plugin/loop: Loop (127.0.0.1:41120 -> :53) detected for zone ".", see the docs
  - is: likely
    post: |
      Could not connect to Redis at argocd-redis-ha:26379: Temporary failure in name resolution
      Error: Could not resolve the announce address for this pod
  - is: likely
    post: >
      Error: failed to connect to redis service, please check redis status, error: dial tcp: lookup
      redis.kubesphere-system.svc on 169.254.25.10:53: read udp 10.233.70.4:40112->169.254.25.10:53: i/o timeout
  - is: none
    post: |
      NAME READY STATUS RESTARTS AGE
      coredns-6d8c4cb4d-x7m2p 0/1 CrashLoopBackOff 40 3h
      redis-ha-server-0 2/2 Running 0 3h
  - is: none
    post: |
      Could not connect to Redis at redis-ha:26379: Name does not resolve
      Initializing config..
      Setting up defaults
      Ready...
  - is: likely
    post: |
      Error: Could not resolve the announce address for this pod
      shop-redis-ha-announce-0 ClusterIP 10.96.7.20 <none> 6379/TCP,26379/TCP 2h
      shop-redis-ha-announce-1 ClusterIP 10.96.7.21 <none> 6379/TCP,26379/TCP 2h
      shop-redis-ha-announce-2 ClusterIP 10.96.7.22 <none> 6379/TCP,26379/TCP 2h
      $ kubectl -n kube-system get pods
      coredns-6d8c4cb4d-x7m2p 1/1 Running 0 9d
      ;; connection timed out; no servers could be reached
