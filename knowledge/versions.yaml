# yaml-language-server: $schema=./schemas/versions.json
# The versions to read from a post, in the order in which a reply lists them.

kubernetes:
  title: Kubernetes
  range: ">=1.5 <1.60"
  names:
    [kubernetes, k8s, k3s, k0s, rke, rke2, eks, gke, aks, ack, tke, oke, cce, microk8s, kubelet, kubeadm, kube, 集群]
  lines:
    - 'Server Version: version.Info*GitVersion:"{version}'
    - "Server Version: {version}"
    - "^Kubernetes Version: {version}"
  under: ['serverVersion":', "^serverVersion:", "^kubernetes:$"]
  hints:
    - "Ready *d {version}"
    - "Ready *h {version}"
    - "Ready *m {version}"
    - "Ready *s {version}"
    - "kube-apiserver:{version}"
    - "{version}+k3s*"
    - "{version}+rke2*"
    - "{version}-gke*"
    - "{version}-eks-*"
    - "{version}-aliyun*"
    - "kindest/node:{version}"
  run: kubectl version

kubesphere:
  title: KubeSphere
  range: ">=2 <5"
  names: [kubesphere, ks, ks-installer, ks-install, installer, ks-core, 青云]
  under: ["^name: ks-installer"]
  hints:
    - "ks-apiserver:{version}"
    - "ks-console:{version}"
    - "ks-controller-manager:{version}"
    - "ks-installer/releases/download/{version}"
  loosely:
    names: [装, 安装, 部署, install, installing, installed, upgrade to, 升级到]
    with: [kubesphere, ks-apiserver, ks-console, ks-installer]

argocd:
  title: Argo CD
  range: ">=0.10 <1.9 || >=2.0 <2.15 || >=3.0 <3.12"
  names: [argocd, argo-cd, argo cd, argo, argocd-server]
  lines: "^argocd-server: {version}"
  hints: ["argoproj/argo-cd/{version}", "argoproj/argo-cd/*ref={version}", "argo-cd-{n}.{n}.{n} {version}"]
  under: "repository: *argoproj/argocd"
  run: argocd version

chart:
  title: redis-ha
  range: ">=2 <5"
  names: [redis-ha, redis-ha chart, redis-ha helm chart, redis ha chart, redis ha]
  under: ["helm *redis-ha", "*redis-ha *:$", "name: redis-ha$", "chart: *redis-ha$"]
  loosely:
    names: [chart]
    with: "*redis-ha"
    except: [argocd, argo-cd, argo cd, bitnami]

redis:
  title: Redis
  range: ">=3 <9"
  names: [redis, redis-server, redis-sentinel]
  # A chart, whose version is its own.
  except: [/redis$, /redis-cluster$, /redis version$, "chart*/redis:$"]
  lines:
    - "Redis version={version}"
    - "redis_version:{version}"
    - "Redis server v={version}"
    - "FATAL CONFIG FILE ERROR (Redis {version}"
    - "Redis {version} (*) {n} bit"
  under: ["^repository: *redis$"]
  hints:
    - "*redis* tag {version}"
    - "*redis*image.tag={version}"
    - "*redis*tag: {version}"
    - "redis-cluster:{version}"
    - "*redis*-{n}.{n}.{n} {version}"
  loosely:
    names: [appversion, app version]
    with: ["*redis-ha", bitnami/redis*, stable/redis*]
    except: [argocd, argo-cd, argo cd]

valkey:
  title: Valkey
  range: ">=7.2 <12"
  names: [valkey, valkey-server]
  lines:
    - "Valkey version={version}"
    - "valkey_version:{version}"
    - "FATAL CONFIG FILE ERROR (Version {version}"

haproxy:
  title: HAProxy
  range: ">=1.5 <4"
  names: [haproxy, ha-proxy]
  under: ["^repository: *haproxy$"]

docker:
  title: Docker
  range: "1.12 || 1.13 || >=17 <40"
  names: [docker, docker-ce]
  lines: "Server Version: {version}"
  under: ["^Engine:$", "^Server: Docker", "^Server:$", "RuntimeName: docker"]
  hints: ["docker://{version}", "^Version: {version}"]

containerd:
  title: containerd
  range: ">=1 <3"
  names: [containerd, containerd.io]
  under: ["^containerd:$", "RuntimeName: containerd", ctr version]
  hints: ["containerd://{version}", "containerd/containerd*v{version}"]

helm:
  title: Helm
  range: ">=2 <5"
  names: [helm, helm2, helm3, tiller]
  lines: ['version.Version{SemVer:"{version}']
  under: "helm version"
  hints:
    - ^version.BuildInfo{Version:"{version}
    - ^{version}+g*
