# yaml-language-server: $schema=../schemas/words.json
# How an asker answers in words what the bot asked to see.

# `describes-ID` tells what the evidence with that id would show. The bot then does not ask for it again.
describes-nodes:
  - ((single|one|1|two|2|three|3|four|4|five|5) (-)? (worker|master)? (nodes?|machines?|workers?) (cluster|only|in total|setup)|(have|has|only|just|are|is|it's) (a|got|the)? (single|one|1|two|2|three|3|four|4|five|5) (-)? (worker|master)? (nodes?|machines?|workers?)|all-in-one)
  - (nodes (are|show) (all)? ready|单节点|单机|(只有|就|一共|总共|共有?|是) (一|两|二|三|四|五|{digit}) (个|台) (节点|机器|服务器)?$|节点 (状态)? (都|全)? (是)? (ready|正常))
  - (nodes?|node list|节点) ((两|三|四|五|{digit}) (台|个))? {state}
describes-storage-classes:
  - ((no|never created a|(don'?t|not) (have|see) (a|any)?|one|two|only) (default)? (storage ?class*|sc)|(storage ?class*|sc) (is|are|looks?)|(is|marked|as) (the)? default (storage)? (class)?$)
  - ((没有?|未|没建过|只有 *) (配置?|创建|装|设置?)? (默认)? 的? (存储类|storage ?class|sc)|(存储类|storage ?class|sc) (用的|是|没配|就一个|有))
describes-pvc:
  - (pvcs?|claims?) * (bound|binds|pending|lost|terminating|fine|绑定|没绑|绑好|正常)
  - (no pvcs?|没有 pvc)
describes-services:
  - ((services|svc) (is|are) (all)? (there|missing|present)|no (announce)? services|(service|svc) (都)? (在|有|不存在|没有))
  - ((announce|headless) (的)? (services?|svc|服务) * (exist|there|missing|都有|都在|不见了|少了)|(svc|service) (does not|doesn'?t) exist)
describes-dns-pods:
  - (coredns|kube-dns|nodelocaldns|dns (的)? pods?) (的)? (pods?|replicas?)? {state}
describes-cni-pods:
  - (calico|flannel|cilium|weave|canal|kube-ovn|cni|network plugin|网络插件) (-node)? (的)? (pods?|agents?)? {state}
describes-events:
  - (no events|events (is|are) empty|nothing in the events|没有?(任何)? (事件|events?)|(事件|events?) (里|是)? (空|没有|什么都没))
  - (events? (only|just)? (says?|shows?|mentions?)|no (warnings|recent events) in the (event*|namespace)|(事件|events?) (里|全是|都是))
describes-network-policies:
  - ((no|don'?t (have|use) (any)?) (network ?polic*|netpol)|(没有?|未) (配置?|用|设置?)? (过)? (任何)? (网络策略|network ?policy))
  - ((have|is|'s) (a|one) * (network ?policy|netpol)|有 (一条|一个|个) * 网络策略|(netpol|网络策略) * (没有|空的))
state:
  - (is|are|looks?|seems?|keeps?)? (all|both|also)? (running|fine|healthy|ready|ok|up|green|normal|crashing|crashlooping|restarting|not ?ready|(stuck)? (in)? {bad-status})
  - (也|都|也都|全|看着|状态)? (是|一直在?)? (正常|没问题|好的|就绪|在线|running|ready|挂了|起不来|重启$|{bad-status})
# The command that was asked for printed nothing.
describes-empty:
  - ((prints?|printed|returns?|returned|shows?|showed|gives?|gave|outputs?) (me)? nothing|no output|(logs?|output|result) (is|are|was|were|came back|comes back) (completely|just)? (empty|blank)|nothing in the logs?|there are no logs)
  - ((没有?|无) (任何)? (输出|日志$|返回)|(日志|输出|结果) (里|都|也)? (是|为)? 空|(什么|啥) (都|也) 没 (有|输出|打印|显示|返回))
  - (nothing (comes|came) back|got nothing back|nothing (gets|is|was) printed|came back blank|a blank line|^blank$|^no logs|^空的$)

against-describes:
  - (if|should|will|'ll|whether|maybe|not sure|如果|应该|可能|不知道|不确定|是否)

# `<name>` is a namespace. In any post: first the wordings that say so outright, and then those that only put it beside.
name:
  - ("|')? <name> ("|')?
namespace-is:
  - (in|into|under|to) (the|our|my|a)? {name} (namespace|ns)
  - (in|into|under) (the|a)? (namespace|ns) (called|named)? {name}
  - (namespace (is|:|=|是|为)|(命名空间|名称空间) (就)? (是|为|叫|:)) {name}
namespace-beside:
  - ({name}) (这个)? (命名空间|名称空间|namespace (下|里|中))
  - (命名空间|名称空间) {name}
namespace-word: [namespace, ns, 命名空间, 名称空间]
# Between a namespace and the program that is in it.
namespace-holds:
  - (下|里|中|内)? 面?的
# In a follow-up, as a whole clause.
namespace-answer:
  - (the|my|our|its|redis's)? (namespace|ns) (name)? (is|'s|:|=)? (just|called|named)? {name}
  - ((it|they|redis|everything|the pods?) (is|are|'s|'re|runs?|lives?)?|(i|we) (use|used))? (all)? (in)? (the)? ({name} (namespace|ns)|(namespace|ns) {name})
  - (redis (的)?|我的|我们的|用的)? (命名空间|名称空间|namespace|ns) (的)? (名字|名称)? (就|用的)? (是|为|叫|:)? {name}
  - (redis)? (就|是|都)? (在|是|部署在|装在)? {name} (这个)? (命名空间|名称空间|namespace|ns) (下|里|中)? (面)? (的)?
  - -n {name}
bare-answer:
  - ((it|they) (is|are|'s|'re))? (in)? {name}
  - (就)? (是|在)? {name} (下|里)? (的|这个|这套|那个|那套)?
# A word by itself is taken for a namespace only if it looks like one.
usual-namespace:
  - (default|argocd|redis|kubesphere|harbor|gitlab|prod|production|staging|dev|test|uat|infra|middleware|cache|db|database|monitoring|data|apps?)
  - "*-*"
  - (shop|store|orders?|payments?|billing|backend|platform|tools|ops|devops|demo|qa|sit|stage|sandbox|services?|storage|common|base|argo|gitops|valkey|web|api)
not-a-namespace:
  - (a|an|the|this|that|same|its|own|my|our|your|their|one|any|each|every|another|other|different|separate|new|wrong|right|correct)
  - (which|where|and|or|but|is|in|of|with|not|empty|fine|stuck|dedicated|custom|namespace|ns|pods?|called|named|just|ok|terminating|missing|gone|there|all-in-one|follow-up|thank-you)
