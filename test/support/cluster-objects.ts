const named = (apiVersion, kind, name, namespace, rest = {}, labels = {}) => ({
  apiVersion,
  kind,
  metadata: { name, namespace, labels },
  ...rest,
});
const password = { name: "AUTH", valueFrom: { secretKeyRef: { name: "stuck", key: "auth" } } };
const podSpec = (containers, inits = []) => ({
  containers: containers.map((name) => ({ name, image: "redis:7", env: [password] })),
  initContainers: inits.map((name) => ({ name, image: "redis:7" })),
  nodeSelector: { disk: "fast" },
  volumes: [{ name: "data", persistentVolumeClaim: { claimName: "stuck" } }],
});

export const service = (name, namespace?, selector = { app: name }) =>
  named(
    "v1",
    "Service",
    name,
    namespace,
    { spec: { selector, ports: [{ port: 6379 }] } },
    { "app.kubernetes.io/name": name },
  );

/** A workload and its pods. No pod is given a node, so that the API server has no kubelet to call. */
function workload(kind, name, namespace, labels, spec, pods = [`${name}-6d8c4cb4d-x7m2p`]) {
  const template = { metadata: { labels }, spec };
  const headless = kind === "StatefulSet" ? { serviceName: "stuck" } : {};
  return [
    named(
      "apps/v1",
      kind,
      name,
      namespace,
      { spec: { selector: { matchLabels: labels }, template, ...headless } },
      labels,
    ),
    ...pods.map((pod) => named("v1", "Pod", pod, namespace, { spec }, labels)),
  ];
}

const deployment = (name, namespace, labels = { app: name }) =>
  workload("Deployment", name, namespace, labels, podSpec([name]));

function claim(name, namespace) {
  const shared = { accessModes: ["ReadWriteOnce"], storageClassName: "growing" };
  const volumeName = `${namespace}-${name}`;
  return [
    named("v1", "PersistentVolumeClaim", name, namespace, {
      spec: { ...shared, volumeName, resources: { requests: { storage: "1Gi" } } },
    }),
    named("v1", "PersistentVolume", volumeName, undefined, {
      spec: { ...shared, capacity: { storage: "1Gi" }, hostPath: { path: "/data" } },
    }),
  ];
}

/** What the redis-ha chart makes, with its names, labels and containers. */
function release(namespace, fn, serverLabels, proxyLabels) {
  const members = [0, 1, 2].map((n) => `${fn}-server-${n}`);
  return [
    ...workload(
      "StatefulSet",
      `${fn}-server`,
      namespace,
      serverLabels,
      podSpec(["redis", "sentinel"], ["config-init"]),
      members,
    ),
    ...workload("Deployment", `${fn}-haproxy`, namespace, proxyLabels, podSpec(["haproxy"], ["config-init"])),
    ...members.flatMap((member) => claim(`data-${member}`, namespace)),
    named("v1", "ConfigMap", `${fn}-configmap`, namespace),
    service(`${fn}-haproxy`, namespace, proxyLabels),
  ];
}

const argoNames = (name) => ({ "app.kubernetes.io/name": name });

export const namespaces = ["kubesphere-system", "argocd", "cache", "shop"].map((name) =>
  named("v1", "Namespace", name, undefined),
);

export const definition = named(
  "apiextensions.k8s.io/v1",
  "CustomResourceDefinition",
  "clusterconfigurations.installer.kubesphere.io",
  undefined,
  {
    spec: {
      group: "installer.kubesphere.io",
      scope: "Namespaced",
      names: { kind: "ClusterConfiguration", plural: "clusterconfigurations" },
      versions: [
        {
          name: "v1alpha1",
          served: true,
          storage: true,
          schema: { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } },
        },
      ],
    },
  },
);

export const objects = [
  ...release("kubesphere-system", "redis-ha", { app: "redis-ha" }, { app: "redis-ha-haproxy" }),
  ...release("kubesphere-system", "ks-core-redisha", { app: "redisHA" }, { app: "redisHA-haproxy" }),
  ...release(
    "argocd",
    "argocd-redis-ha",
    { ...argoNames("argocd-redis-ha"), release: "argocd" },
    argoNames("argocd-redis-ha-haproxy"),
  ),
  ...release("cache", "web-redis-ha", { app: "redis-ha", release: "web" }, { app: "redis-ha-haproxy" }),
  ...workload("StatefulSet", "cart-redis-node", "shop", { app: "redis" }, podSpec(["redis", "sentinel"]), [
    "cart-redis-node-0",
    "cart-redis-node-0-rescue",
  ]),
  ...["ks-apiserver", "ks-apigateway"].flatMap((name) => deployment(name, "kubesphere-system")),
  ...deployment("redis", "kubesphere-system"),
  ...["argocd-server", "argocd-redis"].flatMap((name) => deployment(name, "argocd")),
  ...deployment("coredns", "kube-system", { "k8s-app": "kube-dns" }),
  ...deployment("calico-node", "kube-system"),
  ...["server", "proxy"].map((part) =>
    named("networking.k8s.io/v1", "NetworkPolicy", `argocd-redis-ha-${part}-network-policy`, "argocd", {
      spec: { podSelector: {} },
    }),
  ),
  // `stuck` stands for any name that a post or a poster gives.
  ...namespaces.flatMap(({ metadata: { name: namespace } }) => [
    ...workload("Deployment", "stuck", namespace, { app: "stuck" }, podSpec(["app"]), []),
    ...workload("StatefulSet", "stuck", namespace, { app: "stuck" }, podSpec(["redis", "sentinel"]), ["stuck"]),
    ...claim("stuck", namespace),
    service("stuck", namespace),
    named("v1", "ConfigMap", "stuck", namespace),
    named("v1", "ResourceQuota", "stuck", namespace),
    named("v1", "Secret", "stuck", namespace, { stringData: { auth: "unused" } }),
    ...deployment("ks-installer", namespace),
    named("installer.kubesphere.io/v1alpha1", "ClusterConfiguration", "ks-installer", namespace),
  ]),
  named("storage.k8s.io/v1", "StorageClass", "stuck", undefined, { provisioner: "example.org/none" }),
  named("storage.k8s.io/v1", "VolumeAttachment", "stuck", undefined, {
    spec: { attacher: "example.org", nodeName: "node1", source: { persistentVolumeName: "shop-stuck" } },
  }),
  named("v1", "Node", "node1", undefined, { spec: { taints: [{ key: "stuck", effect: "NoSchedule" }] } }),
];
