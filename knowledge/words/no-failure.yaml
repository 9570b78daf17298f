# yaml-language-server: $schema=../schemas/words.json
# What speaks against a report of a failure. A phrase here can only make the bot say less.

# Just before the wording: the symptom that follows is something else's, or is wanted.
not-its-symptom:
  - (your|with|without|using|uses?|for|about|than|like|via|through|behind|needs?|depends? on|remov*|uninstall*|delet*) {determiner}$
  - (not|no|never|none of|nor|sure|whether|if|when|whenever|while|once|until|unless|should|makes?|let) {determiner}$
  - ("|'|「|《)$
  - (使用|(我们|我|项目|只|是) 用了?的?|依赖|基于|关于|除了|卸载|删除|删掉|关闭|停掉|备份|监控|不是|并非|没有|以为|怀疑|当|一旦|等|让|如果|是否|是不是) {determiner}$
# Between the name and the symptom: another subject has come in, or the symptom is denied.
breaks-report:
  - (<other>|ways|client|clients|library|driver|exporter|operator|plugin|docs?|repo*|客户端|插件|文档)
  - (not|never|no|no longer|without|isn't|didn't|doesn't|hasn't|haven't) (been|any|ever)? ({failed}|crash*|down|restart*|errors?|broken)
  - (没有?|不会|不再|未|无) (出现|发生|再)? (报错|异常|失败|挂|崩|宕|重启|问题|错误|故障)
  - (的报错|的故障)
# Just after the symptom: it names a topic, or a time.
not-an-event:
  - ^(scenarios?|handling|detection|recovery|alerts?|alerting|modes?|policy|tests?|testing|reasons|settings?|values?|metrics?|events?)
  - ^(时|的时候|的话|了怎么保证|后|之后|以后|的帖子|有哪些|的*(原因|办法)|的文章|的情况|场景|演练|告警|监控|处理|排查|的原因|的常见|问题排查|策略|机制|时间|次数|恢复|转移|自动)
# A clause that asks for knowledge, and not for a remedy.
asks-how:
  - ^(how (do|can|should) (i|we|you)|how to|what is|what's|what are|where (do|is|can)) (the)? (tune|set|configure|change|monitor|detect|simulate|test|default|best|recommended)
  - (怎么|如何|怎样|在哪里?) (调|配|设|改|看|监控|模拟|测|开|关|避免|预防|判断|检测)

# In the symptom's sentence, up to the end of its clause.
hypothetical:
  - (what if|what happens|what would|suppose|supposing|imagine|in case|in the event|would|might|may|simulat*|avoid*|prevent*|ensure|people say|i read that|i heard)
  - ^if (<program>|the|your|you|a|an|one)
  - (如果|假如|假设|万一|要是|若|避免|防止|模拟|会不会|可能会?导致|会导致|以免|免得|确保|哪天|假装)
past:
  - (used to|last (year|month|week)|(years?|months?|weeks?) ago|at the time|back then|previously|no longer (fails|crashes))
  - (曾经?|上次|当时|去年|上个月|以前|那次|之前遇到|不再)

# Anywhere in the post: it is of another kind than a call for help.
another-kind:
  - (cve-*|vulnerabilit*|security (advisory|scan*)|漏洞|安全扫描|等保)
  - (we are hiring|we're hiring|job (opening|offer)|interview*|招聘|岗位|简历|内推|面试*)
  - (release notes?|changelog|is released|has been released|announc(e|ing|ement) (of|that|the)|发布说明|更新日志|正式发布|版本发布)
  - (what this pr does|type of pr|this (article|guide|tutorial|document|page|section|post) (describes|explains|shows|covers|walks|introduces))
  - (本文|这篇(文章)?(介绍|讲|从)|本教程|本文档|本节|学习笔记|最佳实践|原理)
  - (it would be (nice|great|good|useful) (if|to)|please (add|support)|(希望(能|可以)?|建议|能否) (增加|支持|添加))
  - (not a bug|just curious|out of curiosity|只是好奇|纯属好奇)
# On any line: the form for requests was used.
request-form:
  - ^(/kind)? (feature|feature request|enhancement|功能需求|功能建议)$
  - (is your feature request related|problem this feature|would you like to be added|describe the (feature|solution you))
# In the title alone.
another-kind-of-title:
  - ^([|【)? (fyi|docs?|rfc|proposal|feature*|feat|chore|fix|enhancement|discussion|分享|建议|讨论|需求|公告|转载)( request)? (]|】|$)
  - ^(troubleshooting|faq|bump|add|support|fix|fixed|change|update|remove|pip3?|npm|常见问题)
  - (uninstall*|卸载)
  - (released|webinar|meetup|slides|newsletter|runbook|playbook|checklist|cheat ?sheet|alert* rules?|mock*|unit tests?|interview*)
  - (手把手|教你|总结|整理|汇总|详解|实战|入门|笔记|预案|直播|招聘|面试|单元测试|感谢|致谢)

# The poster says that nothing is wrong now.
working:
  - (everything|it all|all) (is|seems?|looks?)? (to be|to)? (works?|working|fine|ok|okay)
  - (nothing is (broken|failing|wrong)|no (outage|impact|failures?)|(this|that) (works|worked) for me|(works|fine|healthy) (again|now))
  - "{program} (itself)? (is|are|looks?|seems?|runs?|works?) (all|still|perfectly|running|working)? (fine|healthy|ok|okay|normal|normally|well)"
  - (一切|业务|使用|功能|用着|读写|目前|现在) (都|也|还|运行)? (是)? 正常
  - "{program} (本身)? (都|也|是|运行|一直|看着|目前|都是)? (正常|没问题|没有问题|好的)"
  - (不影响使用|没有影响|亲测有效|亲测可用|恢复正常了|已经?恢复|就好了|就正常了)
# In the same sentence, these take "working" back.
except:
  - (except|until|before|other than|apart from|yesterday|was|were|if|when|with|should|expect*)
  - (除了|之前|以前|原来|本来|昨天|一开始|如果|应该|期望|希望)
# Later in the sentence, so do these.
contrast: [but, yet, however, 但, 可是, 不过, 就是, 却]

# Names that other programs have too, and what shows that one of those is meant.
shared-name: [sentinel, sentinels, 哨兵, haproxy]
namesake:
  - (alibaba|nacos|spring cloud|dubbo|feign|dashboard|8719|hashicorp|terraform|vault|azure|microsoft|ingress|flow rules?|rate limit*)
  - (微服务|限流|熔断|流控|降级|阿里|网关)
look-alike:
  - ((go|node|spring|django|flask|resty|data|starter|plugin|connector)-redis|redis-(py|rb|rs|om|client|plugin|shake|benchmark|doc*))

# Only a plain statement silences a post's output: "solved" of this very fault, or a text that calls itself a write-up.
marked-solved:
  - ([|【)(solved|resolved|fixed|已解决)(]|】)
  - (结帖|结贴)
declared-solved:
  - ^((the|this|my)? (problem|issue) (is|was)?|this is|it is|it's)? (solved|resolved|fixed now)
  - ^(this|this issue)? can be closed
  - ^(问题|自己)? (已经?解决|解决了)
solved-another:
  - (until|once|earlier|previous|last time|last week|but|上次|上一个|之前的|但)
failing-again:
  - (again|(another|new) (error|problem)|now *(with$|crash*|fail*)|又|新的问题|现在*(报|起不来))
write-up:
  - (for anyone (else)? who (hits|runs|has|finds|lands)|for anyone else who|记一次|分享给大家|踩坑记录|排查记录|故障复盘)
  - ^(post-?mortem|write-up|how (i|we) (fixed|solved)|tutorial$|复盘|教程$)
asks-for-help: [求助, 未解决, 请教]
