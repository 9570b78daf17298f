# yaml-language-server: $schema=./schemas/distributions.json
# The first entry whose `if` holds is used. Tags: `chart` is any redis-ha; `helm` is set through Helm values.
# `other` also holds the values that all of them share.

kubesphere-4:
  if: [chart-of-kubesphere-4, chart-seen and kubesphere-4-stated and not foreign-release]
  tags: [chart, kubesphere, helm]
  own: { pods: ks-core-redisha-*, beside: ks-apiserver-*, if: chart-of-kubesphere-4 }
  at_stake: &sessions
    en: KubeSphere keeps only login sessions there, so users would have to sign in again.
    zh: KubeSphere 在里面只存登录会话，丢了也只是需要用户重新登录。
  values:
    ns: kubesphere-system
    fn: ks-core-redisha
    release: ks-core
    chart: ks-core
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
    <<: &any-chart
      in_redis: " -c redis"
      member_names: "{fn}-server-[0-9]+"
      password: ${AUTH:+-a "$AUTH"}
      sentinel_password: ${SENTINELAUTH:+-a "$SENTINELAUTH"}
      data: /data
    key: redisHA.

kubesphere-2:
  if: kubesphere-2-seen and not foreign-release
  tags: [chart, kubesphere, installer, helm-2]
  own: &kubesphere-chart
    pods: [redis-ha-server-*, redis-ha-haproxy-*]
    beside: &kubesphere-pods [ks-apiserver-*, ks-apigateway-*, ks-account-*]
    if: kubesphere-lost-redis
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
    <<: *any-chart

kubesphere-3:
  if: [kubesphere-seen and chart-seen and not foreign-release]
  tags: [chart, kubesphere, installer]
  assumed: chart-seen and not foreign-release
  own: *kubesphere-chart
  at_stake: *sessions
  values:
    <<: *installed-by-ks-installer
    client: deployment/ks-apiserver
    client_workload: deployment/ks-apiserver

argocd-helm:
  if: [argocd-seen and chart-seen and argo-helm-seen]
  tags: [chart, argo, helm]
  own: &argo
    pods: "*argo*"
    beside: ["*argocd-server-*", "*argocd-repo-server-*", "*argocd-application-controller-*"]
    if: argocd-redis-seen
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
    <<: *any-chart
    chart: argo-cd
    key: redis-ha.
  find:
    fn: kubectl -n {ns} get statefulsets | awk '/redis-ha.*-server /{sub(/-server$/, "", $1); print $1; exit}'
    release: kubectl -n {ns} get statefulset {fn}-server -o jsonpath='{.metadata.labels.release}'
    client: kubectl -n {ns} get deployments -o name | grep -m1 argocd-server

argocd:
  if: [argocd-seen and chart-seen, argocd-seen and argocd-ha-stated]
  tags: [chart, argo, manifests]
  assumed: chart-seen
  own: *argo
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
    <<: *any-chart

helm-release:
  if: chart-seen
  tags: [chart, helm]
  own: { pods: ["*-server-{n}", "*-haproxy*"] }
  values:
    group: mymaster
    server: "{fn}-server-0"
    server_workload: statefulset/{fn}-server
    proxy: deployment/{fn}-haproxy
    proxy_workload: deployment/{fn}-haproxy
    proxies: $(kubectl -n {ns} get pods -o name | grep {fn}-haproxy-)
    service: "{fn}-haproxy"
    <<: *any-chart
    chart: redis-ha
    key: ""
    claim: data-{server}
  find:
    fn: kubectl -n {ns} get statefulsets | awk '/redis.*-server /{sub(/-server$/, "", $1); print $1; exit}'
    release: kubectl -n {ns} get statefulset {fn}-server -o jsonpath='{.metadata.labels.release}'

# Version 4 is the Helm chart ks-core, and has no installer.
kubesphere-4-redis:
  if: [kubesphere-4-stated and not own-redis-seen]
  tags: [kubesphere]
  own: &single-redis { pods: redis-*, beside: *kubesphere-pods, if: kubesphere-lost-redis }
  at_stake: *sessions
  values:
    ns: kubesphere-system
    client: deployment/ks-apiserver
    client_workload: deployment/ks-apiserver
    service: redis
    in_redis: ""
    in_sentinel: ""
    password: ${KUBESPHERE_CACHE_OPTIONS_PASSWORD:+-a "$KUBESPHERE_CACHE_OPTIONS_PASSWORD"}
    data: /data
    release: ks-core
    chart: ks-core
    key: redis.

