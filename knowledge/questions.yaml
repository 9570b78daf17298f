# yaml-language-server: $schema=./schemas/questions.json
# Questions whose answer is the same for every cause. A cause's own `questions` come first, and then the first that applies.

ignore-spare-member:
  asks: "{asks-ignore}"
  if: only-spare-pending
  en: >-
    For now you can: two members are ready, and that is enough to serve. But nothing is spare, and Redis stops taking
    writes if one of them fails too. Fix it before you rely on it for high availability.
  zh: 暂时可以不管：已有两个成员就绪，足够对外服务。但这样没有冗余，再坏一个 Redis 就写不进去了，需要高可用的话还是要处理。

ignore-outage:
  asks: "{asks-ignore}"
  if: server-down and not server-up
  en: Not if anything needs this Redis. None of the Redis pods in your output is ready.
  zh: 只要有应用依赖这个 Redis，就不能不管：从你贴的输出看，没有一个 Redis Pod 是就绪的。
