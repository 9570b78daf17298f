# Writes this member's configuration. It follows the master that a Sentinel names, or else the first member.
set -eu
service={{ include "fullname" . }}
group={{ .Values.redis.masterGroupName }}
pod=$(hostname)

address_of() { getent hosts "$service-announce-$1" | cut -d' ' -f1; }
sentinel() { timeout 20 redis-cli -h "$service" -p 26379 sentinel "$@"; }
named_master() { sentinel get-master-addr-by-name "$group" | grep -E '^[0-9]+(\.[0-9]+){3}$' || true; }
answers() { [ "$(timeout 3 redis-cli ${AUTH:+--no-auth-warning -a "$AUTH"} -h "$1" ping)" = PONG ]; }

{{ if not .Values.kubesphere -}}
echo "Identifying redis master (get-master-addr-by-name).."
{{ end -}}
master=$(named_master)
mkdir -p /data/conf/
echo "Initializing config.."
cp /readonly-config/redis.conf /data/conf/redis.conf
cp /readonly-config/sentinel.conf /data/conf/sentinel.conf

own=$(address_of "${pod##*-}")
if [ -z "$own" ]; then
{{- if .Values.kubesphere }}
  # Chart 3.9.0 has no echo here, so the shell reports the message as a missing command.
  "Could not resolve the announce ip for this pod"
{{- else }}
  echo "Error: Could not resolve the announce address for this pod"
{{- end }}
  exit 1
fi

if [ -n "$master" ] && ! answers "$master"; then
  echo "Can't ping redis master ($master)"
  echo "Attempting to force failover (sentinel failover).."
  if sentinel failover "$group" | grep -q NOGOODSLAVE; then
    echo "Failover returned with 'NOGOODSLAVE'"
    master=
  else
    sleep 5 # redis-ha waits 10 s
    master=$(named_master)
    [ -n "$master" ] || { echo "Could not failover, exiting..."; exit 1; }
  fi
fi

if [ -z "$master" ]; then
  echo "Setting up defaults.."
  master=$(address_of 0)
  [ -n "$master" ] || { echo "Error: Unable to resolve redis master (getent hosts)."; exit 1; }
  [ "$master" = "$own" ] || echo "slaveof $master 6379" >>/data/conf/redis.conf
else
  # As in redis-ha, even a member that the Sentinels still name is made to follow that address.
  echo "Found redis master ($master)"
  echo "slaveof $master 6379" >>/data/conf/redis.conf
fi

printf '%s\n' "slave-announce-ip $own" "slave-announce-port 6379" >>/data/conf/redis.conf
{
  echo "sentinel myid $(echo "$pod" | sha1sum | cut -c1-40)"
  echo "sentinel monitor $group $master 6379 {{ .Values.sentinel.quorum }}"
  cat /readonly-config/sentinel.conf
  printf '%s\n' "sentinel announce-ip $own" "sentinel announce-port 26379"
} >/data/conf/sentinel.conf

if [ -n "${AUTH:-}" ]; then
  echo "Setting auth values"
  printf '%s\n' "requirepass $AUTH" "masterauth $AUTH" >>/data/conf/redis.conf
  echo "sentinel auth-pass $group $AUTH" >>/data/conf/sentinel.conf
fi
echo "Ready..."
