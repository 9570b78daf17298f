# yaml-language-server: $schema=../schemas/phrases.json
# The words of a first answer. {subject} is the name in subject.yaml.

confirmed: { en: "Diagnosis (confirmed): {title}.", zh: "诊断（已确认）：{title}。" }
likely: { en: "Diagnosis (likely): {title}.", zh: "诊断（很可能）：{title}。" }
also-confirmed: { en: "A second, separate fault (confirmed): {title}.", zh: "另有一个独立的问题（已确认）：{title}。" }
also-likely: { en: "A second, separate fault (likely): {title}.", zh: "另有一个独立的问题（很可能）：{title}。" }
open:
  en: "No diagnosis yet: the post does not show why {subject} is failing."
  zh: 暂时不能下结论：从帖子里还看不出 {subject} 故障的原因。

effects:
  en: "These follow from it and need no fix of their own: {effects}."
  zh: "由它引起的问题会随之消失：{effects}。"
dependants:
  en: The failure of {names} is only a symptom, and will clear once {subject} is back.
  zh: "{names} 异常只是连不上 {subject} 的结果，不必单独处理。"
evidence: { en: Evidence, zh: 依据 }
evidence-from-image: { en: "Evidence, as read from a screenshot", zh: 依据（从截图中识别） }
behind: { en: "A deeper cause may lie behind it: {causes}.", zh: "背后也可能另有原因：{causes}。" }
instead: { en: "The same lines also fit this: {causes}.", zh: "同样的现象也可能是：{causes}。" }
candidates:
  en: "Possible causes: {causes}."
  zh: 可能的原因：{causes}。
suspects: { en: "Most likely:", zh: 最可能的原因： }
and-next: { en: "{list}; {next}", zh: "{list}；{next}" }

please-run:
  { en: "**Please run the following, and paste the output as text**", zh: "**请执行以下命令，把输出以文本形式贴上来**" }
check-first: { en: "**Check first**, and paste the output", zh: "**请先确认**，并把输出贴上来" }
request: { en: "{title}: {shows}.", zh: "{title}：{shows}。" }
error-wanted:
  en: If an application or an installer showed you an error, paste that too.
  zh: 如果应用或安装程序有报错，也请一并贴上。
nothing-to-ask:
  en: The post already has everything that I would ask for, so this one needs a person.
  zh: 我想要的信息帖子里都有了，仍然判断不了，需要请人来看看。

fix: { en: "**Fix**", zh: "**处理**" }
fix-if: { en: "**Fix**, if {expected}", zh: "**处理**（如果{expected}）" }
fix-if-shown: { en: "**Fix**, if the output bears this out", zh: "**处理**（确认之后再做）" }
fix-if-fits: { en: "**Fix**, if this matches what you see", zh: "**处理**（如果与你的情况相符）" }
destroys: { en: "⚠️ **This can lose data.**", zh: "⚠️ **此操作可能丢失数据**。" }
target: { en: "This is for {pods}.", zh: "以下步骤针对{pods}。" }
target-in:
  { en: "This is for {pods}, in the namespace {namespace}.", zh: "以下步骤针对命名空间{namespace} 里的{pods}。" }
back-up-first: { en: Back the data up before you do this., zh: 操作前请先备份数据。 }
set-variable: { en: "First set {name} to {value}.", zh: "请先把 {name} 设为{value}。" }
set-another: { en: "Also set {name} to {value}.", zh: "再把 {name} 设为{value}。" }
instead-of: { en: "Instead of step {number}: {step}", zh: "第 {number} 步也可以换成：{step}" }
check: { en: "**Check**: {text}", zh: "**验证**：{text}" }
on-every-node: { en: On every node, zh: 在每个节点上执行 }
on-node: { en: On the pod's node, zh: 在 Pod 所在的节点上执行 }
on-named-node: { en: "On node {node}", zh: "在节点 {node} 上执行" }
other-ways: { en: Other ways, zh: 其他办法 }
if-still-failing: { en: If it still fails, zh: 如果仍未恢复 }
if-that-fails: { en: If that does not help either, zh: 如果还是不行 }
no-target:
  en: I will write out the commands once I know which pod fails and in which namespace, so that they touch nothing else.
  zh: 知道是哪个命名空间里的哪个 Pod 之后，我再给出具体命令，以免误改别的实例。
no-target-later:
  en: For the remaining steps I need the failing pod's name and its namespace, so that they touch nothing else.
  zh: 其余步骤需要知道故障 Pod 的名称和所在的命名空间，以免误改别的实例。
which-installation:
  en: Which {subject} do you mean? Your listing has {names}. Reply with its name, and I will write out the commands for it.
  zh: 出问题的是哪一套 {subject}？列表里有{names}。回复它的名称，我再给出针对它的命令。
withheld:
  en: Some steps can lose data, so I will give them once the cause is confirmed.
  zh: 有些步骤可能丢失数据，等原因确认后我再给出。

also-failing:
  en: Your listing shows another {subject} failing too ({pods}). This reply is not about that one; open a topic for it.
  zh: 列表里还有另一套 {subject} 也不正常（{pods}），本回复不涉及它，需要的话请另开一帖。
screenshot:
  en: I could not read anything useful from the screenshot. If it shows output, please paste that as text.
  zh: 我没能从截图里读出有用的内容。如果里面有命令输出或日志，请以文本形式贴出来。
sections-wanted:
  en: "Please also fill in this part of the template: {sections}."
  zh: "另外，模板里的{sections}还空着，请补上。"
section-name: { en: "“{heading}”", zh: "「{heading}」" }
versions-wanted:
  en: "The answer depends on this version, so please add it: {versions}."
  zh: "处理方法与版本有关，请补充：{versions}。"
version-by: { en: "{title} ({command})", zh: "{title}（{command}）" }
secret:
  en: ⚠️ Your post seems to hold a password or key. Please edit it out, and change it, since it has been public.
  zh: ⚠️ 帖子里似乎有密码或密钥。请编辑删除，并尽快更换，因为它已经公开过了。

automatic: { en: Automatic reply, zh: 自动回复 }
footer-diagnosed:
  en: Still failing? Paste the new output. You can also reply “solved”, “human”, or `@{bot} wrong`
  zh: 还不行就贴出新的输出；也可以回复“已解决”“转人工”或 `@{bot} 误判`
footer-open:
  en: Paste the output here and I will look again. You can also reply “solved” or “human”
  zh: 贴出输出后我会接着分析；也可以回复“已解决”或“转人工”
