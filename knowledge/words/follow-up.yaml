# yaml-language-server: $schema=../schemas/words.json
# What a post in a running case says. Each meaning has up to three lists:
#   says-…     a whole clause that can mean nothing else. It can change the case.
#   hints-…    words anywhere in a clause. The bot then only asks, or tells a moderator.
#   against-…  words anywhere in the post that make a `says-…` clause a mere hint.
# An overlay can also settle a whole post, in `post-…`; see docs/language.md.

# Politeness at either end of a clause is passed over.
opening-words:
  - ^({thanks}|{addressee}|hi|hello|hey|ok|okay|k|alright|well|so|and|never mind|nvm|oh|ah|aha|hm|hmm|ugh|wow|yay|sorry|oops|please|pls|just|also|btw)
  - ^(great|perfect|awesome|excellent|brilliant|nice|cool|amazing|wonderful|update|edit|good news|bad news|unfortunately|sadly|finally|confirmed|indeed)
  - ^((one|a)? (more|quick|last|stupid|dumb|silly)? question|i can confirm (that)?|can confirm|i confirm|fyi|actually|honestly|got it$|understood|noted|sure|my bad)
  - ^(你好|您好|好的|好嘞|好滴|好吧|嗯|哦|噢|啊|唉|哎|额|呃|哈|那么?|请问一?下?|请教一?下|想?问一?下|再问一?下|请|麻烦你?|抱歉|不好意思|对不起|另外|还有个问题|顺便)
  - ^(太好了|太棒了|太强了|厉害了?|牛啊|牛逼|牛|完美|给力|赞|666|nb|更新一?下?|反馈一?下|果然|确实|终于|收到了?|明白了?|了解了?|知道了|懂了|学到了|学习了)
closing-words:
  - ({thanks}|{addressee}|please|pls|though|unfortunately|sadly|lol|啊|呀|哈|哦|噢|喔|嘞|呗|哇)$
