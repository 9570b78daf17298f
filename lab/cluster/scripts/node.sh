#!/bin/bash
# Process 1 of node $1, in namespaces of its own inside the cluster's.
set -eu
. "$LAB/scripts/shared.sh"
number=$1 address=10.77.0.1$1 home=$LAB/node$1
hostname "node$number"

mkdir -p "$home"/{lib,log,tmp}
cp -a /etc "$home/etc"
mount -n -t tmpfs tmpfs /run
mount --bind "$home/lib" /var/lib
mount --bind "$home/log" /var/log
mount --bind "$home/etc" /etc
mount -t tmpfs tmpfs /opt
mkdir /opt/cni
ln -s "$LAB_PROGRAMS/debian/usr/lib/cni" /opt/cni/bin
mount -t sysfs -o ro sysfs /sys
mount -t tmpfs tmpfs /sys/fs/cgroup
while read -r controllers folder; do
  mountpoint=/sys/fs/cgroup/${controllers#name=}
  mkdir "$mountpoint"
  mount -t cgroup -o "${controllers/#name=/none,name=}" cgroup "$mountpoint"
done <"$LAB/cgroups"
protect_sysctls
mount --make-rshared /

ip link set lo up
ip address add 169.254.25.10/32 dev lo # nodelocaldns listens here
ip address add "$address/24" dev eth0
ip link set eth0 up
ip route add 10.96.0.0/16 dev eth0
for other in 1 2 3; do
  [ "$other" = "$number" ] || ip route add "10.244.$other.0/24" via "10.77.0.1$other"
done
sysctl -qw net.ipv4.ip_forward=1

configure() {
  mkdir -p "${2%/*}"
  sed "s|@LAB@|$LAB|; s|@NUMBER@|$number|; s|\"@OPEN_FILES@\"|$(ulimit -Hn)|" "$LAB/config/$1" >"$2"
}
configure cni.json /etc/cni/net.d/10-bridge.conflist
configure containerd.toml /etc/containerd/config.toml
configure kubelet.yaml /var/lib/kubelet/config.yaml
configure kube-proxy.yaml /var/lib/kube-proxy/config.yaml
mkdir -p /etc/sysctl.d /run/services
openssl rand -hex 16 >/etc/machine-id

# Keeps a program running unless `systemctl stop` was used on it.
supervise() {
  set +e
  while :; do
    if [ ! -e "/run/services/$1.stopped" ]; then
      "$@" >>"/var/log/$1.log" 2>&1 &
      echo $! >"/run/services/$1.pid"
      wait $!
    fi
    sleep 0.5
  done
}

supervise containerd &
until [ -S /run/containerd/containerd.sock ]; do sleep 0.1; done
for image in "$LAB_IMAGES"/*.tar; do ctr --namespace k8s.io images import "$image"; done
until [ -e "$LAB/api-ready" ]; do sleep 0.2; done
supervise kubelet --config /var/lib/kubelet/config.yaml --kubeconfig "$LAB/kubeconfig" --node-ip "$address" \
  --housekeeping-interval 2m &
supervise kube-proxy --config /var/lib/kube-proxy/config.yaml &
wait
