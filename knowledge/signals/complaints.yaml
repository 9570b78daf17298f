# yaml-language-server: $schema=../schemas/signals.json
# What posters say in their own words. It shows that Redis is failing, and never why.
# Whether a post complains is learnt from the examples in statements/: add examples there, not phrases here.

said-failing: { classified: failure, as: failing, of: [server, proxy], at_least: 0.7 }
leans-failing: { classified: failure, as: failing, of: [server, proxy], at_least: 0.55 }
maybe-failing: { classified: failure, as: failing, of: [server, proxy], at_least: 0.4 }
said-trouble: { classified: failure, as: failing, at_least: 0.25 }
said-no-problem: { classified: failure, as: failing, at_most: 0.08 }

complaint:
  any: sounds-failing and not said-external and not trouble-elsewhere and not said-working and not labelled-otherwise
# Weaker words are enough beside a second sign.
sounds-failing:
  any:
    - said-failing
    - leans-failing and bug-report and not pods-healthy
    - said-trouble and said-status
    - maybe-failing and said-pending
    - said-current-status
    - said-trouble and said-of-redis and client-pod-down and not others-down and not client-has-own-fault
client-has-own-fault:
  row: pods
  of: client
  status: ["*OOMKilled", "*ImagePull*", Evicted, Pending]
# The label that a poster gives their own post outweighs its other words, though not its output.
labelled-otherwise:
  any: [titled-otherwise, filed-as-request]
# The answer to a template's "bug report or feature request?" on a line of its own, or a heading of the form for requests.
filed-as-request:
  line:
    - ^feature request$
    - ^feature$
    - ^/kind feature$
    - ^enhancement$
    - ^功能需求$
    - ^功能建议$
    - what is the problem this feature will solve
    - is your feature request related to a problem
    - what would you like to be added?
titled-otherwise:
  says:
    [
      "^fyi:",
      "^docs:",
      "^rfc:",
      "^proposal:",
      "^feature request:",
      "[feature*]",
      "[docs]",
      "[proposal]",
      【分享】,
      【建议】,
    ]
  in_title: true
bug-report:
  line: ["[bug]", ^describe the bug, ^what happened, ^what do you see instead, ^actual behavio*, ^问题是什么, ^问题描述]
said-current-status:
  says:
    [is in *BackOff, are in *BackOff, stuck in *BackOff, "stuck in Init:*", 一直*BackOff, 处于*BackOff, "卡在*Init:*"]
  of: [server, proxy]
  except: [when, was, were, 时, 曾]
said-status:
  says: ["*BackOff", "Init:*", ErrImagePull, OOMKilled, CreateContainer*Error]
  of: [server, proxy]
  except: [was in, were in, used to, 曾]
trouble-elsewhere:
  any: [pods-healthy and others-down, cluster-balancer and not chart-seen]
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

# Only a plain statement silences a post's output: "solved" of this very fault, or a text that calls itself a write-up.
said-solved:
  any: [marked-solved, declared-solved, marked-write-up, declared-write-up]
marked-solved:
  says: ["[solved]", (solved), "[resolved]", (resolved), "[fixed]", "[已解决]", (已解决), 【已解决】, 结帖, 结贴]
declared-solved:
  opens: true
  says:
    - solved
    - problem solved
    - issue solved
    - issue resolved
    - the problem is solved
    - the issue is resolved
    - this is solved
    - this is resolved
    - this is fixed now
    - it is solved
    - it is fixed now
    - it's solved
    - it's fixed now
    - this can be closed
    - this issue can be closed
    - can be closed
    - 已解决
    - 已经解决
    - 解决了
    - 问题已解决
    - 问题已经解决
    - 问题解决了
    - 自己解决了
  except: [until, once, earlier, previous, last time, last week, but, 上次, 上一个, 之前的, 但]
  cleared_by:
    [
      again,
      another error,
      another problem,
      new error,
      new problem,
      "now *with:",
      now*crash*,
      now*fail*,
      又,
      新的问题,
      现在*报,
      现在*起不来,
    ]
marked-write-up:
  says: [for anyone else who, for anyone who hits, 记一次, 分享给大家, 踩坑记录, 排查记录, 故障复盘]
  except: [求助, 未解决, 请教]
declared-write-up:
  opens: true
  says:
    [
      postmortem,
      post-mortem,
      write-up,
      how i fixed,
      how we fixed,
      how i solved,
      how we solved,
      tutorial$,
      "tutorial:",
      复盘,
      "教程:",
    ]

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

cluster-balancer:
  line: [internalLoadbalancer, haproxy-node*, haproxy-master*, keepalived]
  commands: true

said-working:
  says:
    - everything works
    - everything is working
    - everything seems to work
    - everything seems fine
    - everything is fine
    - nothing is broken
    - seems to work
    - all works
    # Someone who passes a workaround on has no failure left.
    - this works for me
    - that works for me
    - this worked for me
    - that worked for me
    - 亲测有效
    - 亲测可用
    - 一切正常
    - 业务正常
    - 业务都正常
    - 使用正常
    - 功能正常
    - 功能都正常
    - 用着正常
    - 读写正常
    - 读写都正常
    - 不影响使用
    - 没有影响
  except: [except, until, before, other than, apart from, 除了, 之前, 以前, 原来]
