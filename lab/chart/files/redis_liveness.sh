response=$(redis-cli ${AUTH:+--no-auth-warning -a "$AUTH"} ping)
echo "response=$response"
[ "$response" = PONG ] || [ "${response%% *}" = LOADING ]
