#!/bin/bash
# Builds the lab's container images, as archives in the current folder, from the programs in $1.
set -euo pipefail
programs=$1 debian=$1/debian

# Starts an image in ./root: BusyBox, the given programs, and the libraries that they load.
assemble() {
  mkdir -p root/{bin,etc,usr/local/bin} && mkdir -m 1777 root/tmp
  cp "$debian/bin/busybox" root/bin/
  root/bin/busybox --list | grep -vx busybox | xargs -I{} ln -s busybox root/bin/{}
  printf '%s\n' root:x:0:0::/root:/bin/sh redis:x:1000:1000::/data:/bin/sh >root/etc/passwd
  printf '%s\n' root:x:0: redis:x:1000: >root/etc/group
  echo 'hosts: files dns' >root/etc/nsswitch.conf
  local program library
  for program; do
    # redis-sentinel and redis-check-* are one program under several names.
    local twin=$(for other in root/usr/local/bin/*; do ! cmp -s "$program" "$other" || basename "$other"; done | head -1)
    if [ -n "$twin" ]; then ln -s "$twin" "root/usr/local/bin/${program##*/}"; else cp -L "$program" root/usr/local/bin/; fi
    for library in $(LD_LIBRARY_PATH=$debian/usr/lib/x86_64-linux-gnu ldd "$program" 2>/dev/null | grep -o '/\S*'); do
      case $library in
        /lib64/*) install -D "$library" "root$library" ;;
        *) install -D "$library" "root/lib/x86_64-linux-gnu/${library##*/}" ;;
      esac
    done
  done
}

# Writes standard input as the program $1 of the image.
add_script() { install -m 755 <(echo '#!/bin/sh' && cat) "root/usr/local/bin/$1"; }

# Packs ./root as the one layer of the image $1, whose command is the rest of the arguments.
pack() {
  local name=$1 command=$(printf '"%s",' "${@:2}")
  tar --directory root --create --file layer.tar .
  cat >config.json <<END
{"os": "linux", "architecture": "amd64",
 "config": {"Env": ["PATH=/usr/local/bin:/bin"], "Cmd": [${command%,}], "WorkingDir": "${working_folder:-/}"},
 "rootfs": {"type": "layers", "diff_ids": ["sha256:$(sha256sum layer.tar | cut -d' ' -f1)"]}}
END
  echo "[{\"RepoTags\": [\"lab.invalid/$name\"], \"Config\": \"config.json\", \"Layers\": [\"layer.tar\"]}]" >manifest.json
  tar --create --file "${name/:/-}.tar" --remove-files manifest.json config.json layer.tar
  rm -r root
}

assemble
pack pause:1 sleep inf

assemble "$programs/kubernetes/bin/coredns"
pack coredns:1.8.4 coredns

assemble "$debian/usr/sbin/haproxy" /usr/bin/getent
pack haproxy:2.6.12 haproxy -W -db -f /usr/local/etc/haproxy/haproxy.cfg

# Before 2.3, HAProxy took a configuration whose last line has no newline.
assemble "$debian/usr/sbin/haproxy" /usr/bin/getent
add_script start-haproxy <<'END'
{ cat /usr/local/etc/haproxy/haproxy.cfg && echo; } >/tmp/haproxy.cfg
exec haproxy -W -db -f /tmp/haproxy.cfg
END
pack haproxy:2.6.12-lenient start-haproxy

# Packs the Redis programs in the folder $2 as version $1. As in the official image, protected mode is off by default.
pack_redis() {
  assemble "$2"/redis-{sentinel,cli,check-aof,check-rdb} /usr/bin/getent
  install -d -o 1000 -g 1000 root/data
  mkdir root/usr/local/libexec
  ln root/usr/local/bin/redis-sentinel root/usr/local/libexec/redis-server
  add_script redis-server <<'END'
grep -qs '^protected-mode' -- "$1" </dev/null || set -- "$@" --protected-mode no
exec /usr/local/libexec/redis-server "$@"
END
  working_folder=/data pack "redis:$1" redis-server
}
pack_redis 6.2.6 "$programs/redis-6/bin"
pack_redis 7.0.15 "$debian/usr/bin"
pack_redis 8.8.0 "$programs/redis-8/bin"

# All that Argo CD's own image does for Redis: `argocd admin redis-initial-password` creates the Secret if there is none.
assemble /usr/bin/openssl
add_script argocd <<'END'
cd /var/run/secrets/kubernetes.io/serviceaccount
body='{"metadata":{"name":"argocd-redis"},"stringData":{"auth":"'$(openssl rand -hex 8)'"}}'
{
  printf '%s\r\n' "POST /api/v1/namespaces/$(cat namespace)/secrets HTTP/1.0" "Authorization: Bearer $(cat token)" \
    "Content-Type: application/json" "Content-Length: ${#body}" ""
  printf %s "$body"
} | openssl s_client -quiet -CAfile ca.crt -connect "$KUBERNETES_SERVICE_HOST:443" 2>&1 | grep -qE '^HTTP/1.. (201|409)'
END
pack argocd:1 argocd

# The kernel refuses a program whose ELF header names another machine; 183 is AArch64.
assemble
printf '\267' | dd of=root/bin/busybox bs=1 seek=18 conv=notrunc status=none
pack redis:7.0.15-arm64 redis-server
