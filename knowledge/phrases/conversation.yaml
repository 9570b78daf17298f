# yaml-language-server: $schema=../schemas/phrases.json
# The words of everything after a first answer. {subject} is the name in subject.yaml, and {bot} the bot's account.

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
adds-to: { en: "My earlier diagnosis may still hold as well ({causes}).", zh: "之前的判断（{causes}）也可能仍然成立。" }
next-rung: { en: "Since that did not help, here is the next step.", zh: 既然没有效果，请接着做下一步。 }
next-rung-held-back:
  en: I can give you the exact commands once I know which pods they are for.
  zh: 确定是哪些 Pod 之后，我就能给出具体的命令。
after-tried:
  en: "The fix did not help, so I am setting this aside: {causes}."
  zh: "处理之后没有效果，先排除这个原因：{causes}。"
after-disagrees: { en: "Understood. I am setting this aside: {causes}.", zh: "明白，先排除这个原因：{causes}。" }
after-changed:
  en: "Since that has changed, I am setting this aside: {causes}."
  zh: "既然情况变了，先不再考虑这个原因：{causes}。"
after-wrong-paste:
  en: I have set aside the output that you pasted by mistake.
  zh: 好的，贴错的那段输出不再作为依据。
reopened: { en: "It is failing again, so I have reopened this.", zh: 问题又出现了，我接着分析。 }
reopened-after: { en: "Last time the cause was: {causes}.", zh: "上一次的原因是：{causes}。" }
noted: { en: "Noted, thank you. That does not show the cause yet.", zh: 收到，不过单凭这一点还看不出原因。 }
noted-likely:
  en: Noted, thank you. That neither proves my diagnosis nor rules it out.
  zh: 收到。单凭这一点，还不能确认或排除之前的判断。
stands:
  en: "I hold to the diagnosis, because your own output shows it: {title}."
  zh: 我仍维持原判断，因为你贴的输出里有直接的证据：{title}。
or-a-person:
  en: If you are still in doubt, change nothing yet, and reply "human" to get a person.
  zh: 如果仍有疑问，请先不要操作，回复“转人工”即可。
with-commands: { en: "Thank you. Here are the steps for your installation.", zh: 收到，下面是针对你的环境的具体步骤。 }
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

# Asides: a line or two that leaves the last advice standing.
closed:
  en: Glad that it works again. If it comes back, paste the new output here.
  zh: 解决了就好。如果再出现，把新的输出贴在这里就行。
asked-if-solved:
  en: Is the problem gone now? Reply "solved" if it is, or "still failing" if not.
  zh: 问题现在解决了吗？解决了请回复“已解决”，否则请回复“还是不行”。
asked-if-failing:
  en: >-
    Have you done the steps above, and does it still fail in the same way? If so, reply "still failing" and I will go on.
    If anything has changed, paste the pod list and the new error.
  zh: 上面的步骤都做完了，而且还是同样的报错吗？是的话请回复“还是不行”，我接着往下查；如果情况有变化，请贴出最新的 Pod 列表和报错。
reminded:
  en: >-
    To find the cause I need to see {evidence}. The commands are above: please paste what they print. If you cannot,
    reply "human" to get a person.
  zh: 要找到原因，我需要看到{evidence}。命令在上面的回复里，请把输出贴出来；不方便执行的话，可以回复“转人工”。
referred:
  en: I have no answer to that, so I have passed your question to the moderators. I will still read any output that you paste.
  zh: 这个问题我答不了，已经转给版主。你贴出新的输出，我仍会继续分析。

# What could not be read.
only-screenshot:
  en: I found no output that I can use in the screenshot. Please paste it as text.
  zh: 我没能从截图里读到有用的输出，请以文本形式贴出来。
command-failed: { en: "A command failed, so its output is missing:", zh: 有命令执行失败了，没有拿到它的输出： }
command-failed-advice:
  en: Please check the names in it, such as the pod and the namespace, and run it again.
  zh: 请按报错检查一下（比如 Pod 名称、命名空间是否正确），再执行一次。
