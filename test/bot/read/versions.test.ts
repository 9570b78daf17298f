import { expect, it } from "vitest";
import { read } from "../../../bot/read/index.ts";
import { knowledge } from "../../support/knowledge.ts";

it.each([
  [
    "Client Version: version.Info{Major:“1”, GitVersion:“v1.23.1”}\nServer Version: version.Info{Major:“1”, GitVersion:“v1.21.5+k3s1”, GoVersion:“go1.16.8”}",
    { kubernetes: "1.21.5" },
  ],
  ["Client Version: v1.30.1\nKustomize Version: v5.0.4\nServer Version: v1.29.4-eks-036c24b", { kubernetes: "1.29.4" }],
  ["Client Version: v1.30.1", {}],
  ["GitLab version: 2.4.1 (helm)", {}],
  ["We are on 1.27.4 (Kubernetes)", { kubernetes: "1.27.4" }],
  [
    '{\n"clientVersion": {\n"gitVersion": "v1.30.1"\n},\n"serverVersion": {\n"major": "1",\n"gitVersion": "v1.28.2"',
    { kubernetes: "1.28.2" },
  ],
  [
    "clientVersion:\n  gitVersion: v1.30.1\nserverVersion:\n  buildDate: x\n  gitVersion: v1.27.9",
    { kubernetes: "1.27.9" },
  ],
  [
    "Server: Docker Engine\n Engine:\n  Version: 19.03.15\n  API version: 1.40\n containerd:\n  Version: 1.4.3\n runc:\n  Version: 1.0.0",
    { docker: "19.03.15", containerd: "1.4.3" },
  ],
  [
    "Version:  0.1.0\nRuntimeName:  containerd\nRuntimeVersion:  v1.7.2\nRuntimeApiVersion:  v1",
    { containerd: "1.7.2" },
  ],
  [
    'version.BuildInfo{Version:"v3.14.2", GitCommit:"c309", GitTreeState:"clean", GoVersion:"go1.21.7"}',
    { helm: "3.14.2" },
  ],
  ['Server: &version.Version{SemVer:"v2.16.1", GitCommit:"bbdf"}', { helm: "2.16.1" }],
  ["argocd: v2.9.1+58b04e5\n  GoVersion: go1.21.3\nargocd-server: v2.10.4+f5d63a5", { argocd: "2.10.4" }],
  [
    "node1 Ready master 9d v1.22.12 192.0.2.4 <none> CentOS Linux 7 3.10.0 docker://20.10.8",
    { kubernetes: "1.22.12", docker: "20.10.8" },
  ],
  ["I set the redis image to the official one with tag 7.2.4-bookworm", { redis: "7.2.4" }],
  ["|`-._`-...-` __...-.``-._|     Redis 6.0.16 (00000000/0) 64 bit", { redis: "6.0.16" }],
  ["cache shop 3 deployed redis-ha-4.26.1 7.2.4", { chart: "4.26.1", redis: "7.2.4" }],
  ["name: redis-ha\nversion: 4.17.8\nappVersion: 7.0.4", { chart: "4.17.8", redis: "7.0.4" }],
  ["$ helm version --short\nv3.13.2+g2a2fb3b", { helm: "3.13.2" }],
  ["The nodes run v1.27.4+k3s1", { kubernetes: "1.27.4" }],
  ["redis 镜像是 5.0.14", { redis: "5.0.14" }],
  ["Image: public.ecr.aws/docker/library/redis:7.0.15-alpine", { redis: "7.0.15" }],
  ["用的是KS3.0，k8s版本：1.21", { kubernetes: "1.21", kubesphere: "3.0" }],
  ["3.3.2 版本的 KubeSphere", { kubesphere: "3.3.2" }],
  ["KubeSphere 3.1.1 升级到 3.2.1 之后", { kubesphere: "3.2.1" }],
  ["KubeSphere版本信息\n\nv3.4.1。离线安装", { kubesphere: "3.4.1" }],
  ["KubeSphere版本信息\n例如：v2.1.1/v3.0.0", {}],
  ["**Installer Version**\n> e.g. v2.1.0, v2.1.1", {}],
  ["<!-- Kubernetes v1.16 -->", {}],
  ['kk version: &version.Info{Major:"3", GitVersion:"v3.0.13"}', {}],
  ["### Helm chart version\n6.10.0\nargo-cd with redis-ha", {}],
  ["name: redis-cluster\nversion: 8.6.1", {}],
  ["Which chart: bitnami/redis-cluster 7.5.0", {}],
  ["We installed the redis chart, version 6.4.3", {}],
  ["gitea cannot reach redis\nimage: bitnami/gitea:4.2.1-debian-12-r3", {}],
  ["image: bitnami/redis-exporter:3.1.0-debian-12-r3", {}],
  ["image: bitnami/redis-cluster:7.2.5-debian-12-r3", { redis: "7.2.5" }],
  ["*** FATAL CONFIG FILE ERROR (Version 9.1.0) ***", { valkey: "9.1.0" }],
  ["redis 10.233.4.17:6379, bitnami chart redis-17.0.10", {}],
])("reads %j", (text, versions) => {
  expect(read(text, knowledge).versions).toEqual(versions);
});
