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
explains: [cluster-dns-failure, announce-service-missing, secret-missing, outage]
ask: [network-policies, pod-nodes, dns-pods, cni-pods]
proof:
  from: network-policies
  en: a policy selects these pods and has no rule for that traffic
  zh: 有策略选中了这些 Pod，却没有放行对应的流量

fix:
  - if: manifests
    en: >-
      Allow DNS (NodeLocal DNSCache's address, or port 5353 on OpenShift), ports 6379 and 26379, and for HAProxy the
      API server.
    zh: 在策略里放行 DNS（NodeLocal DNSCache 的地址；OpenShift 是 5353 端口）、6379 和 26379 端口，HAProxy 还需要访问 API Server。
    run: >-
      kubectl -n {ns} edit networkpolicy argocd-redis-ha-server-network-policy argocd-redis-ha-proxy-network-policy
  - if: not manifests
    en: >-
      Add rules that let the Redis and HAProxy pods reach DNS and each other on 6379 and 26379, and let the clients
      in. Deleting the policy is a quick test, but removes its protection.
    zh: 补充规则：允许 Redis 和 HAProxy Pod 访问 DNS、通过 6379 和 26379 互访，并允许客户端访问。删除策略可以快速验证，但也会去掉它的防护。
check:
  use: ready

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
