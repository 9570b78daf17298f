#!/bin/bash
# Starts in a new user namespace, and goes on in new namespaces of every other kind.
# The kubelet's KubeletInUserNamespace gate, which lets it run with read-only sysctls, works only in one.
while [ -z "$(cat /proc/self/uid_map)" ]; do sleep 0.05; done
exec unshare --net --mount --uts --ipc --pid --fork --kill-child --mount-proc bash "$LAB/scripts/control-plane.sh"
