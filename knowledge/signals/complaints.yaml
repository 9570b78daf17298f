# yaml-language-server: $schema=../schemas/signals.json
# What posters say in their own words. It shows that Redis is failing, and never why.

said-failing:
  of: [server, proxy]
  says: &trouble
    - fail
    - fails
    - failed
    - failing
    - crash*
    - dies
    - died
    - exits
    - stuck
    - broken
    - is down
    - are down
    - went down
    - goes down
    - unhealthy
    - unavailable
    - unreachable
    - pending
    - restarting
    - restarts
    - keep* restart*
    - timeout
    - timeouts
    - times out
    - timing out
    - not ready
    - not running
    - not work*
    - "*n't work"
    - stopped working
    - not start*
    - "*n't start"
    - cannot start
    - never start*
    - never become*
    - never get*
    - never com*
    - not com* up
    - "*n't com* up"
    - not com* back
    - not recover
    - never recover*
    - not sync
    - "*n't sync"
    - never sync*
    - no master
    - two masters
    - out of sync
    - disagree*
    - drift*
    - split brain
    - split-brain
    - "*BackOff"
    - "Init:*"
    - ErrImagePull
    - OOMKilled
    - ContainerCreating
    - complain*
    - high cpu
    - "100% cpu"
    - cpu usage
    - its *cpu limit
    - memory leak
    - cpu*很高
    - cpu*过高
    - cpu*100%
    - 起不来
    - 启动不了
    - 启动不起来
    - 启不来
    - 没起来
    - 没有起来
    - 没起全
    - 未启动
    - 无法启动
    - 无法正常
    - 不能启动
    - 不能正常
    - 失败
    - 异常
    - 不正常
    - 报错
    - 出错
    - 一直重启
    - 反复重启
    - 不断重启
    - 不停重启
    - 频繁重启
    - 总是重启
    - 挂了
    - 挂掉
    - 崩溃
    - 卡在
    - 卡住
    - 超时
    - 不可用
    - 连不上
    - 无法连接
    - 有问题
    - 脑裂
    - 选不出
    - 没有 master
    - 没有主节点
    - 不同步
    - "*n't com* back"
    - not come back
    - hang
    - hangs
    - hanging
    - outage
    - sitting
    - never complete*
    - never finish*
    - not finish*
    - "*n't go past"
    - "*n't get past"
    - not get past
    - not go past
    - goes away
    - 初始化中
    - 一直*init
    - 一直*waiting
    - 一直*pending
    - 起不了
    - 没有启动
    - 跑不起来
    - 退出
    - 不行
    - "*n't ready"
    - "*n't running"
    - went away
    - restart constantly
    - restart all the time
    - restart *times
  except: &not-a-report
    - fail over
    - fails over
    - split-brain-fix
    - how to set*timeout
    - how do i set*timeout
    - config*timeout
    - timeout value*
    - timeout setting*
    - 超时时间
    - 超时配置
    - 超时参数
    - dependenc*
    - build* fail*
    - test* fail*
    - 依赖
    - 构建
    - 编译
    - timeout*参数
    - timeout*配置
    - timeout*设置
    - timeout option*
    - timeout parameter*
    - set*timeout
    - increase*timeout
    - change*timeout
    - failed over
    - failing over
said-unreachable:
  says:
    - "*not connect to*redis"
    - "*n't connect to*redis"
    - "*not reach*redis"
    - "*n't reach*redis"
    - unable to connect to*redis
    - fail* to connect to*redis
    - lose* connection*redis
    - redis error*
    - "*timeout*connecting to*redis"
    - error*connecting to*redis
    - connection*to*redis*refused
    - 连不上*redis
    - 连接不上*redis
    - 连接不到*redis
    - 无法连接*redis
    - 访问不了*redis
    - 无法访问*redis
    - 连*redis*失败
    - 连*redis*超时
  except: *not-a-report
said-proxy-failing: { says: *trouble, of: proxy, except: *not-a-report }
said-trouble: { says: *trouble, except: *not-a-report }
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
said-no-problem:
  says:
    - feature request
    - is your feature
    - would be nice
    - would be good
    - would be great
    - proposal
    - fyi
    - just sharing
    - only sharing
    - 功能建议
    - 功能需求
    - 希望支持
    - 希望增加
    - 建议增加
    - 分享
    - 教程
    - docs only
    - "^docs:"
    - typo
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

said-solved:
  says:
    - "[solved]"
    - (solved)
    - "^solved:"
    - "[resolved]"
    - can be closed
    - for anyone else who
    - in case it helps
    - 已解决
    - 已经解决
    - 问题解决了
    - 结帖
    - 记一次
    - 分享给大家
    - 踩坑记录
    - problem solved
    - issue solved
    - is solved now
    - is fixed now
  except: [not solved, 又出现, 但是, but]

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

trouble-elsewhere:
  any: [pods-healthy and others-down, cluster-balancer and not chart-seen]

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
complaint:
  any:
    - said-failing and not said-no-problem and not said-external and not trouble-elsewhere and not said-working
    - said-unreachable and not said-no-problem and not said-external
    - said-no-failover and said-of-redis and not said-no-problem
redis-down:
  any: [pod-down, client-failing, proxy-has-no-master, replication-broken, master-down, announce-failed, complaint]
