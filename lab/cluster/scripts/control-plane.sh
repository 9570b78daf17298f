#!/bin/bash
# Process 1 of the cluster: when it ends, the kernel ends every other process and drops every mount.
# It holds the control plane and the bridge between the nodes. No interface leads out.
set -eu
cd "$LAB"
. scripts/shared.sh
join_cgroups control-plane
hostname control-plane

# The fixes that run here are meant for real nodes, so the machine's own files are read-only to them.
mount -n -t tmpfs tmpfs /run
mount --bind "$LAB" "$LAB"
cd "$LAB"
mkdir etc
cp -a /etc/{alternatives,group,ld.so.cache,passwd} etc/
cp /etc/os-release etc/
echo 'hosts: files dns' >etc/nsswitch.conf
echo '127.0.0.1 localhost control-plane' >etc/hosts
echo 'nameserver 10.77.0.1' >etc/resolv.conf
mount --bind etc /etc
mount -o remount,bind,ro /
protect_sysctls

ip link set lo up
ip link add switch type bridge
ip address add 10.77.0.1/24 dev switch
ip link set switch up

# What a real network has around a cluster: a resolver that knows no name, and a registry that has no image.
coredns -conf config/upstream.corefile >logs/upstream-dns 2>&1 &
mkdir registry
busybox httpd -f -p 10.77.0.1:5000 -h registry >logs/registry 2>&1 &

etcd --data-dir /run/etcd --unsafe-no-fsync >logs/etcd 2>&1 &
kube-apiserver --etcd-servers http://127.0.0.1:2379 --advertise-address 10.77.0.1 \
  --service-cluster-ip-range 10.96.0.0/16 --authorization-mode RBAC --token-auth-file tokens.csv \
  --tls-cert-file server.crt --tls-private-key-file server.key \
  --kubelet-client-certificate server.crt --kubelet-client-key server.key --kubelet-preferred-address-types InternalIP \
  --service-account-issuer https://kubernetes.default.svc --service-account-key-file server.key \
  --service-account-signing-key-file server.key --enable-priority-and-fairness=false --allow-privileged \
  --audit-policy-file config/audit-policy.yaml --audit-log-path audit.log >logs/kube-apiserver 2>&1 &

for number in 1 2 3; do
  ip netns add "node$number"
  ip link add "to-node$number" master switch up type veth peer name eth0 netns "node$number"
  ip route add "10.244.$number.0/24" via "10.77.0.1$number"
  (
    join_cgroups "node$number"
    exec nsenter --net="/run/netns/node$number" \
      unshare --mount --uts --ipc --cgroup --pid --fork --kill-child --mount-proc bash scripts/node.sh "$number"
  ) >"logs/node$number" 2>&1 &
  echo $! >"node$number.pid"
done

until kubectl get --raw /readyz >/dev/null 2>&1; do sleep 0.5; done
touch api-ready
kube-controller-manager --kubeconfig kubeconfig --leader-elect=false --secure-port 0 --root-ca-file ca.crt \
  --service-account-private-key-file server.key --flex-volume-plugin-dir /run/flex --node-monitor-grace-period 25s \
  --node-monitor-period 2s --pvclaimbinder-sync-period 5s --kube-api-qps 200 --kube-api-burst 300 \
  >logs/kube-controller-manager 2>&1 &
kube-scheduler --kubeconfig kubeconfig --leader-elect=false --secure-port 0 >logs/kube-scheduler 2>&1 &
kubectl proxy --unix-socket api.sock >logs/proxy 2>&1 &
bash scripts/provisioner.sh >logs/provisioner 2>&1 &

# The runner holds the other end of standard input, so the cluster ends even when the runner is killed.
if [ "$LAB_OUTLIVES_RUNNER" = yes ]; then wait; else read -r; fi
