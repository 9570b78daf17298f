# Writes every few seconds and logs each failure. A closed connection is worded as Go's client words it.
ask() { timeout 5 redis-cli -h "$REDIS_HOST" "$@" 2>&1 | head -n 1 | sed -E 's/.*(Server closed the connection|I\/O error).*/EOF/'; }

# ks-apiserver exits when Redis does not answer at its start.
if [ "$0" = ks-apiserver ]; then
  answer=$(ask ping)
  [ "$answer" = PONG ] || { echo "Error: failed to create cache, error: $answer"; exit 1; }
fi

while sleep 3; do
  answer=$(ask set session 1)
  [ "$answer" = OK ] || echo "cannot write to redis: ${answer:-no answer}"
done
