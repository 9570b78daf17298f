apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
authentication:
  anonymous: { enabled: false }
  webhook: { enabled: false }
  x509: { clientCAFile: "@LAB@/ca.crt" }
authorization: { mode: AlwaysAllow }
clusterDomain: cluster.local
clusterDNS: [169.254.25.10]
resolvConf: /etc/resolv.conf
containerRuntimeEndpoint: unix:///run/containerd/containerd.sock
volumePluginDir: /var/lib/kubelet/volume-plugins

# The kubelet must ask for nothing that belongs to the whole machine.
featureGates: { KubeletInUserNamespace: true, KubeletCrashLoopBackOffMax: true }
cgroupDriver: cgroupfs
enforceNodeAllocatable: []
failSwapOn: false
oomScoreAdj: 0
maxOpenFiles: "@OPEN_FILES@"

# How full the machine's disk is must not decide a scenario.
evictionHard: { memory.available: 0%, nodefs.available: 0%, nodefs.inodesFree: 0%, imagefs.available: 0% }
imageGCHighThresholdPercent: 100
localStorageCapacityIsolation: false

# Shorter waits than a real cluster's.
crashLoopBackOff: { maxContainerRestartPeriod: 8s }
nodeLeaseDurationSeconds: 16
nodeStatusUpdateFrequency: 4s
syncFrequency: 15s
