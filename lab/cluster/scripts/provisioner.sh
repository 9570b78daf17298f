#!/bin/bash
# Serves every storage class: a hostPath volume on the node that the scheduler chose. Like NFS, it ignores fsGroup.
# A claim sized in Mi gets a file system of just that size, so that it can fill up, and grows when the claim does.

provision() {
  on-node "$node" install -d -m 777 "$path"
  [[ $size != *Mi ]] || on-node "$node" mount -t tmpfs -o "size=${size%i},mode=777" volume "$path"
  kubectl create --validate=false -f - <<END
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-$uid
  labels: { namespace: $namespace }
spec:
  accessModes: [ReadWriteOnce]
  capacity: { storage: $size }
  claimRef: { namespace: $namespace, name: $name, uid: $uid }
  hostPath: { path: $path }
  storageClassName: $class
  nodeAffinity:
    required:
      nodeSelectorTerms:
        - matchExpressions: [{ key: kubernetes.io/hostname, operator: In, values: [$node] }]
END
}

expand() {
  on-node "$node" mount -o "remount,size=${size%i}" "$path"
  kubectl patch pv "pvc-$uid" -p "{\"spec\":{\"capacity\":{\"storage\":\"$size\"}}}"
  kubectl -n "$namespace" patch pvc "$name" --subresource status -p "{\"status\":{\"capacity\":{\"storage\":\"$size\"}}}"
}

fields='{.metadata.uid},{.metadata.namespace},{.metadata.name},{.spec.storageClassName},{.spec.resources.requests.storage}'
fields+=',{.metadata.annotations.volume\.kubernetes\.io/selected-node}{"\n"}'
declare -A sizes
while :; do
  while IFS=, read -r uid namespace name class size node; do
    [[ -n $node && ${sizes[$uid]} != "$size" ]] || continue
    path=/var/lib/volumes/pvc-$uid
    if [ -z "${sizes[$uid]}" ]; then provision & else expand & fi
    sizes[$uid]=$size
  done < <(kubectl get pvc --all-namespaces --watch -o jsonpath="$fields")
  sleep 1
done
