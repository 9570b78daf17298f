import { fence, type Sample } from "./sample.ts";

export const argocdHaproxy: Sample = {
  id: "argocd-haproxy",
  language: "en",
  title: "Argo CD HA: redis-ha-haproxy crash-loops after the upgrade",
  raw: `We moved to Argo CD v2.5.0 (the HA manifests) on Kubernetes v1.24.7 this morning, and nobody can sign in since. The Redis servers look fine, but none of the proxies stays up:

${fence(`
$ kubectl -n argocd get pods
NAME                                       READY   STATUS             RESTARTS      AGE
argocd-application-controller-0            1/1     Running            0             19m
argocd-redis-ha-haproxy-7d6c58b9f4-4lq9v   0/1     CrashLoopBackOff   8 (2m ago)    19m
argocd-redis-ha-haproxy-7d6c58b9f4-bx7rc   0/1     CrashLoopBackOff   8 (2m ago)    19m
argocd-redis-ha-haproxy-7d6c58b9f4-n8w2j   0/1     CrashLoopBackOff   8 (94s ago)   19m
argocd-redis-ha-server-0                   3/3     Running            0             15m
argocd-redis-ha-server-1                   3/3     Running            0             17m
argocd-redis-ha-server-2                   3/3     Running            0             18m
argocd-server-66b8f7d5c9-g5tzm             1/1     Running            0             19m
`)}

${fence(`
$ kubectl -n argocd logs argocd-redis-ha-haproxy-7d6c58b9f4-4lq9v -c haproxy
[ALERT]    (1) : Binding [/usr/local/etc/haproxy/haproxy.cfg:9] for proxy health_check_http_url: cannot create receiving socket (Address family not supported by protocol) for [:::8888]
[ALERT]    (1) : [haproxy.main()] Some protocols failed to start their listeners! Exiting.
`)}

The nodes run our hardened image. Is rolling back the only way out?`,
};

export const helmPendingClaim: Sample = {
  id: "helm-pending-claim",
  language: "en",
  title: "Fresh redis-ha install never leaves Pending",
  raw: `I installed the redis-ha chart with Helm on a new bare-metal cluster (kubeadm, Kubernetes v1.29.4), default values. I expected three pods, but there is only one and it does not start.

${fence(`
$ kubectl -n shop get pods
NAME                      READY   STATUS    RESTARTS   AGE
cache-redis-ha-server-0   0/3     Pending   0          12m
`)}

[details="kubectl describe"]
${fence(`
$ kubectl -n shop describe pod cache-redis-ha-server-0
Name:         cache-redis-ha-server-0
Namespace:    shop
Status:       Pending
Events:
  Type     Reason            Age                 From               Message
  ----     ------            ----                ----               -------
  Warning  FailedScheduling  2m4s (x3 over 12m)  default-scheduler  0/4 nodes are available: pod has unbound immediate PersistentVolumeClaims. preemption: 0/4 nodes are available: 4 Preemption is not helpful for scheduling.
`)}
[/details]

All four nodes are Ready and nearly idle. What am I missing?`,
};