# KubeSphere's single Redis pod, or a KubeSphere post that does not show which kind it has.
kubesphere-redis:
  if: [kubesphere-seen and not own-redis-seen]
  tags: [kubesphere, installer]
  assumed: not chart-seen and not own-redis-seen
  own: *single-redis
  at_stake: *sessions
  values:
    ns: kubesphere-system
    service: redis
    in_redis: ""
    in_sentinel: ""
    # Version 3's single Redis has its password only in that file. Of two `-a` flags, the later counts.
    cli: redis-cli --no-auth-warning -a "$(grep -hs ^requirepass /data/redis.conf /etc/redis/redis.conf | cut -c13-)" {password}
    password: ${AUTH:+-a "$AUTH"}
    data: /data
  find:
    client: kubectl -n {ns} get deployments -o name | grep -m1 -E 'ks-apigateway|ks-apiserver'
    client_workload: kubectl -n {ns} get deployments -o name | grep -m1 -E 'ks-apigateway|ks-apiserver'

argocd-redis:
  if: argocd-seen
  tags: [argo]
  assumed: not chart-seen and not own-redis-seen
  own: *argo
  at_stake: *cache
  values:
    ns: argocd
    client: deployment/argocd-server
    client_workload: deployment/argocd-server
    in_redis: ""
    in_sentinel: ""

# Not every image of Valkey has Redis's names for its programs.
valkey:
  if: valkey-pods
  values:
    program: valkey
    password: ${VALKEY_PASSWORD:+-a "$VALKEY_PASSWORD"} ${VALKEY_PASSWORD_FILE:+-a "$(cat "$VALKEY_PASSWORD_FILE")"}

# Bitnami, Harbor, operators, hand-written manifests.
other:
  values:
    group: mymaster
    in_redis: ""
    in_sentinel: " -c sentinel"
    chart: (redis|valkey)(-cluster)?
    program: redis
    cli: "{request_cli}"
    # `inspect` runs a request only if it takes the password from the container's variables.
    request_cli: "{program}-cli --no-auth-warning {password}"
    sentinel_cli: "{program}-cli --no-auth-warning -p 26379 {sentinel_password}"
    sentinel_password: "{password}"
    # The client exits with 0 even when it is refused. This fails unless there are answers, and all are good.
    all_ok: awk '1; !/^OK|:ok/ { bad = 1 } END { exit bad || !NR }'
    password: ${REDIS_PASSWORD:+-a "$REDIS_PASSWORD"} ${REDIS_PASSWORD_FILE:+-a "$(cat "$REDIS_PASSWORD_FILE")"}
    member: ["{server_any}", "{fn}-server-0", "{server}"]
    members: $(kubectl -n {ns} get pods -o name | grep -xE "pod/{member_names}" | cut -d/ -f2)
    member_names: ["{server_pattern}", "{fn}-server-[0-9]+", "{server}"]
    sentinels: $(kubectl -n {ns} get pods -o name | grep -xE "pod/({member_names}|.*sentinel.*|rfs-.*)" | cut -d/ -f2)
    pod_name: ["^{pod}$", "^{fn}-(server|haproxy)-"]
    # The rest are the parts of the evidence's `search` commands.
    any_name: redis|valkey|rf[rs]-
    anywhere: ["-n {ns}", -A]
    list_pods: ["kubectl -n {ns} get pods | sed 's/^/{ns} /'", kubectl get pods -A]
    # Prints a rank, the namespace and the pod. First come those that are not ready, servers, and those that restart.
    worst_pods: |-
      {list_pods} | awk '$2 ~ /{any_name}/ && !/Completed/ {split($3, n, "/")
        print (n[1] == n[2] && $4 == "Running") ($2 ~ /proxy|operator/) ($5 == 0), $1, $2}' | sort
    print_logs: |-
      while read -r _ NS POD; do
        for C in $(kubectl -n $NS get pod $POD -o jsonpath='{.spec.initContainers[*].name} {.spec.containers[*].name}'); do
          echo "$ kubectl -n $NS logs $POD -c $C"; kubectl -n $NS logs $POD -c $C --tail=20 2>/dev/null
        done
      done
    each_member: |-
      {list_pods} | awk '$2 ~ /{any_name}/ && $2 !~ /proxy|operator/ && /Running/' | head -n 6 | while read -r NS POD _; do
        echo "$ kubectl -n $NS exec $POD"
  # Sorted by their READY column, failing pods come before healthy ones.
  find:
    ns: kubectl get pods -A | awk '$2 ~ /{pod_name}/' | sort -k3,3 | awk 'NR == 1 {print $1}'
    release: kubectl -n {ns} get pod {member} -o jsonpath='{.metadata.labels.app\.kubernetes\.io/instance}'
    data: >-
      kubectl -n {ns} get pod {server} -o jsonpath='{.spec.containers[0].volumeMounts[*].mountPath}' | grep -oE '/[^ ]+' |
      grep -m1 -E '/data$|^/var/lib/redis' || echo /data
    image_name: kubectl -n {ns} get pod {member} -o jsonpath='{.spec.containers[0].image}' | grep -oE '[^/]+$' | grep -oE '^[^:@]+'
    old_tolerations: kubectl -n {ns} get {workload} -o jsonpath='{.spec.template.spec.tolerations}' | sed 's/^.//' | sed 's/.$/,/'
    server: kubectl -n {ns} get pods | grep redis | grep -v haproxy | sort -k2,2 | awk 'NR == 1 {print $1}'
