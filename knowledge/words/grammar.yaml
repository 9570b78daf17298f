# yaml-language-server: $schema=../schemas/words.json
# The words by which prose is cut into clauses, and a clause is known to ask, deny or guess.

conjunction:
  - (but|although|though|whereas|however|because|and then|except that)
  - (但是|但|可是|不过|然而|因为|所以)

# A clause that ends in a question mark is a question too.
question:
  - ^(how|why|what|which|where|who) (do|does|did|can|could|should|would|will|is|are|to)
  - (怎么办|如何|为什么|为啥|请问|呢$)
  - "{asks-whether}"
# "Why is it down?" says that it is, and "Is it down?" does not.
asks-whether:
  - ^(is|are|does|do|did|can|could|should|will|would|has|have) (it|i|we|you|this|that|there|anyone|the|my|a|an|<program>|<other>)
  - (吗|了没|了没有)$
  - (是不是|会不会|要不要|能不能|可不可以|有没有|是否)

# Earlier in the clause of a message or a fault: the poster only wonders about it.
guess:
  - (maybe|perhaps|possibly|probably|guess|suspect|wonder|i think|in case|whether|what happens|avoid|prevent|would|should)
  - (could (it|this|that|be)|is (it|this|that)|(it|this|that|which) might|might be|if (it|this|that|the|a|an|there|you|redis)|if$|will$)
  - (是不是|会不会|是否|怀疑|猜|可能|也许|估计|难道|莫非|感觉|如果|假如|万一|避免|防止)
# Just before a message or a fault: it did not occur.
denial:
  - (no|not|never|without|nor|neither|none of|nothing like|rules? out|ruled out|*n't) {seen} {seen} {seen} {seen}$
  - (没有?|不是|并非|未|无|不会|不再|排除了?) {seen} {seen} {seen}$
seen:
  - (an?|any|the|use|using|used|run|running|been|being|get|getting|got|see|seeing|seen|shows?|showing|find|have|had|in|even|ever)?
  - (longer|more|signs?|of|about|due|to|caused|by|or|logged|noticed|observed|enabled|installed|configured|reported|related)
  - (出现|使用|用|启用|开启?|装|配置?|发现|看到|报|被|发生|任何|过|再|是|有)
# Inside what a pattern's `*` skips, this turns the meaning round: "disk * full" is not in "the disk is not full".
negation: [no, not, never, "*n't", 不, 没, 未, 无]

# After a name, in its clause.
fine:
  - (is|are|looks?|seems?|runs?|works?|all) (all|still)? (fine|reachable|healthy|ok|okay|good|green|up|running|normal|well)
  - (is|are) (unrelated|not (mine|ours|it|the one))
  - (正常|没问题|没有问题|没受影响|是好的|不是我们?的|不用管)
not-fine: [(不|非|没|法|能) 正常]
in-passing:
  - ^((only|just)? as (an?|the|its|our|my)|for (caching|sessions)|做|作为|当)
another-pod:
  - (another|other|second|third|last|remaining) (ones?|members?|pods?|replicas?|instances?)
  - (另外?一?|第二|第三|第2|第3|其他|其余) (个|台|成员|副本|实例|节点|pod)
# In a sentence that names a pod: the output that follows is that pod's.
announces-output:
  - (:$|logs?|events?|output|describe|describes|described|errors?|status|日志|事件|报错|输出|如下|状态)
