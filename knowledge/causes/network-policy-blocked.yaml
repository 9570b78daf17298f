# yaml-language-server: $schema=../schemas/causes.json
title:
  en: a NetworkPolicy blocks Redis's traffic
  zh: NetworkPolicy 拦截了 Redis 的流量
why:
  en: >-
    A policy drops packets without any message of its own, so all that shows is time-outs: to DNS, to the API server,
    or between the Redis pods.
  zh: 策略丢包时不会有任何提示，看到的只有超时：访问 DNS、API Server，或 Redis Pod 之间互访。
layer: network

signals:
  secret-init-timeout:
    line: api/v1/namespaces/*/secrets*timeout
  timing-out:
    any:
      - client-timeout
      - master-unreachable
      - proxy-checks-time-out
      - sentinel-unreachable
      - client-lookup-failed
      - sentinel-dns-silent
      - announce-failed
      - announce-waiting
  policy-shown:
    line: [^NAME POD-SELECTOR, "kind: NetworkPolicy", "^Policy Types:"]
  # Every Argo CD has policies of its own, which let the Redis pods reach each other.
  policy:
    any: [policy-shown and not argo, added-policy, said-policy]
  none-listed:
    any: no-policies

likely:
  - timing-out and policy
  - secret-init-timeout and argo and redis-down
  - secret-init-timeout and policy
  # Argo CD's own policies count here too, since they can block the API server and DNS.
  - secret-init-timeout and policy-shown
  - sentinel-dns-silent and policy-shown
  - server-init-failing and said-policy
  - proxy-init-failing and said-policy
possible:
  - timing-out and ships-egress-rules
  - client-timeout
  - master-unreachable
  - sentinel-unreachable
never: [none-listed and not policy]
explains: [cluster-dns-failure, announce-service-missing, secret-missing, outage]
ask: [network-policies, pod-nodes, dns-pods, cni-pods]
proof:
  from: network-policies
  en: a policy selects these pods and has no rule for that traffic
  zh: 有策略选中了这些 Pod，却没有放行对应的流量

outline:
  en: Add a policy that lets the Redis pods reach DNS and each other, and lets the clients in.
  zh: 加一条策略，放行 Redis Pod 访问 DNS、相互访问，以及客户端的访问。
fix:
  - use: allow-redis-traffic
check:
  use: connects
lab: The lab's network plug-in does not enforce NetworkPolicies.

sources:
  - https://github.com/argoproj/argo-cd/issues/11126
  - https://github.com/argoproj/argo-cd/issues/18356

examples:
  - is: likely
    post: |
      argocd-redis-ha-haproxy-6f9c7d8b54-w2x9z 0/1 Init:CrashLoopBackOff 5 6m
      {"level":"fatal","msg":"Post \"https://10.96.0.1:443/api/v1/namespaces/argocd/secrets\": dial tcp 10.96.0.1:443: i/o timeout"}
  - is: likely
    post: |
      给命名空间加了默认拒绝的网络策略之后，从节点就一直这样：
      1:S 03 Mar 2025 10:02:11.482 # Timeout connecting to the MASTER...
  - is: possible
    post: |
      We have no network policies.
      1:S 03 Mar 2025 10:02:11.482 # Timeout connecting to the MASTER...
  # `after`: the empty list is not one of policies.
  - is: possible
    post: |
      1:S 03 Mar 2025 10:02:11.482 # Timeout connecting to the MASTER...
      $ kubectl -n cache get events
      No resources found in cache namespace.
  - is: possible
    post: |
      argocd-redis-ha-server-1 2/3 Running 0 9m
      1:S 03 Mar 2025 10:02:11.482 # Timeout connecting to the MASTER...
      $ kubectl -n argocd describe networkpolicy
      Name:         argocd-redis-ha-server-network-policy
        Policy Types: Ingress, Egress
  - is: likely
    post: |
      argocd-redis-ha-server-1 2/3 Running 0 9m
      1:S 03 Mar 2025 10:02:11.482 # Timeout connecting to the MASTER...
      $ kubectl -n argocd describe networkpolicy
      Name:         lock-down
        Policy Types: Ingress, Egress
  - is: none
    post: |
      How do I write a NetworkPolicy for argocd-redis-ha?
  - is: none
    post: |
      1:S 03 Mar 2025 10:02:11.482 # Timeout connecting to the MASTER...
      $ kubectl -n cache describe networkpolicy
      No resources found in cache namespace.
