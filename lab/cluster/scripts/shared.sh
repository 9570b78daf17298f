# Functions for control-plane.sh and node.sh.

# Only net.* belongs to a namespace. The kubelet would write kernel.panic and vm.overcommit_memory for the whole machine.
protect_sysctls() {
  mount --bind /proc/sys /proc/sys
  mount --bind /proc/sys/net /proc/sys/net
  mount -o remount,bind,ro /proc/sys
}

# Moves this process into the cgroup $1, below each of the lab's own.
join_cgroups() {
  local controllers folder
  while read -r controllers folder; do
    mkdir -p "$folder/$1"
    echo 0 >"$folder/$1/cgroup.procs"
  done <"$LAB/cgroups"
}
