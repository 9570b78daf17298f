# yaml-language-server: $schema=../schemas/signals.json
# What shows which packaging of Redis the poster has.

chart-seen:
  line:
    - "*redis-ha"
    - "*redisha"
    - redis ha
    - "*-announce-{n}"
    - /readonly-config/init.sh
    - /readonly/haproxy_init.sh
    - /health/redis_*.sh
    - /data/conf/
    - check_if_redis_is_master_*
    - bk_redis_master
    - split-brain-fix
    - config-init
    - announce ip
    - announce address
    - repl=connect
    - "probe failed: ping=*"
    - "probe failed: response=*"
    - health_check_http_url
  commands: true
own-redis-seen:
  line:
    - bitnami
    - "*redis*-master-{n}"
    - "*redis*-replicas-{n}"
    - "*redis*-node-{n}"
    - "*redis-{n}"
    - rfr-*
    - rfs-*
    - harbor-redis
  commands: true
chart-of-kubesphere-4: { line: ks-core-redisha, commands: true }
kubesphere-4-stated: { version: kubesphere, range: "4" }
kubesphere-2-stated: { version: kubesphere, range: "2" }
kubesphere-stated: { version: kubesphere, range: ">=2" }
kubesphere-2-pods: { line: [ks-apigateway, ks-account], commands: true }
kubesphere-2-seen:
  any: [kubesphere-2-pods and chart-seen, kubesphere-2-stated and chart-seen]
kubesphere-names:
  line: [kubesphere, ks-apiserver, ks-console, ks-installer, ks-redis, kubekey, failed to connect to redis service]
  commands: true
kubesphere-seen: { any: [kubesphere-names, kubesphere-stated] }
kubesphere-lost-redis: { line: [failed to connect to redis service, ks-redis], commands: true }
# A release of the poster's own that merely runs on KubeSphere.
foreign-release:
  { line: ["*-redis-ha-server", "*-redis-ha-haproxy", "*-redis-ha-announce"], except: data-redis-ha, commands: true }
argocd-seen: { line: [argocd, argo-cd, argo cd], commands: true }
argocd-redis-seen: { line: ["*argocd-redis*", "*argo-cd-redis*"], commands: true }
argocd-ha-stated:
  line: [ha/install.yaml, ha/namespace-install.yaml, manifests/ha, ha mode, ha install, ha manifest*, 高可用]
  commands: true
argo-helm-seen:
  line:
    - argo-helm
    - argo/argo-cd
    - argo-cd-redis-ha
    - helm chart
    - helm upgrade
    - helm install
    - values.yaml
    - "^redis-ha:$"
    - chart
    - helmfile
    - UPGRADE FAILED
  commands: true
valkey-pods: { line: ["*valkey*-{n}", "bitnami*/valkey"], except: "valkey-{n}.{n}", commands: true }

chart: { distribution: chart }
helm: { distribution: helm }
kubesphere: { distribution: kubesphere }
installer: { distribution: installer }
ks-core: { distribution: [kubesphere-4, kubesphere-4-redis] }
bitnami-chart: { any: bitnami-named and not chart and not ks-core }
argo: { distribution: argo }
manifests: { distribution: manifests }
helm-2: { distribution: kubesphere-2 }
sentinel-seen: { line: [sentinel, sentinels, 哨兵], commands: true }
sentinel-beside: { line: ["-c sentinel", "*redis*-node-{n}"], commands: true }
proxy-named:
  line:
    - "*haproxy"
    - bk_redis_master
    - check_if_redis_is_master_*
    - Waiting for service *-announce-{n}
  commands: true
# A plain release has HAProxy only if it was switched on.
has-proxy:
  any: [chart and kubesphere, chart and argo, chart and proxy-named]
