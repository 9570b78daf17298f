# yaml-language-server: $schema=../schemas/causes.json
title:
  en: cluster DNS is not answering
  zh: 集群 DNS 解析失败
why:
  en: >-
    Redis's members and their clients find each other by Service name, so nothing gets going while lookups fail.
  zh: Redis 各成员和客户端都通过 Service 域名互相访问，解析不通就都起不来。
layer: names

signals:
  loop:
    line: Loop (*) detected for zone
  no-upstream:
    line: no nameservers found
  no-api:
    any: dns-waits-for-api
  dns-broken:
    any: [loop, no-upstream]
  no-answer:
    line: [no servers could be reached, communications error to *#53]
  names-failing:
    any:
      - announce-failed
      - announce-waiting
      - client-lookup-failed
      - sentinel-dns-silent
      - sentinel-lookup-failed
      - client-no-such-host
  init-failing-everywhere:
    any:
      - server-init-failing and proxy-init-failing
      - server-init-failing and proxy-init-hung
      - server-init-hung and proxy-init-hung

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
  - server-init-failing and no-answer
  - server-init-hung and no-answer
  - server-init-hung and dns-pod-down
  - init-failing-everywhere and dns-pod-down
  - init-failing-everywhere and announce-listed
  - server-init-failing and dns-broken
  - server-init-failing and dns-pod-down and not dns-pod-up
  - sentinel-dns-silent and server-up and server-init-failing
possible: [names-failing, replica-lookup-failed, init-failing-everywhere, server-init-hung, proxy-init-hung]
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
    use: set-dns-upstream
  - or: true
    if: loop
    use: use-real-resolv-conf
  - use: restart-dns
  - otherwise: true
    use: show-forwarding
  - use: restart-network-pods
check:
  use: connects

sources:
  - https://github.com/kubesphere/kubekey/issues/203
  - https://github.com/helm/charts/issues/12980

examples:
  - is: likely
    post: |
      $ kubectl -n cache get pods
      shop-redis-ha-server-1 0/3 Init:0/1 0 40s
      $ kubectl -n cache describe pod shop-redis-ha-server-1
      Events:
        Normal  Started  38s  kubelet  Started container config-init
      $ kubectl -n cache run lookup --rm -it --image=busybox -- nslookup kubernetes.default
      ;; connection timed out; no servers could be reached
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
    post: |
      Error: failed to connect to redis service, please check redis status, error: dial tcp: lookup redis.kubesphere-system.svc on 169.254.25.10:53: read udp 10.233.70.4:40112->169.254.25.10:53: i/o timeout
  - is: likely
    post: |
      Error: Could not resolve the announce address for this pod
      shop-redis-ha-announce-0 ClusterIP 10.96.7.20 <none> 6379/TCP,26379/TCP 2h
      shop-redis-ha-announce-1 ClusterIP 10.96.7.21 <none> 6379/TCP,26379/TCP 2h
      shop-redis-ha-announce-2 ClusterIP 10.96.7.22 <none> 6379/TCP,26379/TCP 2h
      $ kubectl -n kube-system get pods
      coredns-6d8c4cb4d-x7m2p 1/1 Running 0 9d
      ;; connection timed out; no servers could be reached
  - is: confirmed
    post: |
      Our nodes use systemd-resolved, and their resolv.conf names no upstream server.
      Error: Could not resolve the announce address for this pod
      $ kubectl -n kube-system logs coredns-6d8c4cb4d-x7m2p
      plugin/forward: no nameservers found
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
