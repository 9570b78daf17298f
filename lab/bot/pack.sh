#!/bin/bash
# pack.sh ROOT BUSYBOX CONFIG NAME...: packs the folder ROOT as image.tar, under each NAME.
# In place of the Dockerfile's base image it gets BusyBox, that image's line of Node, and the libraries that they load.
set -euo pipefail
root=$1 busybox=$2 config=$3
line=$(sed -n 's/^FROM node:\([0-9]*\).*/\1/p' context/Dockerfile | tail -n 1)
micromamba create --quiet --yes --prefix "$PWD/node" -c conda-forge "nodejs=$line"

install -D "$busybox" "$root/bin/busybox"
"$busybox" --list | grep -vx busybox | xargs -I{} ln -s busybox "$root/bin/{}"
install -D node/bin/node "$root/usr/local/bin/node"
# Node's own libraries come last, and so replace older ones of the same name.
for program in $(find "$root/app" -name '*.node' -not -path '*musl*') node/bin/node; do
  for library in $(ldd "$program" 2>/dev/null | grep -o '/\S*' | grep -v "^$root" || true); do
    case $library in
      /lib64/*) install -D "$library" "$root$library" ;;
      *) install -D "$library" "$root/lib/x86_64-linux-gnu/${library##*/}" ;;
    esac
  done
done
mkdir "$root/etc"
echo node:x:1000:1000::/home/node:/bin/sh >"$root/etc/passwd"
echo 'hosts: files dns' >"$root/etc/nsswitch.conf"

tar --directory "$root" --create --file layer.tar .
cat >config.json <<END
{"os": "linux", "architecture": "amd64", "config": $config,
 "rootfs": {"type": "layers", "diff_ids": ["sha256:$(sha256sum layer.tar | cut -d' ' -f1)"]}}
END
names=$(printf '"%s",' "${@:4}")
echo "[{\"RepoTags\": [${names%,}], \"Config\": \"config.json\", \"Layers\": [\"layer.tar\"]}]" >manifest.json
tar --create --file image.tar --remove-files manifest.json config.json layer.tar
