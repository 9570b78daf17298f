# yaml-language-server: $schema=../schemas/phrases.json
# The first line of the post that `podmedic inspect` writes.

inspect-failing:
  en: "{subject} in namespace {namespace} is not ready. This is the output that I collected."
  zh: "命名空间 {namespace} 里的 {subject} 一直没有就绪，下面是收集到的输出。"
inspect-ready:
  en: This is the output that I collected in namespace {namespace}.
  zh: 下面是在命名空间 {namespace} 里收集到的输出。
