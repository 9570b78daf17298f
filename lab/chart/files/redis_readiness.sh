# Ready means a master, or a replica that is linked to one.
ask() { redis-cli ${AUTH:+--no-auth-warning -a "$AUTH"} "$@"; }

ping=$(ask ping)
[ "$ping" = PONG ] || { echo "ping=$ping"; exit 1; }
set -- $(ask role)
[ "$1" != master ] || { echo "role=master"; exit 0; }
echo "role=$1; repl=$4"
[ "$4" = connected ]
