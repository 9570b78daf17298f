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
  said-policy:
    says:
      - network polic*
      - networkpolic*
      - netpol
      - default-deny
      - default deny
      - deny-all
      - 网络策略
      - 网络隔离
      - network-polic*
    except:
      - still
      - "*n't help"
      - not help
      - no difference
      - disabled
      - 仍然
      - 还是
      - 依然
      - 没用
  policy:
    any: [policy-shown, said-policy]
  # Argo CD's own policies limit egress from 2.5 on, which misses NodeLocal DNSCache and OpenShift's port 5353.
  ships-egress-rules:
    version: argocd
    range: ">=2.5"
  none-listed:
    line: No resources found
    after: [kubectl*networkpolic*, kubectl*netpol]

likely:
  - timing-out and policy
  - secret-init-timeout and argo and redis-down
  - secret-init-timeout and policy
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
  # Policies add up, so a new one opens this traffic without an edit to those that exist.
  - does: repair
    en: >-
      Add a policy that lets the namespace's pods reach Redis and Sentinel, and lets Redis's own pods reach DNS and the
      API server. It is made for the pods of {workload}.
    zh: 为 {workload} 的 Pod 加一条策略：允许本命名空间的 Pod 访问 Redis 和 Sentinel，允许它们自己访问 DNS 和 API Server。
    run: |
      LABELS=$(kubectl -n {ns} get {workload} -o jsonpath='{.spec.selector.matchLabels}')
      kubectl -n {ns} apply -f - <<END
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata: { name: allow-$(basename {workload}) }
      spec:
        podSelector: { matchLabels: ${LABELS:-none} }
        ingress:
          - from: [{ podSelector: {} }]
            ports: [{ port: 6379 }, { port: 26379 }]
        egress:
          - to: [{ podSelector: {} }]
            ports: [{ port: 6379 }, { port: 26379 }]
          - ports: [{ port: 53 }, { port: 53, protocol: UDP }, { port: 5353 }, { port: 5353, protocol: UDP }]
          - ports: [{ port: 443 }, { port: 6443 }]
      END
  - does: note
    en: Once a policy selects a pod, only what some policy allows gets through. Add a rule for clients in other namespaces.
    zh: Pod 一旦被策略选中，就只有被放行的流量能通过。其他命名空间里的客户端需要另加规则。
check:
  use: ready
lab: The lab's network plug-in does not enforce NetworkPolicies.

sources:
  - https://github.com/argoproj/argo-cd/issues/11126
  - https://github.com/argoproj/argo-cd/issues/18356

examples:
  - is: likely
    post: >
      argocd-redis-ha-haproxy-6f9c7d8b54-w2x9z 0/1 Init:CrashLoopBackOff 5 6m

      {"level":"fatal","msg":"Post \"https://10.96.0.1:443/api/v1/namespaces/argocd/secrets\": dial tcp 10.96.0.1:443:
      i/o timeout"}
  - is: likely
    post: |
      给命名空间加了默认拒绝的网络策略之后，从节点就一直这样：
      1:S 03 Mar 2025 10:02:11.482 # Timeout connecting to the MASTER...
  - is: possible
    post: |
      We have no network policies.
      1:S 03 Mar 2025 10:02:11.482 # Timeout connecting to the MASTER...
  - is: none
    post: |
      How do I write a NetworkPolicy for argocd-redis-ha?
  - is: none
    post: |
      1:S 03 Mar 2025 10:02:11.482 # Timeout connecting to the MASTER...
      $ kubectl -n cache describe networkpolicy
      No resources found in cache namespace.
