# yaml-language-server: $schema=../schemas/words.json
# What people write to the bot, and the marks by which a post or a title is known.

# Each follows a mention of the bot. `help` shows the first word in the reader's language.
command-reanalyze: [reanalyze, reanalyse, re-analyze, re-analyse, 重新分析]
command-explain: [explain, 解释]
command-wrong: [wrong, 误判]
command-mute: [mute, 静音]
command-unmute: [unmute, 取消静音]
command-publish: [publish, 发布]
command-help: [help, 帮助]
# Chinese puts no space after a word, so these only start like a command.
not-a-command:
  - ^(解释|误判|静音|发布|帮助)(的|得|过)
  - ^发布(新|到|之|以|后|前|时|完|成功|失败|版本)

# The mark must stand apart, as a tag does: "the name cannot be resolved" reports a failure.
solved-title:
  - (^|{title-break}){solved-mark} ($|{title-break})
  - ^(solved|resolved)
  - (^|{title-break})(问题)?{zh-solved-mark}
  - "{zh-solved-mark}($|{title-break})"
solved-mark: ["(problem|issue)? (solved|resolved|fixed)"]
zh-solved-mark: [已解决, 已经解决, 已修复, 已自行解决]
title-break: ["[", "]", 【, 】, 「, 」, ":", ",", ";", "!", ., 。, "~", —, –, "-"]

# With these, output that another member has already posted is the writer's own too.
me-too:
  - (me too|same here|same for (me|us)|likewise)
  - (same|identical) (problem|issue|error|thing|symptom|symptoms|situation)
  - (i|we|i'm|we're|i am|we are) * (too|as well)$
  - (i|we|i'm|we're|i am|we are) (also|too)
  - (同问|同求|同样的?(问题|错误|报错|情况)|一样的(问题|错误|报错|情况)|一模一样|我们?(这边|这里|的)?也(是|一样|遇到|碰到|这样|有|出现))

# A short post with one of these has its screenshot read.
plea:
  - (help|what is wrong|what's wrong|any idea|any ideas|not working|doesn't work|does not work|cannot log in|can't log in)
  - (求助|求救|求解|救命|帮忙|帮我|帮看|请教|怎么回事|咋回事|什么原因|什么问题|啥问题|怎么办|怎么解决|登录不了|登不上|起不来)
