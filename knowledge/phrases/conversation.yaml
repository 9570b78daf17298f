# yaml-language-server: $schema=../schemas/phrases.json
# The words of everything after a first answer. {subject} is the name in subject.yaml, and {bot} the bot's account.

# What people may write, between commas. The first word of a command is the one that `help` shows.
word-reanalyze: { en: "reanalyze, reanalyse, re-analyze, re-analyse", zh: 重新分析 }
word-explain: { en: explain, zh: 解释 }
word-wrong: { en: wrong, zh: 误判 }
word-mute: { en: mute, zh: 静音 }
word-unmute: { en: unmute, zh: 取消静音 }
word-publish: { en: publish, zh: 发布 }
word-help: { en: help, zh: 帮助 }
words-for-solved:
  en: solved, resolved, fixed, problem solved, issue resolved
  zh: 已解决，已经解决，已修复，问题已解决，已自行解决
# First words of evidence titles that lose their capital inside a sentence.
common-openers: { en: "The, A, An, Each, Recent", zh: "The, A, An" }

# Follow-ups.
now-confirmed: { en: "Now confirmed: {title}.", zh: "现在可以确认：{title}。" }
still-confirmed:
  en: "The new output does not change the diagnosis: {title}."
  zh: 看了新的输出，结论不变：{title}。
still-likely:
  en: "Still the likely cause, though the new output does not prove it: {title}."
  zh: 新的输出还不足以确认，最可能的原因仍是：{title}。
replaces: { en: "This replaces my earlier diagnosis ({causes}).", zh: "之前的判断（{causes}）不再成立，请以这次为准。" }
fix-now: { en: Go ahead with the fix that I gave above., zh: 可以按我上面给出的方法处理了。 }
fix-stands:
  en: The fix that I gave above is still the next step. If you have applied it, check that it reached every node and pod.
  zh: 下一步仍是按上面的方法处理。如果已经做过，请检查是否在所有相关的节点和 Pod 上都生效了。
still-open: { en: The cause is still open., zh: 原因仍不能确定。 }
open-again: { en: The new output no longer supports my diagnosis., zh: 新的输出不再支持之前的判断。 }
moved-on: { en: "Things have changed, so I need fresh output.", zh: 情况有了变化，需要看最新的输出。 }
outdated:
  en: "I have set aside what dates from before the change: {evidence}."
  zh: 以下输出已经过时，不再作为依据：{evidence}。
ruled-out: { en: "The output now speaks against this: {causes}.", zh: "新的输出不支持：{causes}。" }
nothing-in: { en: "I found nothing decisive in {evidence}.", zh: "从{evidence}里没有看出原因。" }
still-wanted:
  en: "Still needed (the commands are above): {evidence}."
  zh: 还需要：{evidence}（命令见上面的回复）。
footer-wrong: { en: "If I am wrong, reply `@{bot} wrong` and why", zh: "判断有误请回复 `@{bot} 误判`" }

# What could not be read.
only-screenshot:
  en: I cannot read screenshots. Please paste the output as text.
  zh: 我读不了截图，请把输出以文本形式贴出来。
command-failed: { en: "A command failed, so its output is missing:", zh: 有命令执行失败了，没有拿到它的输出： }
command-failed-advice:
  en: Please check the names in it, such as the pod and the namespace, and run it again.
  zh: 请按报错检查一下（比如 Pod 名称、命名空间是否正确），再执行一次。
file-unavailable: { en: "I could not download {names}.", zh: "附件 {names} 下载不了。" }
file-too-large: { en: "I could not read {names}: too large.", zh: "附件 {names} 太大，我读不了。" }
file-not-text: { en: "I could not read {names} as text.", zh: "附件 {names} 不是文本，我读不了。" }
file-too-many: { en: "There are too many files, so I left out {names}.", zh: "附件太多，{names} 我没有读。" }
paste-file: { en: Please paste the lines around the error as text., zh: 请把报错前后的内容直接贴出来。 }
file-cut: { en: "I read only the start and the end of {names}.", zh: "附件 {names} 很长，我只读了开头和结尾。" }
posts-skipped:
  en: Your posts hold more than I can read, so I read the first and the newest.
  zh: 你贴的内容超出了我能读的长度，我只读了第一帖和最近的几帖。

# Handing a case over.
summary-open:
  en: "I cannot find the cause, so this needs a person. For whoever helps:"
  zh: 我找不出原因，需要请人来看看。目前的情况如下：
summary-likely:
  en: "I cannot take this further. For whoever helps:"
  zh: 我只能判断到这一步，接下来需要请人来看看。目前的情况如下：
summary-moved-on:
  en: "This is my last reply here, so if it still fails, a person will have to look. For whoever helps:"
  zh: 这是我最后一次自动回复。如果仍有问题，需要请人来看看。目前的情况如下：
