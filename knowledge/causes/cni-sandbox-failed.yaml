# yaml-language-server: $schema=../schemas/causes.json
title:
  en: the network plug-in cannot give the pod an address
  zh: 网络插件无法给 Pod 分配网络
why:
  en: >-
    The kubelet cannot create the pod's sandbox, so no container starts. The fault is in that node's CNI plug-in, not
    in Redis.
  zh: kubelet 建不出 Pod 的 sandbox，任何容器都不会启动。问题在该节点的 CNI 插件，不在 Redis。
layer: start
stops_pod: true

signals:
  cni-error:
    line:
      - networkPlugin cni failed to set up pod
      - failed to setup network for sandbox
      - plugin type=* failed (add)
      - cni plugin not initialized
      - cni config uninitialized
      - failed to assign an IP address to container
      - no IP addresses available in range set
      - "/var/lib/calico/nodename: no such file"
      - /run/flannel/subnet.env
      - cni0* already has an IP address different from
      - failed to find plugin * in path
      - unable to connect to Cilium daemon
      - "error getting ClusterInformation: *"
    of: [server, proxy]
    cleared_by: [Started container, Created container]
  sandbox-error:
    line:
      - FailedCreatePodSandBox
      - Failed to create pod sandbox
      - Failed create pod sandbox
    of: [server, proxy]
    except: [pull*image, sandbox image]
    cleared_by: [Started container, Created container]
  no-addresses:
    line: [no IP addresses available, failed to assign an IP address]
  host-local-full:
    line: no IP addresses available in range set

confirmed: [cni-error]
likely: [sandbox-error]
possible: [server-not-started and proxy-not-started]
never:
  - pods-healthy and not server-waiting
  - server-init-crash and not proxy-not-started
  - server-crashing and not proxy-not-started
explains: [outage, pod-network-broken]
ask: [describe-server, cni-pods, pod-nodes]
proof:
  from: cni-pods
  en: the plug-in's pod on that node is not Ready
  zh: 故障节点上的网络插件 Pod 没有就绪

fix:
  - if: host-local-full
    use: release-leaked-addresses
  - if: no-addresses
    does: note
    en: If running pods hold all the addresses, the node needs a larger range or fewer pods.
    zh: 如果地址确实都被运行中的 Pod 占用，就需要扩大该节点的地址段，或减少它上面的 Pod。
  - if: not host-local-full
    does: look
    en: Find the plug-in's pod on that node. If it is not Ready, its log says why.
    zh: 找到该节点上的插件 Pod。如果它没有就绪，日志里会有原因。
    run: kubectl get pods -A -o wide | grep -E 'NAME|calico|flannel|cilium|kube-ovn|weave|aws-node'
  - if: not host-local-full
    use: restart-network-pods
check:
  use: ready

sources:
  - https://github.com/kubernetes/kubernetes/issues/62451
  - https://github.com/kubesphere/kubesphere/issues/5036

examples:
  - is: confirmed
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-0
      Events:
        Warning  FailedCreatePodSandBox  9s (x40 over 9m)  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "4be1": plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized
  - is: confirmed
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-2
      Events:
        Warning  FailedCreatePodSandBox  1m  kubelet, node3  NetworkPlugin cni failed to set up pod "shop-redis-ha-server-2_cache" network: open /run/flannel/subnet.env: no such file or directory
  - is: confirmed
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-1
      Events:
        Warning  FailedCreatePodSandBox  5s  kubelet  failed to set bridge addr: "cni0" already has an IP address different from 10.244.3.1/24
  - is: confirmed
    post: |
      NAME READY STATUS RESTARTS AGE
      shop-redis-ha-server-0 3/3 Running 0 9d
      shop-redis-ha-server-1 0/3 Init:0/1 0 25s
      $ kubectl -n cache describe pod shop-redis-ha-server-1
      Events:
        Warning  FailedCreatePodSandBox  5s  kubelet  failed to allocate for range 0: no IP addresses available in range set: 10.244.3.1-10.244.3.254
  - is: none
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-0
      Events:
        Warning  FailedCreatePodSandBox  50m  kubelet  Failed to create pod sandbox: failed to setup network for sandbox "4be1"
        Normal  Started  49m  kubelet  Started container redis
  - is: none
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-0
      Events:
        Warning  FailedCreatePodSandBox  1m  kubelet  Failed to create pod sandbox: failed to get sandbox image "pause:3.9": failed to pull image "pause:3.9"
