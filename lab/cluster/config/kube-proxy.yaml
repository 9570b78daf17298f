apiVersion: kubeproxy.config.k8s.io/v1alpha1
kind: KubeProxyConfiguration
clientConnection: { kubeconfig: "@LAB@/kubeconfig" }
clusterCIDR: 10.244.0.0/16
mode: iptables
# Zero means "leave it as it is": these settings belong to the whole machine.
oomScoreAdj: 0
conntrack: { maxPerCore: 0, tcpEstablishedTimeout: 0s, tcpCloseWaitTimeout: 0s }