command-failed-not-found:
  en: The name or the namespace in it does not exist. Without `-n`, kubectl looks only in your current namespace.
  zh: 命令里的名称或命名空间不存在。不加 `-n` 时，kubectl 只在当前命名空间里找。
command-failed-container:
  en: The pod has several containers, and `-c` must name one of them.
  zh: 这个 Pod 有多个容器，需要用 `-c` 指定其中一个。
command-failed-not-started:
  en: That container has not run yet, so there is nothing to get from it.
  zh: 这个容器还没有运行过，所以拿不到它的输出。
command-failed-forbidden:
  en: Your account may not read that. Please ask someone who has the right to run it.
  zh: 你的账号没有这个权限，请找有权限的同事执行。
command-failed-no-program:
  en: That program is not installed on this machine. Please run the command where you manage the cluster from.
  zh: 这台机器上没有装这个程序，请到平时管理集群的机器上执行。
command-failed-unreachable:
  en: >-
    kubectl cannot reach the cluster from there. Please run it on a control-plane node, or set `KUBECONFIG` to your
    cluster's file.
  zh: kubectl 连不上集群。请到 master 节点上执行，或把 `KUBECONFIG` 指向集群的配置文件。
file-damaged: { en: "I could not read {names}: the file is damaged.", zh: "附件 {names} 已损坏，我读不了。" }
file-empty: { en: "I found {names} empty.", zh: "附件 {names} 是空的。" }
file-too-slow: { en: "I could not read {names} in time.", zh: "附件 {names} 读取超时了。" }
file-no-text: { en: "I could not read any text in {names}.", zh: "图片 {names} 里没有识别出文字。" }
file-images-off:
  en: "I could not read {names}: this forum has turned off reading images."
  zh: "本论坛没有开启图片识别，{names} 我读不了。"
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
summary-asked:
  en: "I am handing this over to a person. For whoever helps:"
  zh: 好的，转给人工处理。目前的情况如下：
summary-no-access:
  en: "Without that output I cannot go further, so this needs a person. For whoever helps:"
  zh: 拿不到这些输出，我就没法继续判断，需要请人来看看。目前的情况如下：
summary-call: { en: "{helper}, could you take a look?", zh: "{helper} 麻烦看一下这个问题。" }
summary-nothing: { en: There is no output yet., zh: 目前还没有任何输出。 }
summary-diagnosis: { en: "Diagnosis: {value}", zh: "诊断：{value}" }
summary-tried: { en: "Fix tried without success for: {value}", zh: "已按此处理但无效：{value}" }
summary-setup: { en: "Versions: {value}", zh: "版本：{value}" }
summary-state: { en: "Symptom: {value}", zh: "现象：{value}" }
summary-read: { en: "Output so far: {value}", zh: "已有的输出：{value}" }
summary-candidates: { en: "Still possible: {value}", zh: "尚未排除：{value}" }
summary-dropped: { en: "Ruled out: {value}", zh: "已排除：{value}" }
summary-missing: { en: "Not seen yet: {value}", zh: "还没看到：{value}" }
# The reason on a flag, where the forum has flags.
flag-stuck:
  en: The bot cannot take this case further. Its summary is in the topic.
  zh: 机器人无法继续处理这个问题，情况汇总见主题内的回复。
flag-asked:
  en: The author has asked for a person. A summary is in the topic.
  zh: 提问者希望转人工，情况汇总见主题内的回复。
flag-no-access:
  en: The author cannot run the commands. A summary is in the topic.
  zh: 提问者无法执行排查命令，情况汇总见主题内的回复。

# What becomes of an earlier reply.
superseded:
  en: "**Superseded.** This diagnosis no longer applies. Please see my later reply."
  zh: "**此诊断已过时**：它已不再适用，请看我后面的回复。"
withdrawn:
  en: "I have withdrawn this diagnosis ({causes}), which was reported as wrong."
  zh: 这条诊断（{causes}）被指出有误，已撤回。
