# Storage, and DNS as KubeKey lays it out: CoreDNS behind a cache on each node.
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: local
  annotations: { storageclass.kubernetes.io/is-default-class: "true" }
provisioner: storage.invalid/local
volumeBindingMode: WaitForFirstConsumer
allowVolumeExpansion: true
---
apiVersion: v1
kind: ServiceAccount
metadata: { name: coredns, namespace: kube-system }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: { name: coredns }
subjects: [{ kind: ServiceAccount, name: coredns, namespace: kube-system }]
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view }
---
apiVersion: v1
kind: ConfigMap
metadata: { name: coredns, namespace: kube-system }
data:
  Corefile: |
    .:53 {
      errors
      ready
      kubernetes cluster.local
      forward . /etc/resolv.conf
      loop
    }
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: coredns, namespace: kube-system }
spec:
  selector:
    matchLabels: { k8s-app: kube-dns }
  template:
    metadata:
      labels: { k8s-app: kube-dns }
    spec:
      serviceAccountName: coredns
      dnsPolicy: Default
      nodeSelector: { kubernetes.io/hostname: node1 }
      tolerations: [{ operator: Exists }]
      terminationGracePeriodSeconds: 1
      volumes: [{ name: config, configMap: { name: coredns } }]
      containers:
        - name: coredns
          image: lab.invalid/coredns:1.8.4
          workingDir: /etc/coredns
          volumeMounts: [{ name: config, mountPath: /etc/coredns }]
          readinessProbe: { httpGet: { port: 8181, path: /ready }, periodSeconds: 2, timeoutSeconds: 5 }
---
apiVersion: v1
kind: Service
metadata: { name: coredns, namespace: kube-system }
spec:
  clusterIP: 10.96.0.3
  selector: { k8s-app: kube-dns }
  ports:
    - { name: dns, port: 53, protocol: UDP }
    - { name: dns-tcp, port: 53, protocol: TCP }
---
apiVersion: v1
kind: ConfigMap
metadata: { name: nodelocaldns, namespace: kube-system }
data:
  Corefile: |
    .:53 {
      errors
      bind 169.254.25.10
      forward . 10.96.0.3 {
        force_tcp
      }
    }
---
apiVersion: apps/v1
kind: DaemonSet
metadata: { name: nodelocaldns, namespace: kube-system }
spec:
  selector:
    matchLabels: { k8s-app: nodelocaldns }
  template:
    metadata:
      labels: { k8s-app: nodelocaldns }
    spec:
      hostNetwork: true
      dnsPolicy: Default
      tolerations: [{ operator: Exists }]
      terminationGracePeriodSeconds: 1
      volumes: [{ name: config, configMap: { name: nodelocaldns } }]
      containers:
        - name: node-cache
          image: lab.invalid/coredns:1.8.4
          workingDir: /etc/coredns
          volumeMounts: [{ name: config, mountPath: /etc/coredns }]
