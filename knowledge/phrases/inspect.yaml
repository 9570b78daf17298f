# yaml-language-server: $schema=../schemas/phrases.json
# The first line of the post that `podmedic inspect` writes.

inspect-failing:
  en: "{subject} in namespace {namespace} is not ready. This is the output that I collected."
  zh: "命名空间 {namespace} 里的 {subject} 一直没有就绪，下面是收集到的输出。"
inspect-ready:
  en: This is the output that I collected in namespace {namespace}.
  zh: 下面是在命名空间 {namespace} 里收集到的输出。
inspect-pod:
  en: This is about {pod}.
  zh: 这里问的是 {pod}。

# Before a diagnosis, after `inspect --context`.
inspect-context:
  en: "**The commands below act on kubectl's current context. First run {command}.**"
  zh: "**下面的命令作用于 kubectl 的当前上下文，请先执行 {command}。**"