# Stands for the title of a cause that was removed, where no reply shows it.
former-cause: { en: a cause that I no longer know, zh: 一个已从知识库移除的原因 }
cannot-edit:
  en: I can no longer edit my reply above, so please read this in its place.
  zh: 上面那条回复我已经无法编辑，请以这条为准。
retracted:
  en: The post that this answered was changed or removed, so my reply no longer applies.
  zh: 原帖已修改或删除，这条自动回复不再适用。
retracted-on-review:
  en: On a second look, my reply does not apply to this post.
  zh: 重新分析后发现，这条自动回复并不适用于原帖。

# Answers to commands.
help-author:
  en: >-
    Paste output as text, and I will analyse it. Write `@{bot} wrong` to withdraw my diagnosis, `@{bot} mute` to stop my
    replies, and `@{bot} unmute` to get them again. "Solved", "still failing" and "human" need no mention.
  zh: >-
    把输出以文本形式贴出来，我就会分析。发 `@{bot} 误判` 可以撤回诊断，`@{bot} 静音` 停止回复，`@{bot} 取消静音`
    恢复回复。“已解决”“还是不行”“转人工”直接回复即可，不用提到我。
# Added to a post that is shorter than the forum allows.
short-answer: { en: (This is an automatic reply.), zh: （这是机器人自动发出的回复，无需回应。） }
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
still-muted-by-author:
  en: I will reply in this topic again, except to those who have asked me to stop. Only they can undo that.
  zh: 本主题已取消静音。不过有提问者自己要求过不再回复，这只能由本人取消。

wrong-noted:
  en: Thank you. The diagnosis is withdrawn, and the maintainers will see your report.
  zh: 谢谢指正。诊断已撤回，反馈已记录给维护者。
wrong-left-edited:
  en: >-
    Thank you. The maintainers will see your report. A moderator has edited that reply, so I have left it for staff to
    change.
  zh: 谢谢指正，反馈已记录给维护者。那条回复经管理人员编辑过，我没有改动，留给他们处理。
wrong-left-locked:
  en: Thank you. The maintainers will see your report. I can no longer edit that reply, so please disregard it.
  zh: 谢谢指正，反馈已记录给维护者。那条回复我已经无法编辑，请忽略其中的诊断。
wrong-no-diagnosis:
  en: Thank you. There is no diagnosis to withdraw, but the maintainers will see your report.
  zh: 谢谢。目前没有可撤回的诊断，反馈已记录给维护者。

published: { en: The answer is now posted in public., zh: 这条回复已经公开发布，提问者现在可以看到了。 }
published-before:
  en: That answer has been published already.
  zh: 这条回复之前已经公开发布过了，所以这次不再重复发布。
no-whisper:
  en: This case has no whispered answer to publish.
  zh: 这个问题下没有可以发布的悄悄话回复，命令没有执行。
publish-outdated:
  en: A later whisper has replaced that one, so I have published nothing. To publish the later one, reply to it.
  zh: 这条悄悄话之后还有更新的一条，所以没有发布。要发布最新的那条，请直接回复它。
publish-unseen:
  en: I wrote a new whisper after your command, so I have published nothing. To publish it, reply to it.
  zh: 你发出命令之后我又写了一条新的悄悄话，所以没有发布。要发布它，请直接回复它。

rated-confirmed: { en: "{title} (confirmed)", zh: "{title}（已确认）" }
rated-likely: { en: "{title} (likely)", zh: "{title}（很可能）" }
rated-possible: { en: "{title} (possible)", zh: "{title}（有可能）" }
no-diagnosis: { en: cause still open, zh: 原因待定 }
review-posted: { en: "Re-analysed, and posted a reply.", zh: 已重新分析，并发了一条回复。 }
review-whispered: { en: "Re-analysed, and whispered a reply.", zh: 已重新分析，并发了一条悄悄话。 }
review-dry-run:
  en: Re-analysed. My reply would change, but a dry run posts nothing.
  zh: 已重新分析，回复会有变化，但试运行模式下不会发出。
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
explain-model: { en: "What the language model chose, by post: {value}", zh: "语言模型对各楼层的判断：{value}" }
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
