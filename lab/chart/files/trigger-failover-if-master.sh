# A master that is told to stop hands over to a replica first.
is_master() { redis-cli ${AUTH:+--no-auth-warning -a "$AUTH"} role | grep -qx master; }

is_master || exit 0
[ "$(redis-cli -p 26379 sentinel failover {{ .Values.redis.masterGroupName }})" = OK ] || exit 1
for _ in 1 2 3; do # redis-ha waits up to 30 s
  is_master || break
  sleep 1
done