summary-earlier: { en: "Diagnosis before the change: {value}", zh: "此前的诊断：{value}" }
summary-setup: { en: "Versions: {value}", zh: "版本：{value}" }
summary-state: { en: "Symptom: {value}", zh: "现象：{value}" }
summary-read: { en: "Output so far: {value}", zh: "已有的输出：{value}" }
summary-candidates: { en: "Still possible: {value}", zh: "尚未排除：{value}" }
summary-dropped: { en: "No longer indicated: {value}", zh: "已不成立：{value}" }
summary-missing: { en: "Not seen yet: {value}", zh: "还没看到：{value}" }

# What becomes of an earlier reply.
superseded:
  en: "**Superseded.** Later output shows that this diagnosis no longer applies."
  zh: "**此诊断已过时**：从后来的输出看，它已不再适用。"
withdrawn:
  en: "I have withdrawn this diagnosis ({causes}), which was reported as wrong."
  zh: 这条诊断（{causes}）被指出有误，已撤回。
retracted:
  en: The post that this answered was changed or removed, so I have taken my reply down.
  zh: 原帖已修改或删除，这条自动回复不再适用，已撤下。
retracted-on-review:
  en: On a second look this reply does not apply, so I have taken it down.
  zh: 重新分析后发现这条自动回复并不适用，已撤下。

# Answers to commands.
intro:
  en: >-
    I am a bot that diagnoses {subject} failures on Kubernetes. I cannot answer other questions, but I do read output:
    paste the pod list and the failing pod's log as text. Reply `@{bot} wrong` if a diagnosis is wrong, or
    `@{bot} mute` to stop my replies.
  zh: >-
    我是诊断 Kubernetes 上 {subject} 故障的机器人，回答不了其他问题。把 Pod 列表和异常 Pod 的日志以文本形式贴出来，我会帮你分析。
    诊断有误请回复 `@{bot} 误判`；不想再收到回复，请发 `@{bot} 静音`。
unknown-command: { en: I do not know that command., zh: 我不认识这条命令。 }
help:
  en: "Write `@{bot}` and a command. It applies to the case that you reply to, or else to the opener's."
  zh: "用法：`@{bot}` 加命令。回复谁的帖子就针对谁的问题，否则针对楼主。"
help-reanalyze: { en: ": analyse it again with today's knowledge", zh: ：用最新的知识库再分析一次 }
help-explain: { en: ": show what I read, and why each cause won or lost", zh: ：列出读到的信息，以及各个原因的取舍理由 }
help-wrong:
  {
    en: ": withdraw the diagnosis; any words after it go to the maintainers",
    zh: ：撤回诊断，后面可以附上给维护者的说明,
  }
help-mute: { en: ": silence me in the whole topic", zh: ：让我在整个主题里不再主动回复 }
help-unmute: { en: ": let me speak again", zh: ：恢复回复 }
help-publish: { en: ": post my whispered answer in public", zh: ：把悄悄话里的回复公开发出 }
help-help: { en: ": show this list", zh: ：显示本列表 }
no-case: { en: There is no public post here for me to work on., zh: 这里没有可供分析的公开帖子，命令没有执行。 }

muted-topic:
  en: I will keep quiet in this topic until staff write `@{bot} unmute`.
  zh: 好的，我不再主动回复本主题。管理人员发 `@{bot} 取消静音` 即可恢复。
muted-case:
  en: I will not reply to your posts here until you write `@{bot} unmute`.
  zh: 好的，我不再回复你在本主题的帖子。发 `@{bot} 取消静音` 即可恢复。
unmuted-topic:
  { en: I will reply to new evidence in this topic again., zh: 已取消静音，本主题有新的输出时我会继续分析。 }
unmuted-case: { en: I will reply again when you post new output., zh: 已取消静音，你贴出新的输出后我会继续分析。 }
still-muted:
  en: Staff have muted me in this topic, and only they can undo that.
  zh: 本主题是管理人员设置的静音，只能由他们取消。

wrong-noted:
  en: Thank you. The diagnosis is withdrawn, and the maintainers will see your report.
  zh: 谢谢指正。诊断已撤回，反馈已记录给维护者。
wrong-no-diagnosis:
  en: Thank you. There is no diagnosis to withdraw, but the maintainers will see your report.
  zh: 谢谢。目前没有可撤回的诊断，反馈已记录给维护者。

published: { en: The answer is now posted in public., zh: 这条回复已经公开发布，提问者现在可以看到了。 }
published-before: { en: That answer has been published already., zh: 这条回复之前已经发布过，不再重复发布。 }
no-whisper: { en: This case has no whispered answer to publish., zh: 这个问题下没有可以发布的悄悄话回复。 }

