# yaml-language-server: $schema=../schemas/words.json
# How people say that the watched program is failing. One such clause, with nothing from no-failure.yaml against it,
# gets a public reply, so add only wordings that can mean nothing else.
# `<program>` stands for any of the program's names and pods.

failure:
  - "{program} {filler} {symptom}"
  - <program> (and|和|与|跟|、) * (both|all|stay|are|keep|都|一直) {filler} {symptom}
  - "{cannot} ({adverb})? {reach} {determiner} <program>"
  - "{cannot} ({adverb})? {launch} {determiner} {program}$"
  - "{lost} {determiner} <program>"
  - "{action} {determiner} {program} {filler} ({failed}|{mishap})"
  - no ({determiner})? <program> (master|primary|pods?|instances?|nodes?|replicas?) {filler} {came-up}
  - (一个)? <program> (的)? (pod|实例) (一个)? (都|也) (没有|没起来|没创建)
# With other words in between. It counts only if the whole post also resembles the examples in statements/.
loose-failure:
  - <program> * ({symptom}|{loose-symptom})
  - ({cannot} ({adverb})? ({reach}|{launch}|use|get|pull|find|拉取|找到)|{lost}|找不到|卡在|stuck (at|on)) * <program>
  - (rejects?|rejected|refuses?|blocks?|kills|evicts|拒绝了?|拦截了?) {determiner} <program>
  - (no|without|zero|evicted|failing|crashing|broken|unhealthy|没有) <program>
  # The program was the last thing named, and is not named again: "Its pods keep crashing".
  - ^{opener} ({part}|it|they|them) ({part})? ({part})? {filler} ({symptom}|{loose-symptom})
loose-symptom:
  - ({cannot}|hasn't|has not|haven't|have not|none of) * ({function}|ready|healthy|there|in sync|usable)
  - (errors|erroring|broke|aborts?|aborted|stops|refus*|rejects?|rejecting|disappear*|unready|cut off|back-?off|disagree*|filled up)
  - "{mishap}"
  - (is|are) (full|gone|missing|absent|red)
  - (崩|宕|挂着|不?停的挂|杀了|干掉|秒退|错误|故障|拒绝|中断|中止|断连|停在|不行|不能|无法|没法|吃光|涨满|全红|没有可用)
  - (不|没) (了|上|起来|出来|下来|进去|过去|到|通|回来|认|接受)
  - (没有?|未能?|不再|再没) * (起来|就绪|ready|成功|通过|正常|回来|启动|恢复)
opener:
  - (and|so|now|then|since then|现在|然后|结果|目前)? (all|both|one|two|some|every|each)? (of)? {determiner} (first|second|third|other|last)?

# The program, or a part of it: "redis pods", "redis 的主节点".
program:
  - <program> (]|'s|的|里的|中的|里|这个|那个)? ({part})? ({part})? ({part})? ({part})?
part:
  - (<program>|/|-|]|{digit}|ha|enterprise|standalone|pods?|containers?|servers?|services?|svc|clusters?|instances?|nodes?|members?|process)
  - (masters?|primary|slaves?|replicas?|followers?|statefulsets?|sts|deployments?|cache|database|db|init|setup|release)
  - (replication|failover|sync|connections?|install|installation|upgrade|start-?up|pvcs?|volumes?|image|probes?|writes?)
  - (readiness|liveness|health ?checks?|aof|rdb|bgsave|snapshots?|persistence|authentication|auth|port|endpoints?)
  - (in|on) (k8s|kubernetes|openshift|kubesphere|argo ?cd|k3s|eks|gke|aks|minikube|prod|production|staging)
  - (集群|容器组?|服务|实例|节点|副本|进程|组件|主从|主节点|从节点|主库|从库|高可用|模式|缓存|数据库|有状态副本集|工作负载|的|状态|那个|这个|那几个)
  - (初始化|镜像|存储卷?|数据卷|磁盘|内存|端口|探针|健康检查|就绪检查|持久化|快照|后端|三个|两个|一个|个|(第一|第二|第三)个|其中|主|从)
digit: ["(0|1|2|3|4|5|6|7|8|9)"]

# What may stand between the program and its symptom. No word here may deny it, or put it in the past or the future.
filler:
  - ({adverb})? ({adverb})? ({adverb})? ({adverb})?
adverb:
  - (is|are|has|have|has been|have been|stays?|remains?|keeps?|kept|keeps? on|gets?|got|getting|goes|go|went|going|being)
  - (still|always|just|now|all|both|suddenly|constantly|continuously|repeatedly|randomly|often|again|also|completely|even)
  - (currently|simply|immediately|frequently|periodically|intermittently|sits?|sitting|shows?|ends? up|in|into|at|on|an?|the)
  - (stuck|seems? to be|started|itself|themselves|status|state|is in|are in|fully|properly|successfully|ever)
  - (一直|总是|老是|总|老|始终|仍然|依然|还是|还|又|也|都|全都|全部|全|就|就是|突然|经常|频繁|反复|不断|不停地?|无限|一直在|在)
  - (已经|现在|今天|早上|直接|死活|怎么都|怎么也|根本|完全|有一个|有两个|有个|一个|偶尔|时不时|莫名其妙|处于|是|显示|变成|出现|发生|正常|卡在)
  - (每隔*|每天|每次|自己|自动|被|启动后|启动时|部署后|安装后|升级后|重启后|重启之后|重启以后|起来就|一启动就|之后|后)
determiner:
  - (the|my|our|a|an|any|its|their|this|these)? (internal|new|built-in|bundled|argo ?cd|kubesphere|harbor|bitnami|stable/|k8s|集群内的?|自带的|内置的?)?

