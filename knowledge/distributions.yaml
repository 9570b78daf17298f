# yaml-language-server: $schema=./schemas/distributions.json
# The first entry whose `if` holds is used. Tags: `chart` is any redis-ha; `helm` is set through Helm values.

kubesphere-4:
  if: [chart-of-kubesphere-4, chart-seen and kubesphere-4-stated and not foreign-release]
  tags: [chart, kubesphere, helm]
  at_stake: &sessions
    en: KubeSphere keeps only login sessions there, so users would have to sign in again.
    zh: KubeSphere 在里面只存登录会话，丢了也只是需要用户重新登录。
  values:
    ns: kubesphere-system
    fn: ks-core-redisha
    release: ks-core
    group: mymaster
    server: "{fn}-server-0"
    server_workload: statefulset/{fn}-server
    proxy: deployment/{fn}-haproxy
    proxy_workload: deployment/{fn}-haproxy
    proxies: pod -l app=redisHA-haproxy
    client: deployment/ks-apiserver
    client_workload: deployment/ks-apiserver
    service: redis
    claim: data-{server}
    in_redis: " -c redis"
    in_sentinel: " -c sentinel"
    key: redisHA.

kubesphere-2:
  if: kubesphere-2-seen and not foreign-release
  tags: [chart, kubesphere, installer]
  at_stake: *sessions
  values: &installed-by-ks-installer
    ns: kubesphere-system
    fn: redis-ha
    release: ks-redis
    group: mymaster
    server: "{fn}-server-0"
    server_workload: statefulset/{fn}-server
    proxy: deployment/{fn}-haproxy
    proxy_workload: deployment/{fn}-haproxy
    proxies: pod -l app=redis-ha-haproxy
    client: deployment/ks-apigateway
    client_workload: deployment/ks-apigateway
    service: redis
    claim: data-{server}
    in_redis: " -c redis"
    in_sentinel: " -c sentinel"

kubesphere-3:
  if: [kubesphere-seen and chart-seen and not foreign-release]
  tags: [chart, kubesphere, installer]
  at_stake: *sessions
  values:
    <<: *installed-by-ks-installer
    client: deployment/ks-apiserver
    client_workload: deployment/ks-apiserver

argocd-helm:
  if: [argocd-seen and chart-seen and argo-helm-seen]
  tags: [chart, argo, helm]
  at_stake: &cache
    en: Argo CD keeps only a cache there, which it rebuilds.
    zh: Argo CD 在里面只存缓存，丢了会自动重建。
  values:
    ns: argocd
    group: argocd
    server: "{fn}-server-0"
    server_workload: statefulset/{fn}-server
    proxy: deployment/{fn}-haproxy
    proxy_workload: deployment/{fn}-haproxy
    proxies: $(kubectl -n {ns} get pods -o name | grep {fn}-haproxy-)
    service: "{fn}-haproxy"
    in_redis: " -c redis"
    in_sentinel: " -c sentinel"
    key: redis-ha.
  find:
    fn: kubectl -n {ns} get statefulsets | awk '/redis-ha.*-server /{sub(/-server$/, "", $1); print $1; exit}'
    release: kubectl -n {ns} get statefulset {fn}-server -o jsonpath='{.metadata.labels.release}'
    client: kubectl -n {ns} get deployments -o name | grep -m1 argocd-server

argocd:
  if: [argocd-seen and chart-seen, argocd-seen and argocd-ha-stated]
  tags: [chart, argo, manifests]
  at_stake: *cache
  values:
    ns: argocd
    fn: argocd-redis-ha
    group: argocd
    server: "{fn}-server-0"
    server_workload: statefulset/{fn}-server
    proxy: deployment/{fn}-haproxy
    proxy_workload: deployment/{fn}-haproxy
    proxies: pod -l app.kubernetes.io/name={fn}-haproxy
    client: deployment/argocd-server
    client_workload: deployment/argocd-server
    service: "{fn}-haproxy"
    in_redis: " -c redis"
    in_sentinel: " -c sentinel"

helm-release:
  if: chart-seen
  tags: [chart, helm]
  values:
    group: mymaster
    server: "{fn}-server-0"
    server_workload: statefulset/{fn}-server
    proxy: deployment/{fn}-haproxy
    proxy_workload: deployment/{fn}-haproxy
    proxies: $(kubectl -n {ns} get pods -o name | grep {fn}-haproxy-)
    service: "{fn}-haproxy"
    in_redis: " -c redis"
    in_sentinel: " -c sentinel"
    key: ""
    claim: data-{server}
    pod_name: ["^{fn}-(server|haproxy)-", "redis.*-server-"]
  find:
    ns: kubectl get pods -A | awk '$2 ~ /{pod_name}/{print $1; exit}'
    fn: kubectl -n {ns} get statefulsets | awk '/redis.*-server /{sub(/-server$/, "", $1); print $1; exit}'
    release: kubectl -n {ns} get statefulset {fn}-server -o jsonpath='{.metadata.labels.release}'

# KubeSphere's single Redis pod, or a KubeSphere post that does not show which kind it has.
kubesphere-redis:
  if: [kubesphere-seen and not own-redis-seen]
  tags: [kubesphere, installer]
  at_stake: *sessions
  values:
    ns: kubesphere-system
    service: redis
    in_redis: ""
    in_sentinel: ""
  find:
    server: kubectl -n {ns} get pods | awk '/redis/ && !/haproxy/{print $1; exit}'
    client: kubectl -n {ns} get deployments -o name | grep -m1 -E 'ks-apigateway|ks-apiserver'
    client_workload: kubectl -n {ns} get deployments -o name | grep -m1 -E 'ks-apigateway|ks-apiserver'

argocd-redis:
  if: argocd-seen
  tags: [argo]
  at_stake: *cache
  values:
    ns: argocd
    client: deployment/argocd-server
    client_workload: deployment/argocd-server
    in_redis: ""
    in_sentinel: ""
  find:
    server: kubectl -n {ns} get pods | awk '/redis/ && !/haproxy/{print $1; exit}'

# Bitnami, Harbor, operators, hand-written manifests.
other:
  values:
    group: mymaster
    pod_name: ["^{server}$", redis]
    in_redis: ""
    in_sentinel: " -c sentinel"
  find:
    ns: kubectl get pods -A | awk '$2 ~ /{pod_name}/{print $1; exit}'
    server: kubectl -n {ns} get pods | awk '/redis/ && !/haproxy/{print $1; exit}'
