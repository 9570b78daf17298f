# yaml-language-server: $schema=../schemas/words.json
# A staff post takes the case over, unless each of its sentences only keeps the forum in order.

keeps-order:
  - (moved|moving|merged|merging|split|recategori*|re-?tagg*|tagged|tagging|renamed|renaming|retitl*|pinned|unlisted) * (topic|thread|post|this|it|category|section|title|to)
  - (edit*|fix*|chang*|updat*|tid*|clean*|add*|remov*|redact*|hid*|mask*|wrapp*|format*|reformat*) * (title|tags?|formatting|code (blocks?|fences?)|category|(your|the) (post|password|token)|duplicate)
  - (welcome|code of conduct|forum (rules|guidelines)|be (polite|civil|patient|kind)|(don'?t|do not|avoid|no need to) (bump*|cross-?post*|double-?post*|tag|ping)|use (a)? code (blocks?|fences?)|next time|(easier to|for) (read*|find))
  - (移到|移至|移动到?|挪到|转到|合并|归类|分类|版块|板块|分区|标题|标签|置顶|排版|格式|代码块|打码|脱敏|欢迎|版规|社区规范|文明|顶帖|重复发帖|刷屏|下次|方便 (阅读|查找|搜索))
  - (^(moved|tagged|retagged|recategori*|pinned|merged|labelled|labeled|reopened)|title|duplicate|dupe|spam|off-topic|on topic|civil|template|code (blocks?|fences?)|trust level|slow mode|the forum|this category|housekeeping|good luck|^carry on|^continue|^继续$|^你们继续)
  - ((hid|redacted|collapsed|approved|deleted|removed) * (post|paste|screenshot|repl*|output|token|password)|(own|new|separate) topic|mark the solution|(with|answer|follow) the bot*|broken link)
  - (^已移|挪个版|拆分|模板|审核|灌水|广告|禁言|跑题|另开|版务|论坛|折叠|隐藏|错别字|排了下版|加精|采纳|标记答案|友善|按机器人|帖子里的密码)
takes-over:
  - ((i|we) ('ll|will|can|am|'m) (take|look|check|handle|help|investigat*|follow)|let me|looking into|try|run|kubectl|could you|can you|send|share|check|paste (the|your)|which|what|why|known (bug|issue)|same (problem|issue|cause))
  - (我来|我看|我们看|我查|跟进|接手|排查|试试|试一?下|执行|检查|贴一?下|发一?下|发我|请把|问一?下|哪个|什么|已知|提供|私信|远程)
