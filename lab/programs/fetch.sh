#!/bin/bash
# Unpacks the lab's programs into the current folder. Nothing is installed on the machine.
set -euo pipefail

conda() { micromamba create --quiet --yes --root-prefix "$PWD/mamba" --prefix "$PWD/$1" -c conda-forge "${@:2}"; }
conda kubernetes kubernetes-server=1.34.3 kubernetes-client=1.34.3 kubernetes-helm=3.19.0 coredns=1.8.4
conda helm-4 kubernetes-helm=4.2.0
conda redis-6 redis-server=6.2.6
conda redis-8 redis-server=8.8.0

wanted=(busybox-static containerd containernetworking-plugins crun etcd-server haproxy iptables
  redis-sentinel redis-server redis-tools)
# A simulated install names the libraries that this machine lacks.
lacking=$(apt-get install --simulate --no-install-recommends "${wanted[@]}" | awk '$1 == "Inst" { print $2 }') || {
  echo "apt does not know the lab's packages. Run apt-get update, and try again." >&2
  exit 1
}
mkdir downloads debian bin
(cd downloads && printf '%s\n' "${wanted[@]}" $lacking | sort -u | xargs apt-get download --quiet)
for package in downloads/*.deb; do dpkg-deb --extract "$package" debian; done
rm -r downloads mamba

for name in {iptables,ip6tables}{,-save,-restore}; do ln -s ../debian/usr/sbin/xtables-nft-multi "bin/$name"; done
ln -s ../debian/bin/busybox bin/busybox
