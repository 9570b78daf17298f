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
  - announce-failed and no-answer and announce-listed
likely:
  - announce-failed and sentinel-dns-silent
  - announce-failed and announce-listed
  - client-lookup-failed and not said-external
  - names-failing and dns-pod-down
  - names-failing and no-answer
  - names-failing and no-api
  - init-failing-everywhere and dns-pod-down
  - init-failing-everywhere and announce-listed
  - init-failing-everywhere and dns-broken
  - sentinel-dns-silent and server-up and server-init-failing
possible: [names-failing, replica-lookup-failed, init-failing-everywhere]
explains: [outage, sentinel-tilt]
against:
  - if: dns-pod-up and not dns-pod-down
    en: The DNS pods themselves are Ready, so the fault may be on the way to them.
    zh: DNS Pod 本身是就绪的，所以问题可能出在到它们的网络上。
ask: [dns-pods, cni-pods, dns-lookup, dns-log, services]
proof:
  from: dns-pods
  en: the DNS pods are not Ready or the lookup fails
  zh: DNS Pod 没有就绪，或解析确实不通

fix:
  - if: loop
    en: >-
      CoreDNS is forwarding to itself. On each node, point the kubelet's `resolvConf` at a file that lists real
      upstream servers (with systemd-resolved, `/run/systemd/resolve/resolv.conf`) and restart the kubelet.
    zh: >-
      CoreDNS 把请求转发给了自己。请在每个节点上把 kubelet 的 `resolvConf` 指向写有真实上游的文件（使用 systemd-resolved 时为
      `/run/systemd/resolve/resolv.conf`），然后重启 kubelet。
  - if: no-upstream
    en: >-
      Add a `nameserver` line to `/etc/resolv.conf` on each node: CoreDNS will not start without one, even offline.
    zh: 在每个节点的 `/etc/resolv.conf` 里加一行 `nameserver`：即使是离线环境，没有它 CoreDNS 也起不来。
  - if: dns-broken
    en: Then restart CoreDNS. The Redis pods retry by themselves.
    zh: 然后重启 CoreDNS，Redis Pod 会自动重试。
    run: kubectl -n kube-system rollout restart deployment/coredns
  - if: not dns-broken
    en: >-
      Mend what the DNS pods' logs report, and restart them. If they are healthy and only one node fails, repair the
      network plug-in and firewall on that node instead.
    zh: 按 DNS Pod 日志里的报错修复后重启它们。如果它们正常、只有某个节点解析不通，则应排查该节点的网络插件和防火墙。
    run: kubectl -n kube-system rollout restart deployment/coredns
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
