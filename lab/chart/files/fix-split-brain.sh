# Once a minute, a member that follows another master than the Sentinels name is configured anew and restarted.
trap 'exit 0' TERM
service={{ include "fullname" . }}
ask() { redis-cli ${AUTH:+--no-auth-warning -a "$AUTH"} "$@"; }

has_strayed() {
  named=$(redis-cli -h "$service" -p 26379 sentinel get-master-addr-by-name {{ .Values.redis.masterGroupName }} | head -n 1)
  [ -n "$named" ] || return 1
  set -- $(ask role)
  if [ "$named" = "$own" ]; then [ "$1" != master ]; else [ "$2" != "$named" ]; fi
}

own=$(getent hosts "$service-announce-$(hostname | sed 's/.*-//')" | cut -d' ' -f1)
while :; do
  sleep {{ .Values.splitBrainDetection.interval }} &
  wait $!
  # A failover looks the same for a few seconds.
  has_strayed && sleep 10 && has_strayed || continue
  echo "This member does not follow $named, reinitializing"
  sh /readonly-config/init.sh
  ask shutdown
done
