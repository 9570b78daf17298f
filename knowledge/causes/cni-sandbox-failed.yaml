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

confirmed: [cni-error]
likely: [sandbox-error]
possible: [server-not-started and proxy-not-started]
never:
  - pods-healthy
  - server-init-crash and not proxy-not-started
  - server-crashing and not proxy-not-started
explains: [outage, pod-network-broken]
ask: [describe-server, cni-pods, pod-nodes]
proof:
  from: cni-pods
  en: the plug-in's pod on that node is not Ready
  zh: 该节点上的插件 Pod 没有就绪

fix:
  - if: no-addresses
    en: "The node has run out of pod addresses: enlarge its range, or release leaked ones."
    zh: 该节点的 Pod 地址已经用完：请扩大地址段，或回收泄漏的地址。
  - en: >-
      Find the plug-in's pod on that node, mend what its log reports, and delete it so that it starts afresh. The
      kubelet retries the Redis pod by itself.
    zh: 找到该节点上的插件 Pod，按它日志里的报错修复，再删除它让其重建。kubelet 会自动重试 Redis Pod。
    run: kubectl get pods -A -o wide | grep -E 'NAME|calico|flannel|cilium|kube-ovn|weave|aws-node'
check:
  use: ready

sources:
  - https://github.com/kubernetes/kubernetes/issues/62451
  - https://github.com/kubesphere/kubesphere/issues/5036

examples:
  - is: confirmed
    post: >
      $ kubectl -n cache describe pod shop-redis-ha-server-0

      Events:
        Warning  FailedCreatePodSandBox  9s (x40 over 9m)  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "4be1": plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized
  - is: confirmed
    post: >
      $ kubectl -n cache describe pod shop-redis-ha-server-2

      Events:
        Warning  FailedCreatePodSandBox  1m  kubelet, node3  NetworkPlugin cni failed to set up pod "shop-redis-ha-server-2_cache" network: open /run/flannel/subnet.env: no such file or directory
  - is: none
    post: >
      $ kubectl -n cache describe pod shop-redis-ha-server-0

      Events:
        Warning  FailedCreatePodSandBox  50m  kubelet  Failed to create pod sandbox: failed to setup network for sandbox "4be1"
        Normal  Started  49m  kubelet  Started container redis
  - is: none
    post: >
      $ kubectl -n cache describe pod shop-redis-ha-server-0

      Events:
        Warning  FailedCreatePodSandBox  1m  kubelet  Failed to create pod sandbox: failed to get sandbox image "pause:3.9": failed to pull image "pause:3.9"