thanks:
  - (many|big|huge|with)? (thanks?|thank you|thank u|thx|ta|tks|ty|cheers|3q) (a lot|so much|very much|a million|a ton|a bunch|again|anyway|in advance)? (for {help-given})?
  - ((much|really|greatly)? appreciated|i? (really)? appreciate (it|that|{help-given})|you saved (my day|me|us)|(you are|you're)? a? life-? ?saver|(good|nice|great) (bot|job|work|catch))
  - (非常|十分|万分|太|再次|先)? (谢谢|謝謝|感谢|感謝|多谢|谢了|谢啦|感激不尽|辛苦|感恩) (你|您)? (们)? (的)? (耐心|及时|详细)? (帮助|帮忙|回复|解答|指点|指导|支持|分享|提醒|建议|分析)? (了|啦)?
  - (帮大忙了|帮了大忙了?|救了命了?)
help-given:
  - (all)? (the|your|this|that)? (quick|fast|detailed|prompt|clear)? (help|helping|reply|response|answer|pointers?|hints?|tips?|info|explanation|support|time|diagnosis|suggestions?|advice|looking (into (it|this))?)
addressee:
  - (bot|podmedic|guys|all of you|everyone|folks|mate|man|team|各位大佬|大佬们?|大神|大哥|sir|各位|大家|机器人|老师|老哥|兄弟|楼上)

# People often leave the question mark out.
asks:
  - ^(how|why|what|which|where|when (do|will|should|can)|any (idea|way|chance)|(i am|i'm|i was)? wondering|not sure (how|which|where|what to))
  - (哪|什么|啥|怎么|怎样|咋|多久|多长时间|多少|几个节点|么$|嘛$|是吧|对吧|行不行|对不对|需不需要|用不用|影不影响)
  - ^(tell me|(i'd|i would) like to know|not sure if|(please|kindly)? confirm whether|(will|does|could|couldn'?t|am) (i|*ing))
  - ((要|有|会|能|影响|需要) * 不$|确定不会)
# As a post's last clause, this asks what to do.
implies-a-question: ["{no-internet}"]
not-asking:
  - ((没|没有|不知道|不清楚|不管|无论) (为|有)? (什么|啥|怎么)|(什么|啥|怎么|哪个?) (也|都)|^(which|what) (fixed|solved|worked|helped|did it|was|is why|means))
# A clause that only supposes something, or is about another place or time, tells nothing of the case.
aside:
  - (^if (i|we|it|that|this|the|not|so)|what if|^unless|^once (it|everything) {is}|when it {is}|^let's see|someone else|blog|^in case|^hope*|i hope|on (our|the|my) (staging|test|dev|laptop|other|old)|^(our|the|my) (staging|test|dev|other|old) (cluster|env*)|(my|the) (post|typo))
  - (如果|要是|假如|万一|的话|希望|但愿|测试环境|测试集群|另一个集群|另一套|帖子里|错别字)

# The thing that was failing, by a pronoun or by name.
it:
  - (it|this|that|they|all of them|{named})
named:
  - "{thing} (and {thing})?"
thing:
  - (everything|things|all|it all|the whole thing|(the|my|our)? (whole|web)? (cluster|console|logins?|ui|dashboard|site|apps?|application|platform|system|kubesphere|argo ?cd|ks-apiserver))
  - (all|both)? (of)? (the|my|our)? (three|3)? (redis|redis-ha|(redis|redis-ha)? {pods})
  - (every|each) (redis)? (pod|member)
  - all (three|3)
pods:
  - (pods|members|replicas)
is:
  - (is|are|'s|'re|s|has been|have been)
zh-it:
  - "{zh-thing} ((和|跟|与|、|及) {zh-thing})?"
zh-thing:
  - (所有|全部|整个|三个|3个|几个)? (的)? (redis|redis-ha|pod|redis (的)? (pod|集群|服务)|副本|容器|服务|业务|应用|平台|集群|控制台|页面|登录|系统|kubesphere|ks|ks-apiserver|一切|啥|什么)
  - (三个|3个) 都
zh-now:
  - (现在?|目前|已经?|自己|自动|终于|总算|这下|这次|这回|都|全都?|全部|也|就|立马|马上|果然|确实|完全|彻底|顺利|成功)
zh-nows:
  - ({zh-now})? ({zh-now})? ({zh-now})?
problem:
  - (the|this|that|my|our)? (problem|issue)

# Beside a clause of `says-solved`, each other clause must be a `remedy` or a sign of `health`.
says-solved:
  - "{solved}"
  - "{remedy} (*)? (and|then) ({solved-after}) (and {health})?"
  - ({doing} *|(the|a) (restart|reboot|reinstall|upgrade)) (fixed|solved|resolved|cured) (it|{problem}|everything) (for (me|us))?
  - ({doing} *|(the|a) (restart|reboot|reinstall|upgrade)) did the (trick|job)
  - "{solved} (after|by) ({doing}|(i|we) {did}|(a|the) (restart|reboot|reinstall|upgrade)) *"
  - "{solved} (after|by|with|thanks to)? {following}"
  - "{solved} and ({solved}|{health})"
  - "({zh-following}|{zh-doing} * (之?后|以后|完了?|了 * 就|了就)) {zh-nows} {zh-solved-after}"
  - "{zh-doing} * 就 (好|正常|恢复|恢复正常|解决|起来|ok) 了"
  - "{zh-doing} * (解决|搞定) (了|的)"
solved:
  - ({problem}|it|this|that|all|everything)? ({is}|was|got)? (now|all|finally|completely|totally|fully)? (solved|resolved|fixed|sorted) (it|out|{problem})? (now)? (for (me|us)|here|on (my|our) (side|end))?
  - (that was it|(we|i) (are|'re|am|'m) (all set|all good|good now|good to go)|all set)
  - (i|we) (have|'ve)? (finally)? (solved|fixed|resolved|sorted) (it|this|{problem}) (now|myself|ourselves)?
  - (yes|yep|yeah)? (that|this|it|(your|the|that) (fix|suggestion|advice|solution)) (has)? (worked|works|did it|did the (trick|job)|(fixed|solved|resolved) (it|{problem}|everything)) (perfectly|great|like a charm)? (now)? (for (me|us))?
  - (worked|works) (perfectly|great|like a charm|now|again)
  - (now)? ({it})? ({is})? (now|all|finally)? {well} (and {well})? (now|again|at last)
  - (now {it}|everything|all|it all) ({is})? (now|all|finally)? {well} (and {well})?
  - ({it}|we)? ({is})? (now|all)? (back (up|online|to normal|in business) (and running)?|up and running|recovered|(came|come) back up) (now|again)?
  - (now)? (i|we) can (now|finally) (log ?in|sign in) (to the (console|ui))? (now|again)?
  - (i|we)? (can|am able to) (log ?in|sign in) (to the (console|ui))? (now|again)
  - ({problem}) ({is}|has)? (totally|completely|now)? (gone|went away|disappeared) (now)?
  - (case closed|{close-it})
  - (这个|该|此|我的)? (问题|故障)? (我|我们)? (自己)? {zh-nows} (完美|圆满)? (解决|解決|搞定|修复) (问题)? (了|啦)?
  - (问题|故障) {zh-nows} (没了|消失了|排除了?|处理好了)
  - "{zh-nows} ({zh-it})? {zh-nows} {zh-well} (了|啦)"
  - "{zh-nows} ({zh-it})? {zh-nows} (恢复正常|已恢复|恢复如初)"
  - (现在|目前) (一切|全部|都) 正常
  - (亲测)? (管用了|有效了?|奏效了|药到病除|结帖|结贴)
# This names what works again, so the clauses before it may tell any story, as long as they leave `the-app` out.
all-well:
  - (^|and|so|then) ({named-well}) (and ({named-well}|{healthy}))?$
  - (^|and|so|then) {healthy} and {named-well}$
  - (^|and|so|then) {named} ({is})? (all|both)? ({well}|2/2|3/3|came up|started) and ({named} ({is})? {well}|(i|we|users) can log ?in)$
  - (^|之?后|以后|完|就|了) {zh-named-well} (了|啦) ({zh-named-well} (了|啦)?)?$
  - (^|之?后|以后|完|就|了) (现在?|目前|已经?|终于) {zh-nows} {zh-it} (一切)? {zh-nows} {zh-well}$
  - (^|之?后|以后|完|就|了) {zh-nows} ({zh-it}|全部|全都|完全|彻底) {zh-nows} (恢复|恢复正常)$
named-well:
  - (now|finally) {named} ({is})? (all|both)? ({well}|2/2|3/3) (and {well})?
  - "{named} ({is})? (all|both)? (now|finally) ({well}|2/2|3/3) (and {well})?"
  - "{named} ({is})? (all|both)? ({well}|2/2|3/3) (and {well})? (now|again|ever since|since then)"
  - ({named}|we) ({is})? (now|all|both|fully|finally)? (back (up|online|to normal|in business)? (and running)?|recovered|came back up|up and running) (now|again)?
  - (redis|everything|the (cluster|console)) came back
  - (everything|(all|all the|all three|the) (redis)? {pods}|redis) (came up|went (green|ready|running)) (fine|right away|immediately|straight away)?
  - (i|we|users|people|everyone) can (log ?in|sign in) to the (console|ui) (now|again)
  - (my|our|the whole|the redis) (problem|issue) ({is}|was|has)? (now|totally|completely|fully)? (solved|resolved|fixed|gone) (now)?
  - (the)? pod {is} (now)? (2/2|3/3) (now|again)
zh-named-well:
  - "{zh-nows} {zh-it} {zh-nows} ({zh-well}|2/2|3/3)"
  - (现在?)? (已经?)? (全|全部|全都|彻底|完全) (都)? {zh-well}
the-app: [console, login, log in, ui, dashboard, page, ks-apiserver, haproxy, 控制台, 登录, 登陆, 页面, 界面]
# After either of these, a clause may be any of `hints-remedy`, or a farewell.
farewell:
  - (for (anyone|others|those|future|posterity)|hope (this|it|that) helps|in case (anyone|someone)|for the (noise|trouble|bother)|for disturb*|have a (good|nice|great)|no further help|lesson learn*)
  - (后来人|供参考|参考一下|记录一下|留个记录|打扰|麻烦 (大家|各位|你)? 了|添麻烦|不用 (看|管|回) 了|长记性)
# As a post's first words, this is the verdict.
verdict:
  - ({problem}|it|this)? ({is})? (now|finally|all)? (solved|resolved|fixed) (it)? (now)?
  - (问题)? {zh-nows} (解决|搞定) (了|啦)?
solved-after:
  - "{solved}"
  - (it|that|everything) (worked|works)
  - (everything|redis|(all)? (the)? (redis)? {pods}) ({is}|was|were)? (all)? ({well}|came up|started) (right away|immediately|straight away)?
zh-solved-after:
  - ({zh-it}|问题)? {zh-nows} (({zh-well}|解决|搞定) (了|啦)|已?解决|恢复正常)
well:
  - (works?|working|runs?|running|loads?|up|fine|good|ok|okay|healthy|ready|normal|green|back|happy|stable) (fine|well|normal|perfect|great|smoothly|normally|perfectly|properly|as expected)?
zh-well:
  - (好|可以|行|正常|恢复|恢复正常|ok|没问题|起来|跑起来|running|(运行|启动|访问)? (正常|成功)|正常 (运行|启动|工作|登录|访问|使用)|(能|可以) (正常)? (用|使用|登录?|登陆|访问|打开|登录?上|进去?) (控制台|页面|系统)?|(登录?|连) (上|进去))
close-it:
  - (you can|feel free to)? (close|closing) (this|it|the (topic|thread|issue)|this (topic|thread|issue|one))
  - (this|it|this (topic|thread|issue)) can be closed
  - (you can)? (mark|marking|marked) (this|it)? (as)? (solved|resolved)
  - (帖子|此帖)? 可以 (结帖|结贴|关闭|关帖|关贴|关) 了?
# Said of one of these, "it works" is at most progress.
another-part:
  - ^(the|our|my|all|all the)? (dns|coredns|calico|flannel|nodes?|network|nfs|mysql|ssh|vpn|kubectl|yum|apt|download|backup|ping|nslookup|storage|pvcs?|mount) ({is}|work*|都|也|已经?|好|正常|起来|没问题|通)
  - ^(节点|网络|下载|备份|准备|权限|存储|挂载) (都|也|已经?|是)? (好|正常|没问题|通|恢复|成功|可以)
hints-solved:
  - (solved|resolved|fixed|sorted|worked|works|working|recovered|did the (trick|job)|did it|that was it|nailed it|spot on|all good|all set|all green|success*|went away|(is|are|'s|'re) (back (up|on)|up|gone|fine|healthy|happy|good|ok))
  - (back (up|online|to normal|in business)|(came|come|comes) (up|back)|(running|ready|up|fine|good|healthy|stable) (now|again|since|for)|now (running|ready|up|loads?)|can (now)? log ?in|logged in|loads (now|again|fine)|2/2|3/3|all (running|ready)|{close-it})
  - (no (more|longer)|(stopped|not) (crashing|restarting|failing)|you were right|got it (going|running|up)|figured it out)
  - (解决|搞定|好了|好啦|可以了|行了|成了|通了|正常了|恢复|起来了|ok了|ok啦|成功|没问题了|没事了|管用|有效|好使了|结帖|结贴|能 * 了|可以 (登|访问|用|打开|进) * 了|running 了|进去了|登上了?|修好|修复|一切正常|都正常|活了|稳了)
  - (不再|(不|没再?|没有再?) (报错|重启) 了|没再)
  - (妥了|完事|齐活|已经? (ok|正常|好|可以|启动|运行|起|能|处理)|正常 (运行|启动|工作|登录|访问|使用)|(现在|目前) * (正常|可以|能用|running|没问题)|没有? (问题|毛病)$|立竿见影|可以的$|起作用|生效了|全绿)
  - (cleared (it)? up|back on track|no (further|other)? (issues|problems|errors)|(running|behaving) (fine|well|normally|smoothly|happily)|green|stable|healthy|is history|that's done it|does the trick|bingo|was the (culprit|fix|answer|problem|issue|cause)|sorted itself)
  - (fully back|(totally|completely|long) gone|(is|are) (all)? (ready|running|online)$|logging in|nothing (left|more|else) to|(not|n't|never) * (a single|any|another) (crash|failure|error|restart)|without (a|any) (crash*|errors?|failures?|restarts?)|good as new|alive|purring|sorted out)
  - (all is well|(cured|cures|resolves|fixes|solves|healed|unblocked|succeed*|vanished|disappear*|cleared|survived|booted|went through$|in sync|in business|we're live|usable|solid|serving|flowing|behaving)|(errors?|crashes|alerts?|timeouts?) (have|has|are)? (stopped|ended|over)|got rid of|all it (took|needed)|feel free to close|^closing|crisis over)
  - (消失|没有了|好使|解決|修好|排除|回来了|复活|稳定|消停|变绿|绿了|全过|通过|就绪了|连上|打得开|进得去|在线$|告成|完结|终结|搞掂|没毛病)
  - ((console|login|ui) (loads|opens)|all (the|three)? ({pods})? (running|up|ready))
  - ({named} {is} back$)
against-solved:
  - (but|however|though|although|except|only|yet|still|almost|mostly|partly|partially|for now|so far|for (a|the) (while|moment|bit)|temporar*|sometimes|until|at first|briefly|each time|every time|usually)
  - (if|unless|should|would|will|'ll|might|maybe|hope*|think|guess|seems?|looks like|apparently|supposed|said|says|told|claims?|thought|wish|not sure|nothing|none|neither|hardly|let me|^it resolved|didn'?t|hasn'?t)
  - (staging|test (cluster|env*)|dev|locally|laptop|(other|another|old) (cluster|env*|machine|one)|elsewhere|by hand|manual*|ping*|nslookup|yesterday|last (time|week|month|year)|used to|before|earlier|originally)
  - (first|second|next|one of|on (one|two)|on (node|worker|master)*|step|ssh|vpn|kubeconfig|my (post|access)|the (post|link|upload|paste|title|formatting|screenshot)|attachment)
  - (但|不过|可是|然而|只是|只有|只能|除了|还是|还有|还在|还没|仍|依然|又|暂时|临时|一会|偶尔|有时|每次|部分|基本|差不多|一半|没 (解决|好|搞定)|未解决|不 (行|可以|正常))
  - (如果|要是|假如|的话|应该|好像|似乎|貌似|可能|也许|估计|大概|希望|以为|据说|听说|他说|说是|等|才能|怎么|观察|看看|试试|再说|准备|打算|只要|一下就|别人|一般|通常)
  - (手动|ping|nslookup|测试环境|测试集群|开发环境|本地|另一|别的|其他 (集群|环境)|昨天|上次|以前|之前是|本来|第一|第二|下一|其中|(这|那) 条命令|帖子里|错别字|标题|格式|截图|附件|链接|跳板机|堡垒机|账号)
  - ((restarted|rebooted|recreated) * it ({is})? (running|up|ready|came))
  - (can'?t|cannot|won'?t|doesn'?t|isn'?t|aren'?t|not (yet|all|quite|really|fully)|wait*|need to|needs|going to|about to|remain*|the rest|i mean|kidding|just not|apart from|other than|then again|again after|on paper)
  - (he|she|his|her|their|theirs|colleague's|friend|someone|somebody|thread|blog|docs?|guide|tutorial|video|demo|expected|want|goal|imagine|dream*|whenever|when|once the|as soon as|as long as|minikube|kind|sandbox|lab|home|at one point|for (ten|five|a few|*0|*5) (min*|sec*))
  - (不了|不上|不开|不进|不去|无法|没法|不能|还要|还得|还差|还剩|剩下|就差|正在|接下来|待会|稍后|明天|我是说|我说的是|指的是|就是 (ready|还|有|不)|1/2|0/1|0/2|看着|看起来|表面|显示|名义)
  - (他|她|人家|朋友|楼上|隔壁|帖子说|文档|教程|博客|视频|那套|那边|那个集群|旧集群|老集群|虚拟机里|笔记本|想要|期望|目标|一开始|当时|刚开始|前天|上周|去年|几分钟|就能|就会|就该)
  - (sudo|-n|flags?|backslash|quotes?|syntax|(updated|upgraded|installed|reinstalled) (kubectl|helm)|(yum|apt|package) (mirror|repo*|source)|download*|bastion|jump|power|account|(server|service|machine|vm) was (off|down)|redis off|bypass*)
  - (源|引号|语法|下载|来电|停电|服务重启了|审批|明白了|懂了|知道了|也就是说|放弃|不弄了)

# What was done, or what the fault turned out to be.
remedy:
  - ^(i|we|our admin|the admin)? (have|'ve|had|just|also|then|finally|simply)? (just)? ({did}|(had|needed) to|ended up|forgot)
  - ^(after|by|once) ({doing}|(i|we) {did}|(a|the) (restart|reboot|reinstall|upgrade))
  - ^(i|we)? (after)? {following}
  - "{cause-found}"
  - ^{zh-following}
  - "{zh-doing} (了|完|上|过|掉|成|为|到|一下|下|之?后|以后)"
  - ^(重启|重装|重建|升级|回滚|重新)
did:
  - (installed|reinstalled|restarted|rebooted|applied|reapplied|created|recreated|redeployed|added|removed|deleted|changed|set|updated|upgraded|downgraded)
  - (disabled|enabled|stopped|opened|switched|moved|replaced|raised|increased|lowered|patched|edited|corrected|rolled|turned|flushed|cleared|cleaned|freed|scaled|bumped|restored|fixed (the|our|a))
doing:
  - (installing|reinstalling|restarting|rebooting|applying|creating|recreating|redeploying|adding|removing|deleting|changing|setting|updating|upgrading|downgrading)
  - (disabling|enabling|stopping|opening|switching|moving|replacing|raising|increasing|patching|editing|correcting|rolling|turning|flushing|clearing|freeing|scaling|fixing)
# The bot's advice was taken.
following:
  - (did|done|tried|ran|followed|following|applied|applying|doing|running) (all|exactly)? (it|that|this|those|everything|(as|what) you (said|suggested)|(the|your|those|these) (steps|fix|commands|advice|suggestions?|instructions))
zh-following:
  - (我|我们)? (已经?)? (按照?|照着?|根据|参考|用) (你|您|上面|楼上|这个)? (的)? (说的|给的|提示|步骤|建议|回复|方法|命令)? (做|操作|执行|处理|改|弄|试)? (了|完)? (一下|一遍)? (之?后|以后)?
  - (我|我们)? (都|已经?)? (试|执行|操作|做) (了|过|完) (了|一下|之?后)?
zh-doing:
  - (^(我|我们)? (最后|后来|刚才?|已经?)?|(把|给|在|按|照|每个|每台|所有|三个|三台) *|节点 (上|都)?|^*-*) (都|也|重新)? {zh-did}
zh-did:
  - (装|安装|补装|重启|重装|重建|改|修改|换|更换|删|删除|关|关闭|停|放开|放行|开放|加|添加|升级|降级|回滚|清|清理|调|调整|配|配置|扩容|部署|修复|更新|禁用)
# Wider than `remedy`: these clauses are kept as the asker's account of the fix.
hints-remedy:
  - ({remedy}|{did}|{doing}|{zh-did}|ended up|instead|dropped|dropping|chown|chmod|ours was|had (the|a)? wrong|root cause|stale|typo|misconfig*|原因|根因|不对|的事|没用)
cause-found:
  - ^(it|that|the (problem|issue|cause|culprit|reason|fix)|root cause) (really|indeed)? (was|turned out)
  - (turns? out|turned out|(was|were) (indeed|really)? (missing|the (problem|issue|cause|culprit)|blocking|wrong|misconfigured|full|off)|you were right|you('re| are) right|spot on)
  - ^(原来|原因|根因|最后发现|后来发现|发现是|是|就是|真的?是|还真是)
  - (导致的?|引起的|造成的|的问题$|的锅|的原因$|(没|忘了?|漏|少) (装|安装|关|开|配)|你说的对|说得对)
# A sign of health. It backs "solved" up, and does not say it alone.
health:
  - "{healthy} (and {healthy})?"
  - "{zh-nows} ({zh-it})? {zh-nows} (是|变成)? ({zh-well}|2/2|3/3) (了)?"
  - (不再?|没再|没有再?) (报错|重启) 了?
  - (哨兵|sentinels?) ({is})? {zh-nows} ({well}|{zh-well}) (了)?
healthy:
  - "{it} ({is})? (all|now)? ({well}|2/2|3/3|came up|started) (and {well})? (now|again|too|as well)?"
  - (no more (errors|restarts|crashes)|(i|we)? can log ?in (to the console)? (now|again)?)

says-still-failing:
  - ({remedy} (*)? and)? {unchanged}
  - "{unchanged} (after|even after|even with|with|despite|on) *"
  - "* (之?后|以后|了|完|过) {zh-unchanged}"
unchanged:
  - ({it}|{problem}|i|we|the pod|redis-ha-server (-0)?)? ({is}|am|'m)? still ({is})? (in|at|stuck in|stuck at|shows?|showing)? ({symptom}|{same}|happening|happens|persists|no (luck|good|joy|change)|{cannot} (log ?in|open|ready|up|fixed|solved)) (here|for me|as before|the same way)?
  - (i|we)? (am|'m|are|'re)? (still)? (get|getting|got|see|seeing|have|having) (exactly)? {same}
  - ({it}|{problem})? ({is})? (exactly)? {same}
  - (it|that|this|(the|your|that) (fix|suggestion)|they)? (still)? (didn'?t|did not|doesn'?t|does not|hasn'?t|has not|isn'?t|is not|'s not|not) (work|worked|working|help|helped|fix it|fixed( it)?|solved?( it)?|resolved|change anything|make (a|any) difference) (either|for me|at all)?
  - (it|that|this)? (made|makes|has|had|there is|there's)? no (luck|change|difference|effect|joy|dice|improvement|good)
  - (nothing (has)? (changed|changes|helped|helps|works|worked)|{problem} (persists|remains)|(it|{problem}|the error) {is} still (there|here)|unsolved|unresolved)
  - "{zh-unchanged}"
  - (i|we)? (am|'m|are|'re)? (exactly|right)? (back)? (where (i|we) (started|began)|to square one|at square one)
  - (it)? (fails|crashes) (just|exactly)? (the same|as before) (way)?
same:
  - (the)? (exact|very)? same (error|errors|problem|issue|thing|result|message|status|state)? (as before|again)?
zh-unchanged:
  - (现在|目前|结果)? ({zh-it}|问题|报错|错误|情况|结果|现象)? (现在)? {zh-still} (是|在|一直|处于|显示)? ({symptom}|{zh-no-good}|一样|这样|那样|老样子|原样|存在|在|报? (一样|同样|相同|这个|那个|原来) 的? (错误?|报错|问题)|(登录|登陆|登|打|进) 不 (了|上|开|去)) (的|了)?
  - (问题|这个|这个?方法|这样)? (也|都|并|根本|完全)? {zh-no-good}
  - (问题|故障|报错|错误|情况) (依旧|依然|照旧|如故|一样|一模一样|(一点|完全|一个字)? (都|也)? 没变)
  - (一样|同样) 的 (错误?|报错|问题)
zh-still:
  - (还是|還是|还|仍然|仍旧|仍|依然|依旧|照样)
zh-no-good:
  - (不行|不好使|不管用|不起作用|(没有?|木有) (啥|什么|任何)? (用|效果|作用|变化|改善)|无效|(没有?|未|没能) (解决|好|恢复)|老样子)
hints-still-failing:
  - "{unchanged}$"
  - (still|again|keeps?) * ({trouble}|{cannot}|same|nothing|no|restarting|init)
  - ({trouble}|{problem}) * (still|again|as before|as ever|persists?|remains?|is back|came back)
  - (didn'?t|did not|doesn'?t|does not|hasn'?t|has not|isn'?t|not|nothing|none of *|neither *) (seem to|really|been)? (work*|help*|fix*|solve*|resolve*|change*|better|do (it|anything|the trick))
  - (no (luck|change|difference|effect|joy|dice|improvement|better)|unchanged|same (error|problem|issue|thing|result|message)|identical|persists?|square one|spoke too soon|it {is} back$|worse)
  - ({zh-still}|又|一直) * ({trouble}|不了|不上|不来|不开|不去|不通|不对|错|一样|这样|那样|那个|同样|卡|无法)
  - (不行|不好使|不管用|不起作用|没有? (啥|什么|任何)? (用$|效果|作用|变化|改善|起色|区别)|无效|(没有?|未|没能) (完全|彻底)? (解决|好转?|恢复|搞定|修好)|老样子|依旧|照旧|一模一样|白搭|没变|更糟)
  - ((not|*n't|never|wont|cant|didnt|doesnt|isnt) (yet|quite|really|even|fully|actually|been|able to|get it|seem to)? ({well}|(come|coming|came) (up|back)|start*|recover*|log ?in|there yet))
  - ((zero|any|little|much) (effect|difference|change)|did nothing|does nothing|as before|(broke|broken|down|dead|happened|failed) again|^not$|continues? to|same (place|spot|story|old|state|status|behaviou?r|outcome)|to no avail|no go|(stays|remains|sits) (in|at|down|stuck|{bad-status}))
  - ((用|效果|变化) (都|也) 没|(跟|和|与) (之前|原来|以前|刚才) * 一样|搞不定|解决不了|无果|不太行|没救|没戏|没反应|没动静|没成功|不成|还在报|又来了|又出现|又坏|复发|一如既往|没起来|没有起来)
  - (^still|still (get|gets|getting|got|see|sees|seeing|says?|shows?|prints?|has the|have the|the|it)|(the|also|just|exactly|all) (the)? same|same (situation|as)|where (i|we) (started|began|were|was)|as (dead|broken|bad) as|(make|makes|made) (any|no)|no (closer|further|progress)|got nowhere|nothing (new|different|happen*))
  - (^(结果|可|但)? (还是|仍然|依然|依旧|照样)|(了|完|后) (还是|仍然|依然|依旧|照样)|原样|原地|白忙|白折腾|没区别|没两样|外甥打灯笼)
  - ((wasn'?t|not|isn'?t) enough|just sits|restart count|no further along)
  - (没 (有)? (卵|屁|鸟|毛|多大|任何|啥|什么) (用|改变|不同)|不顶用|不好用|不见好|不见效|白 (装|改|弄|搞|试)|^一样|还 (那|这)|纹丝不动|更严重|个寂寞)
  - ((has|have) (returned|resumed|come back|recurred)|recurred|relapsed|reopen|doing it again|still red|no (use|success|such luck|different|happier)|(isn'?t|not) any better|nothing's changed|(not|isn'?t|far from) (actually|really)? (fixed|solved|cured)|it (did|was|does) not$|not for me|anyway$|like before|already (tried|did)|budge|for nothing|too early)
  - (又 (开始|犯|复现|重启|满|红|报|炸|跪|坏|壞|回去)|重现|结果 (都)? (相同|一样)|毫无|没 (起作用|起效|成$|通|差|少|见好)|未能|不 (奏效|灵)|不见起色|一个样|也这样|还 (说|挂着)|其实没有|并没有$|没一 (个|条) (管用|见效))
against-still-failing:
  - ((haven'?t|have not|not|didn'?t|did not) (yet)? (tried|try|run|ran|applied|apply|done|had)|not yet|will|'ll|going to|about to|tomorrow|later|if|unless|before (i|we)|staging|(other|another) cluster|wait*)
  - (commands? (still)? (didn'?t|doesn'?t|did not|does not|fail*)|not found|no such|syntax|link|upload*)
  - ((还没|没有?|尚未) (来得及)? (试|执行|操作|装|改|做|跑)|来不及|明天|稍后|晚点|回头|待会|等|有空|准备|打算|如果|要是|的话|测试环境|另一个集群|找不到命令|链接|上传)
  - (bump*|顶一?下|再顶|自顶)

# One part is better, which is progress if another still fails.
says-better:
  - (the|that|this) (first|old|original|previous|mount*|dns|nfs|pull|image)? (error|message|problem|issue|failure) ({is}|has)? (now)? (gone|fixed|solved|went away|disappeared) (now)?
  - (that|this|it) (fixed|solved|cleared) the * (error|problem|issue)
  - "* (报错|错误|的问题|的错) {zh-nows} (没了|没有了|消失了|解决了|不报了|不见了)"
  - "{named-well}"
  - "{zh-named-well} 了"
hints-better:
  - (fixed|sorted|solved|cured|(got|gets|are|is) (past|over)|step forward|went away|(is|are) (up|ok|fine) now|bound|no more)
  - (绑定了|好了|(init|初始化|这关) 过了|通了|往前|搞定了)
  - (progress|further|better|got past|gets past|is gone|mounts|mounted|pulls|resolves|bound now|starts now|helped|came up|two of|one of|(is|are) running)
  - (没了|没有了|消失|不报|不见了|阶段过了|过去了|挂上了|挂载上了|能挂载|进展|进了一步|好一?点|好一?些|好多了)
# Something else has gone wrong.
hints-progress:
  - ((a bit|a little|slightly|somewhat|much|getting) (better|closer|further)|(some|partial|making) progress|half-? ?way|(partly|partially|half|mostly|almost) (work*|fixed|solved|there)|less often|improve*|intermittent*|on and off)
  - ((好|强) (了)? (一?点|一?些|不少|多了)|有 (点|些|所)? (好转|改善|进展)|时好时坏|(好|解决) 了一半|好了一 (会|阵))
  - ((new|different|another|other|next) (error|problem|issue|message|failure|one now)|(fails|failing|crashes) (differently|with something)|something else|(error|message|status) (has)? changed|now (it|i|we|the *)? (says|shows|gets?|complains|fails|crashes|{is} stuck))
  - ((新的?|别的|另一个|另外一?个|其他的?|不同的|不一样的) (报错|错误?|问题)|(报错|错误|状态) (变了|变成|不一样|换了)|换了个 (错|报错)|现在 (又|变成|报|卡在|提示)|变成了? {bad-status})
  - ((a|the) (new|second) (one|blocker|bug|issue|problem)|next (one|up|thing|hurdle)|(into|broke|uncovered) another|instead$|something new)
  - (换了?一?个 * 错|换成 * 错|又 (冒出|遇到|来一?个)|新 (坑|的来)|(报|错|内容) * (不一样|不同|别的)|这 (回|次) (说|报|是)|轮到|接着报|下一关|现在 (卡|停在))
against-progress: ["{against-still-failing}"]
# A clause that tells of a failure, unless it also has words of `no-trouble`.
trouble:
  - "{bad-status}"
  - ({cannot} ({function}|log ?in|open|reach)|not ready|fail*|crash*|down|dead|broken|stuck|hangs?|dies|errors?|denied|refused|timeouts?|times out|timing out|unreachable|unhealthy|500|502|503|504|(keeps?|is|are) restarting|restarts)
  - (报错|报 * 错|失败|异常|超时|挂了|挂掉|崩|卡在|卡住|无法|不正常|不可用|未就绪|(一直|不断|不停|反复|还) 在? 重启|(起|启动|连|连接|登|登录|登陆|打|进|用|访问|挂|挂载|拉|解析|写) 不 (了|上|来|起来|开|去|到|通|进|下来))
# The post tells how something turned out. Beside a `setback` that hints at "still failing", and else at "solved".
setback:
  - ({negation}|nothing|可惜|还|又)
outcome:
  - (^(i|we)? {did}|^{zh-following}|^(i|we)? (ran|tried|did|done|followed|waited|bounced|took|gave|pointed|left|marked|grew|relaxed|repaired|restart|reboot|change|install))
  - ((now|again|since|finally|at last|any ?more|phew)$|^(now|finally|after (that|this|the))|since (the|i|we|then)|right away|straight away|immediately|instantly)
  - (试了|试过|做了|弄完|跑了|等了|{zh-did} (了|完|上|过|掉|成|到|大|后|之后|以后)|终于|总算|这下|这回|立刻|立马|瞬间|马上就|再也)
no-trouble:
  - ((zero|0|no new|not one|not a single) (failed|failures?|errors?|restarts)|(has not|hasn'?t|have not|haven'?t) (crashed|failed|restarted)|(have|has) stopped|vanished|are over|any longer|fail ?over)
  - (再也?没|再未|不崩了|零报错|一 (次|个) * (都)? 没)
  - ^{cause-found}
  - (was|were|had been|no (more|longer|further)|no (errors?|restarts|crash*)|0 restarts|(a single|any|another) (crash|failure|failed|restart)|without|any ?more|gone|went away|disappeared|stopped (crashing|restarting|failing)|fixed|solved|resolved|(deleted|removed|restarted|deleting) the)
  - (之前|原来|原先|导致|引起|造成|不再|没再|没有再|(没有?|无|不) (任何)? (报错|异常|重启)|没了|没有了|消失|不见了|解决了|就好了|就正常了|就可以了)

says-wants-person:
  - (a|an)? {person} (help|support|needed)?
  - (i|we)? (really|just)? (want|need|would like|'d like|would prefer|'d prefer|'d rather|prefer) (to (talk|speak|chat) (to|with)|help from|(to)? have)? (a|an|some)? {person} (help|support|here|now|instead|(to)? {look})?
  - (can|could|may) (i|we) (please)? (get|have|(talk|speak|chat) (to|with)) (a|an)? {person} (here|instead|to {look}|{look})?
  - (can|could|would|will) (a|an|some|any|one of the)? {person} (please)? {look}
  - (can you|could you)? (please)? (get|call|ping|fetch|bring in|give|find|let) (me|us)? (a|an|the|one of the)? {person} (here|in|involved|(to)? {look})?
  - (can you|could you)? (please)? (escalate|hand|pass|transfer|connect|forward|put) (this|it|me|us)? (over|on|through)? (to|with) (a|an|the)? {person}
  - (escalate (this|it)?|(let me)? (talk|speak) (to|with) (a|an)? {person}|is there (a|an|any) {person} (here|around|available|who can {look}|i can (talk|speak) (to|with))?)
  - ((我|我们) (想|要|想要|需要|希望)|(我|我们)? (能不能|能否|可以|可不可以|能|还是|直接|想|求))? (帮我|给我|帮忙)? (转|轉|转接|转给|找|叫|请|让|来|换|呼叫|联系|召唤|有没有|有)? (一?个|一?位|一?下)? {zh-person} (来|能|可以|过来)? (帮忙|帮我|协助)? (看看|看一?下|看一眼|处理一?下?|回复一?下?|介入一?下?|支持一?下?|排查一?下?|解答|帮助|服务|在)? (这个问题)? (吗|吧|么|呢)?
person:
  - (real|actual|live)? (humans?|human being|moderators?|mods?|maintainers?|staff (member)?|support engineer)
  - (real|actual|live) (person|people|engineer|agent)
  - (person|someone (real|human)|(someone|somebody) from (the|your) (team|staff|project))
zh-person:
  - (人工客服|人工|真人|活人|版主|论坛管理员|维护者|维护人员|官方人员|官方的人|官方|工作人员|社区的人|技术支持)
look:
  - (take a look|have a look|look|help|check|step in|take over|review|jump in|weigh in) (at|into|with|on)? (me|us|this|it)? (out|instead)?
hints-wants-person:
  - (humans?|(real|actual|live|a) (person|people)|moderators?|mods?|maintainers?|escalat*|not a (bot|robot|machine)|(talk|speak) (to|with) (someone|somebody)|(ping|ask|contact|reach|loop in|one of) (an|the)? (actual)? (admin|team|support)$|staff member|expert|(someone|somebody|anyone) (from|on) (the|your)|(someone|somebody) who|(rather|prefer|instead|not) * (bot|automat*|canned)|(an|a real) (engineer|expert)|devs?|developers?)
  - ({zh-person}|来个人|找个人|让人来|(找|请) (个)? (工程师|专家)|(不要|不想|不是|别用) * (机器人|自动回复)|亲自|远程 (帮|看|协助)|(请|麻烦|让|求|^) (管理员|开发|专家|工程师) * (看|帮))
  - ((can|could|would) (someone|somebody) *|(need|want) (someone|somebody) (to|who)|(call|screen ?share|remote session) with|paid support|commercial support)
  - ((能不能|能否|可以|有没有|麻烦|请|求|哪位) * (人|大佬|高手|同学|老师) * (看|帮|协助|指导)|付费|商业支持|加个?微信)
against-wants-person:
  - ((no need|don'?t need|do not need|don'?t want|do not want) (for)? (a|an)? {person}|if|unless|otherwise|later|(our|my) {person}|are you)
  - ((不用|不需要|不必|无需|别|不要) (转|找|叫)? {zh-person}|如果|要是|的话|不行再|你是|(要|需) 人工 (处理|干预|介入|操作) 吗)

says-stop:
  - (stop|mute|unsubscribe|shut up|go away|be quiet|leave (me|us|this (thread|topic)) alone|stop it)
  - (can you|could you)? (please)? (stop|quit) (replying|responding|posting|answering|commenting|spamming|the (replies|spam)) (to)? (me|here|(in|on)? this (thread|topic))?
  - (do not|don'?t) (reply|respond|post|answer) (to me|here)? (again|any ?more)?
  - (no more|enough|i don'?t want (any)? (more)?) (bot|automatic|automated)? (replies|answers|messages)
  - (你)? (别|不要|不用|不必) (再)? (自动)? (回复?|回帖|说话?|发|刷屏|吵) (我)? (了|啦)? (吧|好吗|行吗)?
  - (闭嘴|停止|停|停止 (自动)? 回复|关闭自动回复|安静|退订) (吧)?
  - ((disable|turn off|stop) (the|these|your)? (auto|automatic|automated|bot) (replies|answers|replying) (for|in|on)? (this (topic|thread))?|mute yourself|(buzz|back) off|get lost)
  - ((关掉|停掉) 自动回复|别 (再)? (烦|打扰) 我了?|住口|走开)
hints-stop:
  - ((stop|quit) (replying|responding|posting|spamming)|shut up|go away|(别|不要|不用) 再? (自动)? 回 (复|了)|闭嘴|刷屏)
# What may stand beside a request to stop.
beside-stop:
  - ((you are|you're|this is|that's)? (not helping|not helpful|useless|annoying|spam)|enough|(i|we) ('ll|will|can) (handle|take|sort|figure) (it|this) *)
  - (太?烦 (死)? 了?|没用|够了|我们? 自己 (来|看|查|处理|解决|搞) *)

says-cannot-run:
  - (i|we)? (can'?t|cannot|can not|(am|'m|are|'re) (not able|unable|not allowed) to) (run|execute|use) (kubectl|that|this|it|those|these|them|any|the)? (kubectl)? (commands?)? (here|myself|at all)?
  - (i|we) (don'?t have|do not have|have no|lack) (any|the)? (kubectl|ssh|shell|root|cluster|node|admin)? (access|permissions?|rights) (to (the|that|this|our) (cluster|nodes?|servers?|machines?)|to (run|do) *|at all)?
  - (我|我们) (这边|这里)? (没有?|无) (集群|节点|服务器|kubectl|root|ssh)? (的)? (操作|访问|执行|登录)? 权限 (执行*|登录*|操作*)?
  - (我|我们) (这边|这里)? (执行不了|没法执行|无法执行|不能执行|跑不了|用不了) (这些|这个)? (命令|kubectl)?
beside-cannot-run:
  - ((i|we) only have (access to)? the (console|ui|web console)|it {is} a managed cluster|(我|我们)? 只 (有|能用|能看) (控制台|页面|界面) (权限)?)
hints-cannot-run:
  - ((i|we) * (can'?t|cannot|not allowed to|unable to) (run|execute|ssh)|(i|we) * (don'?t have|do not have|have no) * (access|permissions?|kubectl))
  - (我 * (没有?|无) * 权限|执行不了|没法执行|(登不上|登不了|上不了|碰不到) (节点|服务器|机器))
against-cannot-run:
  - (now|moment|today|tonight|tomorrow|later|yet|until|currently|will|'ll|ask*|monday|weekend|says?|logs?|if)
  - (现在|暂时|目前|今天|明天|稍后|晚点|回头|等|周一|申请|同事|运维|管理员|提示|日志|如果)

says-wrong-paste:
  - (i|we)? (pasted|posted|sent|copied|attached)? (the)? wrong (log|logs|output|paste|cluster|file|environment)
  - (that|this|the (output|log|paste) (above)?) (was|is|came) from (the wrong|a different|another) (cluster|environment)
  - (ignore|disregard) (that|my|the) (last|previous|earlier|above)? (paste|output)
  - (我)? (刚才|刚刚|上面|前面|之前)? (的|那个|那段)? (日志|输出)? (贴|发|粘|复制|拷) 错 (了)? (日志|集群|环境|输出|文件)? (了)?
  - (刚才|刚刚|上面|前面) (贴|发)? (的|那个|那段) (日志|输出)? 是 (另一个|另一套|别的|其他) * (集群|环境) 的 (日志|输出)?
  - (that was)? (the)? wrong (pod|pod's log|context|terminal|machine|server)
  - (搞|连|登|拿|传) 错 (了)? (集群|环境|机器|文件|附件) (了)?
hints-wrong-paste:
  - (wrong (logs?|output|paste|cluster)|(pasted|posted) * by mistake|(贴|发|粘|复制) 错)
  - (disregard|wrong (pod|context|terminal|machine|server|file|environment)|mixed up|(output|log|paste|that) (was|is|came) from (another|a different|staging)|作废|请忽略|不作数|(搞|弄) 混|(连|登|拿|传|切) 错)
against-wrong-paste:
  - (version|版本|if|如果|maybe|可能)

says-disagrees:
  - (that|this|it) ({is} not|isn'?t|can'?t be) (it|the (cause|problem|issue|reason))
  - (your|the|that|this) diagnosis is (wrong|incorrect)
  - (wrong diagnosis|(you are|you're) (wrong|mistaken)|you ('ve|have)? got (it|that|this) wrong)
  - (肯定|根本)? 不是 (这个|这|那个) (原因|问题) (导致的)?
  - ((你的?)? (诊断|判断|分析)|你说) (得|的)? (不对|错了|有误)
hints-disagrees:
  - ((not|isn'?t) the (cause|problem|issue|reason)|(don'?t|do not) think (it|that|this)|i doubt|disagree|nothing to do with|already (installed|there|set))
  - (不是 * (原因|问题)|(跟|和|与) * (没关系|无关)|误判|不太?对吧|(本来|早) 就 (装|有))
against-disagrees:
  - (if|maybe|think|guess|如果|可能|应该|好像|感觉|吧)

says-yes:
  - (yes|yeah|yep|yup|y|correct|right|exactly|that's right|(yes)? (it is|it did|it does|i did|i have))
  - (是|是的|对|对的|没错|是啊|对啊|是滴)
says-no:
  - (no|nope|nah|n|not yet|not really|(no)? (it isn'?t|it is not|it's not|i haven'?t|i didn'?t))
  - (不|不是|不是的|没|没有|否|还没|还没有|还没呢|没呢|并没有)

# A post of nothing but these and politeness gets no reply, and no moderator sees it.
says-nudge:
  - (bump|bumping (this)?|up|ping|+1|following|subscribed|anyone|anybody|hello|help|any (updates?|news|ideas?|thoughts|progress) (on this|here|yet)?|(is)? (anyone|anybody) (there|here|around))
  - (i|we)? (am|'m|are|'re)? (still)? waiting (for (a|an) (reply|answer))?
  - (will do|on it|makes sense|sounds good|i see|good to know|one (moment|sec|second|minute)|hold on|stand by|give me a (moment|minute|sec|few minutes)|fingers crossed|good (morning|night|evening))
  - ((i|we)? ('ll|will|(am|'m|are|'re)? going to|gonna)|let me) {try} ({soon})? (and {try})? ({soon})?
  - (i|we)? (am|'m|are|'re)? (trying|checking|testing|running|looking into|{doing}) (it|that|this|them)? (out)? (now|right now)?
  - (顶|顶一?下|顶顶|顶起|顶上去|自顶|帮顶|再顶|up|mark|马克|关注|蹲|蹲一个|同问|在线等|坐等|急|挺急的|很急|求助|求解|求帮助|等回复|等待回复|别沉|不要沉|好|行|稍等一?下?|马上|有道理)
  - (有人|有大佬|在|还在|有人在|有进展|有消息|有更新) (吗|么|没|嘛)
  - (我|我们)? (先|这就|马上|现在|去|来|再|正在|{zh-soon})? (先|去|再|就)? (按你说的|照着|按这个)? {zh-try}
try:
  - (try|test|check|do|run|look into|look at|have a look|take a look|give (it|that|this) a (try|go|shot)) (it|that|this|them|those|these)? (out)?
  - (report back|get back to you|let you know (how it goes)?|update (you|here)|keep you posted|(post|send|paste) the (results?|output|logs?))
soon:
  - (now|soon|later|shortly|today|later today|tonight|tomorrow (morning)?|in a (bit|moment|minute)|on monday|next week|this (afternoon|evening)|after lunch)
zh-try:
  - (试试看?|试一?下|试一试|尝试一?下?|看看|看一?下|查一?下|查查|研究一?下|操作一?下|执行一?下|跑一?下|排查一?下|试) (先|再说)?
  - (试一?下|试试|有结果|有消息|有问题|试完|弄完)? (了)? (再|就)? (来)? (反馈|回复|汇报|更新|同步) (结果|一下)?
zh-soon:
  - (稍后|晚点|晚上|明天|明早|下午|回头|待会儿?|一会儿?|等会儿?|等下|周一|下周|下班后|有空)
# A call for attention is no question about the fix. It may be meant for a person, so a moderator sees it.
hints-nudge:
  - ((anyone|anybody|someone|somebody) * (help|look*|there|around|here|ideas?|seen)|any (updates?|news|progress|word|chance of|response|repl*|help|one)|still (waiting|around|with me|relevant|interested)|^still there|are you there|you there)
  - ((有没有|有|还有|哪位|求) (人|大佬|大神|朋友)|没人|有 (没有)? (进展|消息|更新|回复)|帮忙看|帮我看|还在吗|在不在)
  - (any (luck|thoughts|ideas?|suggestions?|takers)|anybody home|forum (alive|dead)|still (here|hoping|no (reply|answer|response))|reminder|checking in|following up)
  - ((bump|ping) again|^(i|we)? (will|'ll|am going to|'m going to) (try|report|check|test|see|let|get back|give|do|run|look|post)|^let (me|us) (try|see|check|test))
  - (有 (知道|遇到|懂) 的|怎么样了|在吗|求回复|还在等|催一下|我 (先|去|再|来)? (看看|试试|试一下)|不行 (的话)? (我)? 再|了 (再|就)? (告诉|反馈|回复|通知|跟你说))
  - (^(updates?|news|status|eta|thoughts|ideas|anything|someone|nobody)$|(an|any|some|the|a) (further|new)? (eta|answer|update|status|movement|development|headway|feedback)|anything new|this (thread|topic)|my last (message|post)|keep waiting|where are we|(anyone|anybody) * (read|working))
  - (有 (啥|什么)? (新)? (消息|下文|回音|思路|后续|眉目|发现|结论|反馈|说法|动静|结果|答复)|什么进度|看到我的|等多久|人呢|^在$|(好|解决|修好|起来) (了|以后) (我)? (再)? 来)
