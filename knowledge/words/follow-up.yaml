# yaml-language-server: $schema=../schemas/words.json
# What a post in a running case says. Each meaning has up to three lists:
#   says-…     a whole clause that can mean nothing else. It can change the case.
#   hints-…    words anywhere in a clause. The bot then only asks, or tells a moderator.
#   against-…  words anywhere in the post that make a `says-…` clause a mere hint.

# Politeness at either end of a clause is passed over.
opening-words:
  - ^({thanks}|{addressee}|hi|hello|hey|ok|okay|k|alright|well|so|and|oh|ah|aha|hm|hmm|ugh|wow|yay|sorry|oops|please|pls|just|also|btw)
  - ^(great|perfect|awesome|excellent|brilliant|nice|cool|amazing|wonderful|update|edit|good news|bad news|unfortunately|sadly|finally|confirmed|indeed)
  - ^((one|a)? (more|quick|last|stupid|dumb|silly)? question|i can confirm (that)?|can confirm|i confirm|fyi|actually|honestly|got it|understood|noted|sure|my bad)
  - ^(你好|您好|好的|好嘞|好滴|好吧|嗯|哦|噢|啊|唉|哎|额|呃|哈|那么?|请问一?下?|请教一?下|想?问一?下|再问一?下|请|麻烦你?|抱歉|不好意思|对不起|另外|还有个问题|顺便)
  - ^(太好了|太棒了|太强了|厉害了?|牛啊|牛逼|牛|完美|给力|赞|666|nb|更新一?下?|反馈一?下|果然|确实|终于|收到了?|明白了?|了解了?|知道了|懂了|学到了|学习了)
closing-words:
  - ({thanks}|{addressee}|please|pls|though|unfortunately|sadly|lol|啊|呀|哈|哦|噢|喔|嘞|呗|哇)$
