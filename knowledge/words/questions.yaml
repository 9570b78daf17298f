# yaml-language-server: $schema=../schemas/words.json
# The questions that come with every fix. An `asks-…` phrase must match the whole question, with the clauses around it,
# so that the bot never answers another question than the one that was asked.

# A clause that does not change what the question beside it asks.
beside-a-question:
  - (before (i|we) (run|do|try|start|go ahead) (it|this|that)?|to be (sure|safe|clear)|to confirm|checking|one thing)
  - ((this|it) {is}|(we|i) (are|'re|am|'m) (in|on)) (a|our)? (production|prod|live) (cluster|system)?
  - ((i|we) (am|'m|are|'re) (new to (this|kubernetes|k8s)|a bit (worried|nervous))|if (i|we) (run|do|apply|follow) {the-fix})
  - (这是|我们是|这个是)? (生产|线上) (环境|集群)
  - (确认一?下|有个 (问题|疑问)|有点 (担心|慌|怕)|我是 (新手|小白)|(操作|执行|动手) 之?前 (想)? (确认一?下|问一?下)?)
the-fix:
  - (it|this|that|these|those|them|(the|this|that|these|those|your) (fix|steps?|commands?|change|changes|procedure)|doing (this|that|so))
zh-the-fix:
  - (执行|按照?|照着?|跑)? (这|这个|那个|这些|这样|这么|上面的?|你给的|你说的|这条|这几条|这几步) (命令|操作|步骤|做|搞|弄|改|修改|改动|方案|处理)? (做|操作|执行)? (的话|之?后|以后)?
  - (执行|操作|改|装|修改|处理|弄) (完|了)? (之?后|以后)?
zh-so:
  - (我|我们)? (到底|究竟|还|也)?
zh-end:
  - (吗|么|嘛|呢|吧|不|没)?

asks-data-loss:
  - (will|would|could|can|do|might|am|are) (i|we) (going to|gonna)? lose (any|my|our|the)? (redis)? (data|anything) (with|by|from|doing|running|after|if (i|we) (do|run|apply))? ({the-fix})?
  - (will|would|does|do|could|can|is) {the-fix} (going to)? (lose|delete|wipe|erase|destroy|remove|cause|risk) (any|my|our|the|all)? (of)? (my|our|the)? (redis)? data (loss|in redis)?
  - (is there|will there be)? (a|any)? (risk of|chance of|danger of)? (data loss|losing (any)? data) (risk|here|(with|from|in) {the-fix})?
  - (is|will) (my|our|the|any) (redis)? data (be|get)? (safe|lost|kept|deleted|wiped|at risk) ((with|by|after) {the-fix})?
  - (is|are) {the-fix} (destructive|safe for (my|our|the) data)
  - ({zh-the-fix})? {zh-so} (会|会不会|不会|是否会?|是不是会|有没有|有)? (导致|造成)? (丢失?数据|数据丢失|(删|删除|清|清空) 掉? 数据|把数据 (弄丢|删了|删掉|清了|清掉)) (的?风险)? {zh-end}
  - ({zh-the-fix})? (redis)? (里面?的?|的|原来的|现有的?)? 数据 (会|会不会|不会|是否会) (丢|丢失|丢掉|没了|被删|被清空) {zh-end}

asks-where:
  - (on)? (which|what) (nodes?|machines?|hosts?|servers?) ((do|should|must) (i|we)|to) (need to|have to)? (run|do|execute) ({the-fix})? (on|from)?
  - where ((do|should|must) (i|we)|to) (need to|have to)? (run|execute|type) ({the-fix})?
  - ((do|should|must) (i|we) (need to|have to)? (run|do) {the-fix}|is {the-fix})? (on|for) {which-nodes}
  - (on)? which (nodes?|machines?)
  - ({zh-the-fix}|命令)? {zh-so} (是|要|需要|应该|该)? (在|到|去)? (哪里?|哪儿|哪 (个|台|些|几台) (节点|机器|服务器|主机)?) (上|上面)? (执行|运行|跑|操作|敲) {zh-end}
  - ({zh-the-fix}|命令)? {zh-which-nodes} (执行|运行|跑|操作|做) (一遍|一下)? {zh-end} ({zh-or-just})?
# Of a fix that installs a package.
asks-where-to-install:
  - ((on)? (which|what) (nodes?|machines?|hosts?)|where) ((do|should|must) (i|we)|to) (need to|have to)? install {the-package} (on)?
  - (which|what) (nodes?|machines?|hosts?) needs? {the-package}
  - ((do|should|must) (i|we) (need to|have to|need)? (install)? {the-package}|(does|must) {the-package} (have to|need to)? (be installed|go|be)) on {which-nodes}
  - (do|does) {which-nodes} need {the-package} (too|as well)?
  - ({the-package})? {zh-so} (是|要|需要|应该|该)? (在)? 哪 (个|台|些|几台)? (节点|机器|服务器)? (上)? (要|需要)? (装|安装) ({the-package})? {zh-end}
  - ({the-package})? (是|要|需要|应该)? (装|安装) (在|到) 哪 (里|个|台|些)? (节点|机器|服务器)? (上)? {zh-end}
  - ({the-package})? {zh-which-nodes} (装|安装) ({the-package})? {zh-end} ({zh-or-just})?
