# Writes the members' addresses into the configuration. HAProxy never looks them up again.
set -eu
cp /readonly/haproxy.cfg /data/haproxy.cfg
for member in {{ until (int .Values.replicas) | join " " }}; do
  service={{ include "fullname" . }}-announce-$member
  for try in $(seq 10); do
    found=$(getent hosts "$service") && break
    echo "Waiting for service $service to be ready ($try) ..."
    sleep 1
  done
  [ -n "$found" ] || { echo "Could not resolve the announce {{ ternary "ip" "address" .Values.kubesphere }} for $service"; exit 1; }
  echo "$found"
  sed -i "s/REPLACE_ANNOUNCE$member/${found%% *}/" /data/haproxy.cfg
done