thanks:
  - (many|big|huge)? (thanks?|thank you|thank u|thx|tks|ty|cheers|3q) (a lot|so much|very much|a million|a ton|a bunch|again|anyway|in advance)? (for {help-given})?
  - ((much|really|greatly)? appreciated|i? (really)? appreciate (it|that|{help-given})|you saved (my day|me|us)|(you are|you're)? a? life-? ?saver|(good|nice|great) (bot|job|work|catch))
  - (非常|十分|万分|太|再次|先)? (谢谢|感谢|多谢|谢了|谢啦|感激不尽|辛苦|感恩) (你|您)? (们)? (的)? (耐心|及时|详细)? (帮助|帮忙|回复|解答|指点|指导|支持|分享|提醒|建议|分析)? (了|啦)?
  - (帮大忙了|帮了大忙了?|救了命了?)
help-given:
  - (all)? (the|your|this|that)? (quick|fast|detailed|prompt|clear)? (help|helping|reply|response|answer|pointers?|hints?|tips?|info|explanation|support|time|diagnosis|suggestions?|advice|looking (into (it|this))?)
addressee:
  - (bot|podmedic|guys|all of you|everyone|folks|mate|man|team|各位大佬|大佬们?|大神|各位|大家|机器人|老师|老哥|兄弟|楼上)

# The thing that was failing.
it:
  - (it|this|that|they|everything|things|all|both|it all|all of them|(the|my|our)? (whole)? (cluster|console|login|ui|dashboard|site|app|install|installation|kubesphere|argo ?cd|ks-apiserver))
  - (all|both)? (of)? (the|my|our)? (three|3)? (redis|redis-ha|redis-ha-server (-0)?|{pods}|redis {pods})
pods:
  - (pods?|members?|replicas?|containers?)
is:
  - (is|are|'s|'re|s|has been|have been)
zh-it:
  - (所有|全部|三个|3个|几个)? (的)? (redis|redis-ha|redis-ha-server (-0)?|pod|redis (的)? pod|容器|服务|集群|控制台|页面|登录|系统|kubesphere|ks-apiserver|一切|状态)
zh-now:
  - (现在|目前|已经?|终于|总算|这下|这次|这回|都|全都?|全部|也|就|立马|马上|果然|确实|完全|彻底|顺利|成功)
zh-nows:
  - ({zh-now})? ({zh-now})? ({zh-now})?
problem:
  - (the|this|that|my|our)? (problem|issue)

says-solved:
  - "{solved}"
  - "{remedy} * (and|then)? {solved-after}"
  - (*ing|that|this|your|the|a) * (fixed|solved|resolved|cured) (it|{problem}|everything) (for (me|us))?
  - (*ing|your|the) * did the (trick|job)
  - ({solved}) (after|by|with|since|once|thanks to) *
  - "{solved} and {solved}"
  - "* (之?后|以后|完|就) {zh-nows} {zh-solved-after}"
  - "* (解决|搞定) 的"
solved:
  - ({problem}|it|this|that|all|everything)? ({is}|was|got)? (now|all|finally|completely|fully)? (solved|resolved|fixed|sorted) (it|out|{problem})? (now)? (for (me|us))?
  - (i|we) (have|'ve)? (finally)? (solved|fixed|resolved|sorted) (it|this|{problem}) (now|myself|ourselves)?
  - (that|this|it|(your|the|that) (fix|suggestion|advice|solution)) (has)? (worked|works|did it|did the (trick|job)|(fixed|solved|resolved) (it|{problem}|everything)) (perfectly|great|like a charm)? (now)? (for (me|us))?
  - (worked|works) (perfectly|great|like a charm|for me|now|again)
  - (now)? ({it})? ({is})? (now|all|finally)? {well} (and {well})? (now|again|at last)
  - (now|everything|all|it all) ({it})? ({is})? (now|all|finally)? {well} (and {well})?
  - ({it}|we)? ({is})? (now|all)? (back (up|online|to normal|in business) (and running)?|up and running|recovered|(came|come) (back|back up)) (now|again)?
  - (now)? (i|we) can (now|finally) (log ?in|sign in) (to the (console|ui))? (now|again)?
  - (i|we)? (can|am able to) (log ?in|sign in) (to the (console|ui))? (now|again)
  - ({problem}) ({is}|has)? (gone|went away|disappeared) (now)?
  - (case closed|{close-it})
  - (这个|该|此|我的)? (问题|故障)? (我|我们)? (自己)? {zh-nows} (完美|圆满)? (解决|搞定|修复) (问题)? (了|啦)?
  - (问题|故障) {zh-nows} (没了|消失了|排除了?|处理好了)
  - "{zh-nows} ({zh-it})? {zh-nows} {zh-well} (了|啦)"
  - "{zh-nows} ({zh-it})? {zh-nows} (恢复正常|已恢复|恢复如初)"
  - (现在|目前) (一切|全部|都) 正常
  - (亲测)? (管用了|有效了?|奏效了|药到病除|结帖|结贴)
solved-after:
  - "{solved}"
  - "{it} ({is}|was|were)? (all)? ({well}|worked|came up|started) (right away|immediately|straight away)?"
zh-solved-after:
  - ({zh-it})? {zh-nows} ({zh-well}|解决|搞定) (了|啦)
well:
  - (works?|working|runs?|running|up|fine|good|ok|okay|healthy|ready|normal|green|back) (fine|well|normally|perfectly|properly|as expected)?
zh-well:
  - (好|可以|行|正常|恢复|恢复正常|ok|没问题|没事|起来|跑起来|running|正常 (运行|启动|工作|登录|访问|使用)|(能|可以) (正常)? (用|使用|登录|登陆|访问|打开|登录?上|进去?))
close-it:
  - (you can|feel free to)? (close|closing) (this|it|the (topic|thread|issue)|this (topic|thread|issue|one))
  - (this|it|this (topic|thread|issue)) can be closed
  - (you can)? mark(ing|ed)? (this|it)? (as)? (solved|resolved)
  - (帖子|此帖)? 可以 (结帖|结贴|关闭|关帖|关贴|关) 了?
hints-solved:
  - (solved|resolved|fixed|sorted|worked|works|working|recovered|did the (trick|job)|did it|that was it|nailed it|spot on|all good|all set|all green|success*|went away|(is|are|'s|'re) (back|up|gone|fine|healthy|happy|good|ok))
  - (back (up|online|to normal|in business)|(came|come|comes) (up|back)|(running|ready|up|fine|good|healthy|stable) (now|again|since|for)|now (running|ready|up|loads?)|can (now)? log ?in|logged in|loads (now|again|fine)|2/2|3/3|all (running|ready)|{close-it})
  - (no (more|longer)|(stopped|not) (crashing|restarting|failing)|you were right|got it (going|running|up)|figured it out)
  - (解决|搞定|好了|好啦|可以了|行了|成了|通了|正常了|恢复|起来了|ok了|ok啦|成功|没问题了|没事了|管用|有效|好使了|结帖|结贴|能 * 了|可以 (登|访问|用|打开|进) * 了|running 了|进去了|登上了?|修好|修复|一切正常|都正常|活了|稳了)
  - (不再|(不|没再?|没有再?) (报错|重启) 了|没再)
against-solved:
  - (but|however|though|although|except|only|yet|still|almost|mostly|partly|partially|for now|so far|for (a|the) (while|moment|bit)|temporar*|sometimes|until|at first|briefly|each time|every time|usually)
  - (if|unless|should|would|will|'ll|might|maybe|hope*|think|guess|seems?|looks like|apparently|supposed|said|says|told|claims?|thought|wish|not sure|nothing|none|neither|never|hardly)
  - (staging|test (cluster|env*)|dev|locally|laptop|(other|another|old) (cluster|env*|machine|one)|elsewhere|yesterday|last (time|week|month|year)|used to|before)
  - (first|second|next|one of|step|commands?|ssh|vpn|kubeconfig|my (post|access)|the (post|link|upload|paste|title|formatting|screenshot)|attachment)
  - (但|不过|可是|然而|只是|只有|只能|除了|还是|还有|还在|还没|仍|依然|又|暂时|临时|一会|偶尔|有时|每次|部分|基本|差不多|一半|没 (解决|好|搞定)|未解决|不 (行|可以|正常))
  - (如果|要是|假如|的话|应该|好像|似乎|貌似|可能|也许|估计|大概|希望|以为|据说|听说|他说|说是|等|才能|怎么|观察|看看|试试|再说|准备|打算)
  - (测试环境|测试集群|开发环境|本地|另一|别的|其他 (集群|环境)|昨天|上次|以前|之前是|本来|第一|第二|下一|其中|命令|帖子里|错别字|标题|格式|截图|附件|链接|跳板机|堡垒机|账号)

# What was done, or what the fault turned out to be.
remedy:
  - ^(i|we|our admin|the admin)? (have|'ve|had|just|also|then|finally|simply)? (just)? ({did}|(had|needed) to|ended up|forgot)
  - ^(after|by|once|following) (i|we|*ing|a|the|your)
  - "{cause-found}"
  - (按照?|照着?|根据|参考|用) (你|您|上面|楼上|这个|提示|步骤|建议|回复|说的|文档)
  - "{zh-did} (了|完|好|上|过|掉|成|为|到|一下|下|之?后|以后)"
  - ^(重启|重装|重建|升级|回滚|重新)
did:
  - ((re-?)?installed|(re-?)?started|rebooted|(re-?)?applied|(re-?)?created|(re-?)?deployed|(re-?)?ran|did|done|tried|followed|added|removed|deleted|changed|set|updated|upgraded|downgraded)
  - (disabled|enabled|stopped|opened|switched|moved|replaced|raised|increased|lowered|patched|edited|corrected|rolled|turned|flushed|cleared|cleaned|freed|scaled|bumped|restored|used|fixed the)
zh-did:
  - (装|安装|重启|重装|重建|执行|操作|跑|试|改|换|删|删除|关|关闭|停|开|放开|放行|加|添加|升级|降级|回滚|清|清理|调|调整|配|配置|扩容|部署|做|弄|修|更新|禁用)
cause-found:
  - ^(it|that|the (problem|issue|cause|culprit|reason|fix)|root cause) (really|indeed)? (was|turned out)
  - (turns? out|turned out|(was|were) (indeed|really)? (missing|the (problem|issue|cause|culprit)|blocking|wrong|misconfigured|full|off)|you were right|you('re| are) right|spot on)
  - ^(原来|原因|根因|最后发现|后来发现|发现是|是|就是|真的?是|还真是)
  - (导致的?|引起的|造成的|的问题$|的锅|的原因$|(没|忘了?|漏|少) (装|安装|关|开|配)|你说的对|说得对)
# A sign of health. It backs "solved" up, and does not say it alone.
health:
  - "{it} ({is})? (all|now)? ({well}|2/2|3/3|came up|started|loads?) (and {well})? (too|as well)?"
  - (no more (errors|restarts|crashes)|(i|we)? can log ?in (to the console)?)
  - "{zh-nows} ({zh-it})? {zh-nows} (是)? ({zh-well}|2/2|3/3) (了)?"
  - (不再?|没再|没有再?) (报错|重启) 了?

says-still-failing:
  - ({remedy} *)? (and)? {unchanged}
  - "{unchanged} (after|even after|even with|with|despite|on) *"
  - "* (之?后|以后|了|完|过) {zh-unchanged}"
unchanged:
  - ({it}|{problem}|i|we)? ({is}|am|'m)? still ({is})? (in|at|stuck in|stuck at|shows?|showing)? ({symptom}|{same}|there|here|happening|happens|persists|no (luck|good|joy|change)|{cannot} (log ?in|open|ready|up|fixed|solved)) (here|for me|as before|the same way)?
  - (i|we)? (am|'m|are|'re)? (still)? (get|getting|got|see|seeing|have|having) (exactly)? {same}
  - ({it}|{problem})? ({is})? (exactly)? {same}
  - (it|that|this|(the|your|that) (fix|suggestion)|they)? (still)? (didn'?t|did not|doesn'?t|does not|hasn'?t|has not|isn'?t|is not|'s not|not) (work|worked|working|help|helped|fix it|fixed( it)?|solved?( it)?|resolved|change anything|make (a|any) difference) (either|for me|at all)?
  - (it|that|this)? (made|makes|has|had|there is|there's)? no (luck|change|difference|effect|joy|dice|improvement|good)
  - (nothing (has)? (changed|changes|helped|helps|works|worked)|{problem} (persists|remains)|unsolved|unresolved)
  - "{zh-unchanged}"
same:
  - (the)? (exact|very)? same (error|errors|problem|issue|thing|result|message|status|state|here)? (as before|again)?
zh-unchanged:
  - (现在|目前|结果)? ({zh-it}|问题|报错|错误|情况|结果|现象)? (现在)? {zh-still} (是|在|一直|处于|显示)? ({symptom}|{zh-no-good}|一样|这样|那样|老样子|原样|存在|在|报? (一样|同样|相同|这个|那个|原来) 的? (错误?|报错|问题)|(登录|登陆|登|打|进) 不 (了|上|开|去)) (的|了)?
  - (问题|这个|这个?方法|这样)? (也|都|并|根本|完全)? {zh-no-good}
  - (问题|故障|报错|错误|情况) (依旧|依然|照旧|如故|一样|没变)
  - (一样|同样) 的 (错误?|报错|问题)
zh-still:
  - (还是|还|仍然|仍旧|仍|依然|依旧|照样)
zh-no-good:
  - (不行|不好使|不管用|不起作用|没有? (啥|什么|任何)? (用|效果|作用|变化|改善)|无效|(没有?|未|没能) (解决|好|恢复)|老样子)
hints-still-failing:
  - "{unchanged}$"
  - (still|again|keeps?|as before) * ({symptom}|{cannot}|errors?|same|nothing|no)
  - ({symptom}|errors?) * (still|again|as before|as ever|persists?|remains?|is back|came back)
  - (didn'?t|did not|doesn'?t|does not|hasn'?t|has not|isn'?t|not|nothing|none of *|neither *) (seem to|really|been)? (work*|help*|fix*|solve*|resolve*|change*|better|do (it|anything|the trick))
  - (no (luck|change|difference|effect|joy|dice|improvement|better)|unchanged|same (error|problem|issue|thing|result|message)|identical|persists?|square one|spoke too soon|it's back|worse)
  - ({zh-still}|又|一直) * ({symptom}|不|没|错|一样|这样|那样|那个|同样|卡|无法)
  - (不行|不好使|不管用|不起作用|没有? (啥|什么|任何)? (用$|效果|作用|变化|改善|起色|区别)|无效|(没有?|未|没能) (解决|好转?|恢复)|老样子|依旧|照旧|一模一样|白搭|没变|更糟)
against-still-failing:
  - ((haven'?t|have not|not|didn'?t|did not) (yet)? (tried|try|run|ran|applied|apply|done|had)|not yet|will|'ll|going to|about to|tomorrow|later|if|unless|before (i|we)|staging|(other|another) cluster|wait*)
  - (commands? (still)? (didn'?t|doesn'?t|did not|does not|fail*)|not found|no such|syntax|link|upload*)
  - ((还没|没有?|尚未) (来得及)? (试|执行|操作|装|改|做|跑)|来不及|明天|稍后|晚点|回头|待会|等|准备|打算|如果|要是|的话|测试环境|另一个集群|找不到命令|链接|上传)

# One part is better, which is progress if another still fails.
says-better:
  - (the|that|this) (first|old|original|previous|mount*|dns|nfs|pull|image)? (error|message|problem|issue|failure) ({is}|has)? (now)? (gone|fixed|solved|went away|disappeared) (now)?
  - (that|this|it) (fixed|solved|cleared) the * (error|problem|issue)
  - "* (报错|错误|的问题|的错) {zh-nows} (没了|没有了|消失了|解决了|不报了|不见了)"
  - "{health}"
  - "{solved}"
hints-better:
  - (progress|further|better|got past|gets past|is gone|mounts|mounted|pulls|resolves|bound now|starts now|helped|came up|two of|one of)
  - (没了|没有了|消失|不报|不见了|过了|过去了|挂上了|挂载上了|能挂载|进展|进了一步|好一?点|好一?些|好多了)
# Something else has gone wrong.
hints-progress:
  - ((new|different|another|other|next) (error|problem|issue|message|failure|one now)|(fails|failing|crashes) (differently|with something)|something else|(error|message|status) (has)? changed|now (it|i|we|the *)? (says|shows|gets?|complains|fails|crashes|{is} stuck))
  - ((新的?|别的|另一个|另外一?个|其他的?|不同的|不一样的) (报错|错误?|问题)|(报错|错误|状态) (变了|变成|不一样|换了)|换了个 (错|报错)|现在 (又|变成|报|卡在|提示)|变成了? {bad-status})
against-progress: ["{against-still-failing}"]
# A clause that tells of a failure, unless it also has words of `no-trouble`.
trouble:
  - ({symptom}|errors?|{cannot} (log ?in|open|load|reach)|50(0|2|3|4)|报错|(登录|登陆|登|打|进) 不 (了|上|开|去)|无法|不能 (登|访问))
no-trouble:
  - ^({cause-found}|{did})
  - (was|were|had been|no (more|longer)|no errors?|without|any ?more|gone|went away|disappeared|stopped (crashing|restarting|failing)|fixed|solved|resolved|after (a|the)? restart*|^restarting|^restart)
  - (之前|原来|原先|导致|引起|造成|不再|没再|没有?报错|不报错|不重启|没了|没有了|消失|解决了|就好了|就正常了|就可以了)

says-wants-person:
  - (a|an)? {person} (help|support|needed)?
  - (i|we)? (really|just)? (want|need|would like|'d like|would prefer|'d prefer|'d rather|prefer) (to (talk|speak|chat) (to|with)|help from)? (a|an|some)? {person} (help|support|here|now|instead|to {look})?
  - (can|could|may) (i|we) (please)? (get|have|(talk|speak|chat) (to|with)) (a|an)? {person} (here|instead|to {look}|{look})?
  - (can|could|would|will) (a|an|some|any|one of the)? {person} (please)? {look}
  - (can you|could you)? (please)? (get|call|ping|fetch|bring in|give|find|let) (me|us)? (a|an|the)? {person} (here|in|involved|(to)? {look})?
  - (can you|could you)? (please)? (escalate|hand|pass|transfer|connect|forward|put) (this|it|me|us)? (over|on|through)? (to|with) (a|an|the)? {person}
  - (escalate (this|it)?|(let me)? (talk|speak) (to|with) (a|an)? {person}|is there (a|an|any) {person} (here|around|available|who can {look}|i can (talk|speak) (to|with))?)
  - (我|我们)? (能不能|能否|可以|可不可以|能|还是|直接|想|要|想要|需要|希望|求)? (帮我|给我|帮忙)? (转|转接|转给|找|叫|请|让|来|换|呼叫|联系|召唤|有没有|有)? (一?个|一?位|一?下)? {zh-person} (来|能|可以|过来)? (帮忙|帮我|协助)? (看看|看一?下|看一眼|处理一?下?|回复一?下?|介入一?下?|支持一?下?|排查一?下?|解答|帮助|服务|在)? (这个问题)? (吗|吧|么|呢)?
person:
  - (real|actual|live)? (humans?|human being|moderators?|mods?|maintainers?|staff (member)?|support engineer)
  - (real|actual|live) (person|people|engineer|agent)
  - (person|someone (real|human)|(someone|somebody) from (the|your) (team|staff|project))
zh-person:
  - (人工客服|人工|真人|活人|版主|论坛管理员|维护者|维护人员|官方人员|官方的人|官方|工作人员|社区的人|技术支持)
look:
  - (take a look|have a look|look|help|check|step in|take over|review|jump in|weigh in) (at|into|with|on)? (me|us|this|it)? (out|instead)?
hints-wants-person:
  - (humans?|(real|actual|live|a) (person|people)|moderators?|mods?|maintainers?|escalat*|not a (bot|robot|machine)|(talk|speak) (to|with) (someone|somebody))
  - ({zh-person}|来个人|找个人|不要机器人|不想 * 机器人)
against-wants-person:
  - ((no need|don'?t need|do not need|don'?t want|do not want) (for)? (a|an)? {person}|if|unless|otherwise|later|(our|my) {person}|are you)
  - ((不用|不需要|不必|无需|别|不要) (转|找|叫)? {zh-person}|如果|要是|的话|不行再|你是)

says-stop:
  - (stop|mute|unsubscribe|shut up|go away|be quiet|leave (me|us|this (thread|topic)) alone|stop it)
  - (can you|could you)? (please)? (stop|quit) (replying|responding|posting|answering|commenting|spamming|the (replies|spam)) (to)? (me|here|(in|on)? this (thread|topic))?
  - (do not|don'?t) (reply|respond|post|answer) (to me|here)? (again|any ?more)?
  - (no more|enough|i don'?t want (any)? (more)?) (bot|automatic|automated)? (replies|answers|messages)
  - (你)? (别|不要|不用|不必) (再)? (自动)? (回复?|回帖|说话?|发|刷屏|吵) (我)? (了|啦)? (吧|好吗|行吗)?
  - (闭嘴|停止|停|停止 (自动)? 回复|关闭自动回复|安静|退订) (吧)?
hints-stop:
  - ((stop|quit) (replying|responding|posting|spamming)|shut up|go away|(别|不要|不用) 再? (自动)? 回 (复|了)|闭嘴|刷屏)
# What may stand beside a request to stop.
annoyed:
  - ((you are|you're|this is|that's)? (not helping|not helpful|useless|annoying|spam)|enough|(i|we) ('ll|will|can) (handle|take|sort|figure) (it|this) *)
  - (太?烦 (死)? 了?|没用|够了|我们? 自己 (来|看|查|处理|解决|搞) *)

says-cannot-run:
  - (i|we)? (can'?t|cannot|can not|(am|'m|are|'re) (not able|unable|not allowed) to) (run|execute|use) (kubectl|that|this|it|those|these|them|any|the)? (kubectl)? (commands?)? (here|myself|at all)?
  - (i|we)? (don'?t have|do not have|have no|lack|no) (any|the)? (kubectl|ssh|shell|root|cluster|node|admin)? (access|permissions?|rights) (to (the|that|this|our) (cluster|nodes?|servers?|machines?)|to (run|do) *|at all)?
  - (我|我们) (这边|这里)? (没有?|无) (集群|节点|服务器|kubectl|root|ssh)? (的)? (操作|访问|执行|登录)? 权限 (执行*|登录*|操作*)?
  - (我|我们) (这边|这里)? (执行不了|没法执行|无法执行|不能执行|跑不了|用不了) (这些|这个)? (命令|kubectl)?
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
  - (刚才|刚刚|上面|前面) (贴|发)? (的|那个|那段) (日志|输出)? 是 (另一个|另一套|别的|其他) (集群|环境) 的
hints-wrong-paste:
  - (wrong (logs?|output|paste|cluster)|(pasted|posted) * by mistake|(贴|发|粘|复制) 错)
against-wrong-paste:
  - (version|版本|if|如果|maybe|可能)

says-disagrees:
  - (that|this|it) ({is} not|isn'?t|can'?t be) (it|the (cause|problem|issue|reason))
  - (your|the|that|this) diagnosis is (wrong|incorrect)
  - (wrong diagnosis|(you are|you're) (wrong|mistaken))
  - (肯定|根本)? 不是 (这个|这|那个) (原因|问题) (导致的)?
  - (你的?)? (诊断|判断|分析|说) (得|的)? (不对|错了|有误)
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
  - (i|we)? (am|'m|are|'re)? (trying|checking|testing|running|looking into) (it|that|this|them)? (out)? (now|right now)?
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
  - (有结果|有消息|有问题|试完|弄完)? (了)? (再|就)? (来)? (反馈|回复|汇报|更新|同步) (结果|一下)?
zh-soon:
  - (稍后|晚点|晚上|明天|明早|下午|回头|待会儿?|一会儿?|等会儿?|等下|周一|下周|下班后|有空)