the-package:
  - (it|this|that|the (nfs|glusterfs|ceph)? (package|client)|nfs-utils|nfs-common|glusterfs-fuse|glusterfs-client|ceph-common|(这个)? (包|客户端)|这个)
which-nodes:
  - (all|every|each|just|only)? (of)? (the|three|one)? (masters?|control-? ?plane|workers?|nodes?|machines?) (nodes?)? (too|as well|only)? (or (just|only|all)? (on)? (the|of them|one)? (masters?|workers?|nodes?|one|failing one)? (nodes?)? (too)?)?
zh-which-nodes:
  - (是|是不是)? (要|需要)? (在)? (每个|每台|所有的?|全部|三个|三台|master|worker|主|工作) (节点|机器|服务器)? (上)? (都|也)? (要不要|需不需要|要|需要|得|用)?
zh-or-just:
  - 还是 (说)? (只|只要|只需要?|就)? (在|装)? (一台|一个|master|worker|主|出问题的|报错的) (那个|那台)? (节点|机器)? (上)? (装|执行)? (就行|就可以)?

asks-restart:
  - (do|should|must|will|would) (i|we) (also|then)? (need to|have to)? (restart|reboot) ({restartable} (or {restartable})?)? {afterwards}
  - (is|will) (a|any) (node|kubelet|pod)? (restart|reboot) (be)? (needed|required|necessary) {afterwards}
  - (does|do|will) ({restartable}|{the-fix}) (need|require|have) (a restart|a reboot|restarting|rebooting|to be (restarted|rebooted)) {afterwards}
  - (any)? (need to (restart|reboot) ({restartable})?|(restart|reboot) (needed|required)) {afterwards}
  - ({zh-the-fix})? {zh-so} ({restartable})? (要不要|需不需要|用不用|是否需要|是不是要|需要|要|用|得|不用|不需要) (再|手动)? 重启 (一?下)? ({restartable} ((或者?|和|、) {restartable})?)? {zh-end}
restartable:
  - (anything (else)?|(the|my|any)? (kubelet|docker|containerd|nodes?|machines?|servers?|pods?|redis (pods?)?)|节点|机器|服务器|什么 (服务|东西)?|服务)
afterwards:
  - (afterwards?|too|as well|then|(after|for) ({the-fix}|installing (it)?|the install))?

asks-ignore:
  - (can|could|may|should) (i|we) (just|safely|simply)? (ignore (it|this|that|the pending (pod|one))|leave (it|this) (alone|as it is|as is|like (this|that)|pending)?|live with (it|this)) (for now|or not)?
  - is it (ok|okay|safe|fine) to (just)? (ignore|leave) (it|this|that) (alone|as it is|as is|for now)?
  - (do (i|we) (really)? (need|have) to fix (it|this)|what (happens)? if (i|we) (just)? (ignore (it|this)|leave it|do nothing))
  - (这个|那)? {zh-so} (能不能|可不可以|可以|能|是不是可以) (先|暂时|就|直接)? {zh-ignore} {zh-end}
  - (这个|那)? (先|暂时|就)? {zh-ignore} (行不行|可不可以|可以|行|有影响|有没有影响|要紧|会怎么?样|有问题) {zh-end}
zh-ignore:
  - (不管|不用管|忽略|不处理|不理|不修|放着不管|放着) (它|这个)?