symptom:
  - "{cannot} ({adverb})? {function}"
  - "{failed}"
  - "{action} ({adverb})? ({failed}|{mishap})"
  - "{bad-status}"
  - (down|dead|broken|unavailable|unreachable|unhealthy|unresponsive|unstable|unusable|offline|not (ready|available|reachable|healthy|up))
  - (crash|crashes|crashed|crashing|crash-? ?loop*|dies|died|dying|hangs|hung|hanging|stuck|flapping|flaps|segfault*|oom-? ?kill*)
  - (restarting|restarts|rebooting|exits|exited|exiting|killed|evicted|timing out|times out|timed out|refus* (connections?|writes|to))
  - (stopped|stops) (working|responding|answering|replicating|syncing|accepting)
  - (no|zero|lost its|lost the|without a|two|2) (master|primary|masters|quorum|backends?|replication|pods|failover)
  - (read-? ?only|out of (memory|sync|disk)|split-? ?brain|corrupt*|disconnect*|connection (refused|reset|timeout))
  - (起不来|起不了|启不来|启动不了|启动不起来|跑不起来|拉不起来|没起来|没有起来|没启动|装不上|部署不上|用不了|不可用|不能用|不工作)
  - (挂了|挂掉了?|宕了|宕机了|崩了|崩溃|死了|炸了|卡住|卡死|卡着|重启$|重启中|在重启|退出|闪退|被杀|被驱逐|不健康|不正常|未就绪|没就绪|不就绪)
  - (连不上|连接不上|访问不了|访问不通|不通|没反应|无响应|没有响应|拒绝连接|连接被拒绝?|写不进|写不了|只读了|满了|爆了|损坏)
  - (不同步|同步不了|断开|断了|脑裂|选不出|没有主节点|没有 master|找不到主节点|不切换|没有?切换|切换不了|加不回|加入不了|调度不|挂载不上|拉不下来|拉不到)
  - (起|启|连|连接|链接|写|读|挂|挂载|拉|装|跑|用|选|切|切换|找|加|组|建|创建|解析|认证|通过|同步|恢复|调度|访问|加载|进|活) (不|没) (了|上|到|出|过|通|动|进|回|起来|下来|成功)
  - (没|没有|未) (起来|启动|就绪|运行|创建|切换|同步|恢复|正常|成功|权限|主)
  - (假死|失联|掉线|瘫|罢工|卡在|卡到|坏了|丢了|没了|停了|死循环|重新启动|两个主|出问题|有问题|故障了|出故障|报 *(error|错))
  - (drops?|dropped|dropping|die|falling over|exit|quits?|reset by peer|forever|in a loop)
  - ((没有|无) (pod|master)|(都|全) 是 (slave|从)|不 (ready|running)|被重启|退了|废了|断$|就断|必断|全挂|就挂|在挂|又挂)
  - (rejected|被拒|blocked|frozen|freezes|stalls?|stalled|degraded|shut down|shuts down|gives up|falls? over|fell over|panics?|restart|restarted|denied)
  - (一直|不断|不停地?|反复|频繁|无限|总是|老是|经常|就) (在)? (重启|超时)

bad-status:
  - (pending|unschedulable|terminating|unknown|error|oomkilled|containercreating|errimagepull|imagepullbackoff|notready)
  - (init:*|crashloopbackoff|createcontainer*error|runcontainererror|0/1|0/2|0/3|1/2|1/3|2/3)
failed:
  - (fails?|failed|failing|errors? out|times out|timed out|refused|hangs|stuck)
  - (失败|报错|异常|出错|不成功|不了|不上|被拒绝?|卡住)
# Alone, these may be the name of a setting or a topic.
mishap: [failures?, time-? ?outs?, 超时]

cannot:
  - (cannot|can not|can't|cant|couldn't|could not|won't|wont|will not|doesn't|doesnt|does not|don't|do not|didn't|did not)
  - (never|not|isn't|aren't|no longer|unable to|not able to|fails? to|failed to|failing to|refuses? to|can no longer)
  - (无法|不能|没法|未能|没能|不会自动)
function:
  - (start*|boot*|launch*|run|runs|running|work|works|working|respond*|answer*|recover*|initiali*|install|deploy|schedul*)
  - ((come|comes|coming|came) (up|back|online)|(become|becomes|becoming|get|gets|getting|reach|reaches) (to)? (ready|running|healthy))
  - (connect*|sync*|replicat*|join*|rejoin*|elect*|promot*|fail ?over|failing over|switch*|save|write|persist|load|mount|pull|find|resolve|stay up|serve*|accept*|attach*|bind|read|chown|get*|survive|manage*)
  - (be|get|gets|getting)? (started|scheduled|created|deployed|reached|used|installed|mounted|pulled|resolved)
  - (启动|运行|工作|使用|访问|连接|调度|创建|部署|安装|就绪|恢复|写入|同步|切换|选举|选出|加入|挂载|拉取|初始化|响应|保存|解析|故障转移)
action:
  - (start*|deploy*|install*|upgrad*|connect* (to)?|connections? to|writ* to|login to)
  - (启动|部署|安装|升级|连接|访问|连|创建|初始化|拉取|调度|挂载|写入|同步|切换|选举|认证|持久化|加载|故障转移|运行)
reach:
  - (connect (to|with)?|reach|access|talk to|write to|resolve|authenticate (to|with)|连接到?|连上|访问|写入|解析)
launch:
  - (start|deploy|install|run|bring up|启动|部署|安装|创建)
lost:
  - (连不上|连接不上|访问不了|访问不到|连不到|lost (the)? connection to|losing (the)? connection to|(timeouts?|errors?|refused) connecting to)
came-up:
  - (comes? up|came up|starts?|elected|created|available|running|ready)
