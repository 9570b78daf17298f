# yaml-language-server: $schema=../schemas/signals.json
# Services, DNS, network policies and the pod network.

said-no-announce-service:
  says:
    - no announce*
    - no "announce*
    - announce service* missing
    - announce service* none
    - announce service* gone
    - announce service* deleted
    - 没有*announce
    - 缺少*announce
    - announce*不存在

no-service-listed:
  line: No resources found
  after: [kubectl*get svc$, kubectl*get service$, kubectl*get services$, kubectl*get svc -*, kubectl*get services -*]

dns-crashing:
  row: pods
  of: dns
  status: [CrashLoopBackOff, Error]

dns-unready:
  row: pods
  of: dns
  ready: [none, some]

sentinel-lookup-failed:
  line:
    - Failed to resolve hostname
    - Can't resolve instance hostname
    - Can't resolve master instance hostname

dns-waits-for-api:
  line:
    - waiting for Kubernetes API before starting server
    - starting server with unsynced Kubernetes API
    - 'Still waiting on: "kubernetes"'
  cleared_by: CoreDNS-1.*

replica-lookup-failed:
  line:
    - "Unable to connect to MASTER: Resource temporarily unavailable"
    - "Unable to connect to MASTER: Try again"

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

added-policy:
  line: "^Name:"
  after: [kubectl*networkpolic*, kubectl*netpol]
  except: argocd-*-network-policy

no-policies:
  line: No resources found
  after: [kubectl*networkpolic*, kubectl*netpol]

# Argo CD's own policies limit egress from 2.5 on, which misses NodeLocal DNSCache and OpenShift's port 5353.
ships-egress-rules:
  version: argocd
  range: ">=2.5"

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

# The network plug-in's pod on the failing pod's node.
plug-in-down-there:
  row: pods
  of: cni
  ready: [none, some]
  cell: "{node}"

# These two hold when a Service, or a Ready pod, has the `{ip}` that an earlier signal captured.
service-has-it:
  row: services
  cell: "{ip}"

pod-has-it:
  row: pods
  of: server
  ready: all
  cell: "{ip}"