asks-undone:
  - (will|would|won'?t|does|can|could) {an-owner} (just)? (undo|revert|overwrite|reset|wipe out) {the-fix} (again|later|when it (runs|syncs|restarts) (again)?)?
  - (will|would|won'?t|does|is) {the-fix} (be|get|going to be) (undone|reverted|overwritten|reset) (later|again|(by|on|after|at) {an-owner})?
  - (will|does) {the-fix} survive {an-owner}
  - ({zh-the-fix})? ({an-owner} (重启|升级|同步|重新执行|重跑)? (了)? (之?后|以后|时|的时候)?)? (会不会|会|是不是会|不会) (又|再)? (被|给我|把它|把这个|给)? ({an-owner})? (又)? (改回去|改回来|还原|覆盖|重置|冲掉) (掉|了|回去)? {zh-end}
an-owner:
  - (the|a|an)? (next)? (ks-installer|installer|helm (upgrade)?|argo ?cd|argo|kubesphere|upgrade|sync|安装器|(下次|以后)? 升级)

asks-offline:
  - (what if|what about|how about)? {no-internet} ({no-internet})? (so|and)? (what (do|should|can) (i|we) do (then)?|what (then|now)|how (do|can|should) (i|we) (do|install|get) {the-package} (then)?)?
  - (how (do|can) (i|we)|can (i|we)|how to) (do|install|get) {the-package} (offline|without (the)? internet (access)?|(on|in) an? (air-? ?gapped|offline) (cluster|network|environment))
  - (does|will) {the-fix} (work offline|(need|work without) (the)? internet (access)?)
  - (如果|要是)? {no-internet} ({no-internet})? ({no-internet})? (的话)? (这个|那|要|该|应该)? ((怎么|咋|如何) (办|弄|搞|装|安装|处理|整)|(能|可以) (装|做|执行|用))? ({the-package})? {zh-end}
no-internet:
  - (there {is}|(i|we|they|(the|my|our) (nodes|cluster|servers|machines)) (have|has))? no (internet|(yum|apt|package) (repo|repos|repository|source|mirror)) (access|connection)? (here|on the nodes)?
  - (we|it|this|(the|my|our) (nodes|cluster|servers|environment)) ({is} (an?)? (air-? ?gapped|offline (cluster|environment))|(can'?t|cannot) reach the internet|(don'?t|doesn'?t|do not) have internet (access)?) (cluster|environment)?
  - (我们|我)? (这边|这里)? (的)? (节点|机器|服务器|集群|环境)? (是|在|都)? (纯?内网|离线|(没有?|无|不通|上不了|连不了|连不上|不能上|不能连|无法访问|访问不了) (外网|公网|互联网)|不能 (上|联) 网|(也)? 没有? (yum|apt) 源) (环境|部署)? (的|下)?

# Only a cause's own `questions` answer this one.
asks-which-value:
  - (which|what) (is the)? (helm|chart) (values?|settings?|keys?|parameters?) (is (it|that|this)|(do|should) (i|we) (need to|have to)? (set|change|use)|to (set|change)|controls? (it|this|that))? (for (it|this|that))?
  - (how|where) (do|can|should) (i|we) (set|do|change|put) (it|this|that) (in|with|through|via) (the|my|our)? (helm|helm values|values|values.yaml)
  - (用)? (helm|chart|values) (的)? (values|values.yaml)? (的话|里面?|中)? (对应|应该|该|要|需要)? (的)? ((是|改|设|设置|配|用)? 哪一?个 (values?|参数|值|配置项?|字段)?|怎么 (改|配|写|设置|配置)) {zh-end}
  - (对应|应该|该|要|需要)? (是|改|设置)? (helm (的)? 哪一?个|哪一?个 helm) (values?|参数|值|配置项?) {zh-end}

# What a step does, by its English text and its commands.
step-restarts:
  - (restart|restarts|reboot|recreate) (the|its|it|your|each|all|them|every|redis|coredns)
  - (rollout restart|systemctl (try-)? restart|delete pods?|made anew)
step-edits-workload:
  - (patch|scale|edit) (statefulset*|sts|deployment*|daemonset*|configmap*|"*)
  - (set (resources|image|env)|replace -f)
# What this does depends on a chart or a command of the asker's.
step-is-open-ended: [helm (upgrade|install|rollback), bash -c]
step-installs-package: [(yum|dnf|apt-get|zypper) install]
step-may-download: [yum, dnf, apt-get, helm, curl, wget, pull, image*, registry, "https://", install*, upgrad*]
step-tells-what-lasts: [undo, undoes, undone, to keep this]

# Kinds of fix. The asker's fix is another than the bot's if it is of a kind that the advice does not speak of.
fix-kind-firewall: [firewall*, iptables, nftables, ufw, security groups?, 防火墙, 安全组]
fix-kind-selinux: [selinux, apparmor]
fix-kind-reinstall: [reinstall*, rebuil*, from scratch, 重装, 重新 (安装|部署|搭)]
fix-kind-reboot: [reboot*, 重启 (了)? (一下)? (节点|机器|服务器|虚拟机), (节点|机器|服务器|虚拟机) 重启]
fix-kind-version: [upgraded, upgrading, downgrad*, roll* back, newer, 升级到, 升级了, 降级, 回滚]
fix-kind-other-storage: [longhorn, openebs, local-path, (another|different) storage, (换|改) * (存储|storage ?class|sc)]
fix-kind-other-redis: [(external|managed|standalone) redis, elasticache, (外部|外置|单机|云) (的|版)? redis]
fix-kind-dns: [dns, coredns, resolv.conf, nodelocaldns, 域名解析]
fix-kind-pod-network: [calico, flannel, cilium, cni, network plugin, 网络插件]
fix-kind-node-network: [mtu, vxlan, checksum, offload, ip_forward, br_netfilter, nics?, 网卡]
fix-kind-kube-proxy: [kube-proxy, ipvs]
fix-kind-clock: [ntp*, chrony*, clock, 时间 (不)? 同步, 时钟]
fix-kind-disk: [disks?, 磁盘]
fix-kind-memory: [memory, ram, 内存]
fix-kind-ownership: [chown, chmod, 属主, 目录权限]
fix-kind-password: [passwords?, secrets?, 密码]
fix-kind-image: [images?, registry, 镜像]
fix-kind-more-nodes: [add* (a|another|more|two|a third)? nodes?, 加 (了)? (一|两)? (个|台)? 节点]
