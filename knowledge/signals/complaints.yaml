# yaml-language-server: $schema=../schemas/signals.json
# What posters say in their own words. It shows that Redis is failing, and never why.
# To correct how a post's words are read, change the lists in words/, not these signals.

said-failing: { statement: failing, unmistakable: true }
maybe-failing: { statement: failing }
said-trouble: { statement: [failing, trouble] }
said-no-problem: { statement: other, unmistakable: true }
said-solved: { statement: solved, unmistakable: true }

complaint:
  any: said-failing and not said-external and not trouble-elsewhere
# A client of Redis's is down, and nothing shows that the fault is its own.
dependant-down:
  any: client-pod-down and not others-down and not client-has-own-fault and not pods-healthy
client-has-own-fault:
  row: pods
  of: client
  status: ["*OOMKilled", "*ImagePull*", Evicted, Pending]
trouble-elsewhere:
  any: [pods-healthy and others-down, cluster-balancer and not chart-seen]
cluster-balancer:
  line: [internalLoadbalancer, haproxy-node*, haproxy-master*, keepalived]
  commands: true
redis-down:
  any: [pod-down, client-failing, proxy-has-no-master, replication-broken, master-down, announce-failed, complaint]

# What a complaint is about, which decides what to ask for first.
said-unreachable:
  says: [connect*, reach, unreachable, 连不上, 连接, 访问]
said-of-proxy: { says: ["*haproxy", ha-proxy], of: proxy }
said-proxy-failing: { any: said-failing and said-of-proxy }
said-restarts: { says: [restart*, killed, 重启] }
said-of-redis:
  says: ["*redis", sentinel*, haproxy, 哨兵]
  of: [server, proxy]
  except:
    - "*redis* is fine"
    - "*redis* are fine"
    - "*redis* look* fine"
    - "*redis* is healthy"
    - "*redis*是正常"
    - "*redis*都正常"
    - "*redis*没问题"
said-roles-wrong:
  says:
    - no master
    - two masters
    - split brain
    - split-brain
    - drift*
    - disagree*
    - failover*
    - out of sync
    - 脑裂
    - 选不出
    - 主从
    - 切换
    - 没有主节点
  except: split-brain-fix
said-no-failover:
  says:
    - no failover
    - failover*n't happen*
    - failover*not happen*
    - failover never
    - not fail over
    - "*n't fail over"
    - 没有*切换
    - 不会自动切换
    - 无法切换
said-pending:
  says:
    - pending
    - unschedulable
    - ContainerCreating
    - "*not scheduled"
    - "*n't scheduled"
    - 调度不
    - 无法调度
  of: [server, proxy]
said-external:
  says:
    - external redis
    - managed redis
    - elasticache
    - memorystore
    - azure cache
    - 外部*redis
    - 外置*redis
    - 云*redis
    - 集群外*redis

# Other names for the above, which overlays may use.
leans-failing: { any: maybe-failing }
sounds-failing: { any: said-failing }
said-status: { any: said-failing }
said-current-status: { any: said-failing }
bug-report: { any: said-trouble }
said-working: { any: said-no-problem }
labelled-otherwise: { any: said-no-problem }
titled-otherwise: { any: said-no-problem }
filed-as-request: { any: said-no-problem }
marked-solved: { any: said-solved }
declared-solved: { any: said-solved }
marked-write-up: { any: said-solved }
declared-write-up: { any: said-solved }