rated-confirmed: { en: "{title} (confirmed)", zh: "{title}（已确认）" }
rated-likely: { en: "{title} (likely)", zh: "{title}（很可能）" }
rated-possible: { en: "{title} (possible)", zh: "{title}（有可能）" }
no-diagnosis: { en: cause still open, zh: 原因待定 }
review-posted: { en: "Re-analysed, and posted a reply.", zh: 已重新分析，并发了一条回复。 }
review-updated: { en: "Re-analysed, and updated my reply.", zh: 已重新分析，并更新了原回复。 }
review-result: { en: "Result: {now}.", zh: "结论：{now}。" }
review-same: { en: "The advice differs, but the result is the same: {now}.", zh: "建议有调整，结论不变：{now}。" }
review-change: { en: "Before: {was}. Now: {now}.", zh: "之前：{was}。现在：{now}。" }
review-unchanged: { en: "Re-analysed: nothing has changed.", zh: 已用最新的知识库重新分析，结果没有变化。 }
review-retracted:
  en: "Re-analysed: I no longer see {subject} failing here, so I have taken my reply down."
  zh: 已重新分析：现在看不出 {subject} 有故障，原回复已撤下。
review-no-failure:
  en: "Re-analysed: the posts do not show {subject} failing, so nothing has changed."
  zh: 已重新分析：帖子里看不出 {subject} 有故障，没有改动。
review-recovered:
  en: "Re-analysed: the latest table shows every {subject} pod Ready, so nothing has changed."
  zh: 已重新分析：最新的列表里 {subject} 的 Pod 都已就绪，没有改动。
review-solved:
  en: "Re-analysed: the author says that it is solved, so nothing has changed."
  zh: 已重新分析：提问者说问题已经解决，没有改动。
review-rejected:
  en: "Re-analysed: I reach the diagnosis that was reported as wrong, so it stays withdrawn."
  zh: 已重新分析：得出的仍是被指出有误的那个结论，维持撤回。
review-removed:
  en: "Re-analysed: nothing has changed. My reply was deleted or awaits approval, so I will not post it again."
  zh: 已重新分析，结果没有变化。原回复已被删除或正在等待审核，不再重发。
review-rewritten:
  en: "Re-analysed: nothing has changed. A moderator has edited my reply, so I leave it as it is."
  zh: 已重新分析，结果没有变化。原回复经管理人员编辑过，保持原样。

explain-diagnosed: { en: How I reach the diagnosis, zh: 诊断过程 }
explain-needs-evidence: { en: Why I have no diagnosis yet, zh: 为什么还不能下结论 }
explain-unrelated: { en: "Nothing that I read shows {subject} failing", zh: "读到的内容里看不出 {subject} 有故障" }
explain-off-topic: { en: "The posts do not seem to be about {subject}", zh: "帖子看起来与 {subject} 无关" }
explain-posts: { en: "Posts read: {value}", zh: "读过的楼层：{value}" }
explain-outdated: { en: "Out of date: {value}", zh: "已过时：{value}" }
explain-candidate: { en: "**{id}**: {title}", zh: "**{id}**：{title}" }
explain-needs: { en: "Signals lacking for more certainty: {signals}.", zh: "要更有把握，还缺这些信号：{signals}。" }
explain-others: { en: "Weaker still: {ids}.", zh: "更弱的候选：{ids}。" }
explain-no-candidates: { en: No cause that I know fits these posts., zh: 知识库里没有与之相符的原因。 }
explain-revision: { en: "Knowledge revision {revision}", zh: "知识库版本 {revision}" }
reason-first: { en: "Wins: no other cause is better supported.", zh: 采纳：它的证据最充分。 }
reason-second: { en: "Given too, as a separate fault.", zh: 一并采纳：这是另一个独立的问题。 }
reason-explained: { en: "Loses: {by} accounts for the same lines.", zh: "未采纳：这些现象可以由 {by} 解释。" }
reason-outranked-confidence: { en: "Loses: {by} is surer.", zh: "未采纳：{by} 的把握更大。" }
reason-outranked-layer:
  { en: "Loses: {by} is as sure, and would strike first.", zh: "未采纳：{by} 把握相同，但更靠近根源。" }
reason-outranked-order:
  { en: "Loses: {by} is as sure, and is listed first.", zh: "未采纳：{by} 把握相同，且排序在前。" }
reason-unsure: { en: Too unsure for a diagnosis., zh: 未采纳：证据不足。 }
reason-ruled-out: { en: Ruled out by other evidence., zh: 已排除：有相反的证据。 }
reason-no-failure:
  { en: "It fits, but nothing shows {subject} failing.", zh: "未采纳：特征相符，但看不出 {subject} 有故障。" }
reason-incomplete: { en: Only some of its signs are there., zh: 未采纳：只有部分特征相符。 }
reason-rejected: { en: "Set aside: it was reported as wrong.", zh: 未采纳：已被指出有误。 }
reason-dated: { en: "Set aside: its lines date from before a change.", zh: 未采纳：它的依据已经过时。 }
