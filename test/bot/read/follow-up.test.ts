import { describe, expect, it } from "vitest";
import { diagnose } from "../../../bot/diagnose/index.ts";
import { onlyKeepsOrder, read } from "../../../bot/read/index.ts";
import { knowledge } from "../../support/knowledge.ts";

const readReply = (post) => read(post, knowledge, { isFollowUp: true });
const statementOf = (post) => readReply(post).statement;
const flatten = (table) => Object.entries(table).flatMap(([says, posts]) => posts.map((post) => [post, says]));

describe("a follow-up's statement", () => {
  it.each(
    flatten({
      solved: [
        "solved",
        "@podmedic Solved!",
        "已解决",
        "ok了 谢谢大佬 🙏",
        "Yep, that fixed it.",
        "Installing nfs-common on the workers fixed it. Thanks a lot",
        "Solved: a stale iptables rule from an old flannel install. Flushed it.",
        "So the MTU was 1500 on a 1450 overlay. Lowered it and now everything works.",
        "重启 coredns 之后就恢复了",
        "回来汇报下，内核模块没加载，modprobe 之后 redis 就起来了，感谢",
      ],
      "still-failing": ["still failing", "还是不行", "nope, same thing", "Still broken, what next?", "装了还是一样"],
      progress: ["The mount error is gone, but login fails", "挂载的报错没了，不过控制台还是打不开"],
      "wants-person": ["human", "转人工", "Could a moderator take a look?", "机器人没用，来个真人"],
      stop: ["stop", "Please stop replying", "不要再回复了"],
      "cannot-run": ["I don't have kubectl access", "我没有集群权限"],
      "wrong-paste": ["Sorry, wrong cluster", "不好意思贴错了"],
      disagrees: ["That's not the cause", "不是这个原因"],
      yes: ["yes", "是的"],
      no: ["No.", "没有"],
      nudge: ["Thanks!", "👍", "Any news on this?", "Will try tomorrow and report back", "收到，我去试试", "有人吗"],
    }),
  )("is unmistakable in %j: %s", (post, says) => {
    expect(statementOf(post)).toMatchObject({ says, isUnmistakable: true });
  });

  it.each(
    flatten({
      solved: [
        "Seems to be working",
        "all three running",
        "Freed some space and it sprang to life",
        "The install command worked, waiting for the pods",
        "Tried mounting by hand, it works",
        "Added sudo, that worked",
        "I restarted coredns and it is running now",
        "The pods are Running now. Login page spins forever.",
        "My colleague restarted his and everything is fine now",
        "装好了",
        "只要装个包就好了",
        "redis 起来了，控制台白屏",
        "解决了，我说的是镜像的事",
      ],
      "still-failing": [
        "Not yet working",
        "Why is it still crashing?",
        "it says access denied on /data",
        "一点用都没有",
      ],
      progress: ["Two pods are running, the third is Pending", "Different error now", "好了一会又挂了"],
      "wants-person": [
        "No need for a human, I'll try it",
        "我们是人工部署的",
        "Still down, and I doubt that a bot can do what an engineer can",
        "请管理员帮忙看看",
      ],
      "cannot-run": ["I don't have access right now, will send the logs later", "我没有权限，让老王跑一下"],
      question: [
        "Is it solved if the pod shows Running?",
        "Should I stop redis first?",
        "多久能恢复",
        "如果还是不行怎么办",
      ],
      other: [
        "It works fine on our staging cluster",
        "DNS is fine",
        "I've asked our admin to run it",
        "Thanks, the nodes run Kylin",
        "Can anyone help?",
        "好的，我先试试，不行再来问",
        "帖子里的错别字改好了",
        "calico 也都正常",
        "",
      ],
    }),
  )("is only a guess in %j: %s", (post, says) => {
    expect(statementOf(post)).toMatchObject({ says, isUnmistakable: false });
  });

  it("is never unmistakable in a long post", () => {
    const post = `${"We had a long week with this one. ".repeat(20)}Everything is running again.`.replaceAll(
      " one",
      "",
    );
    expect(statementOf(post)).toMatchObject({ says: "solved", isUnmistakable: false });
  });

  it.each([
    ["解决了，是麒麟的firewalld没关", "是麒麟的firewalld没关"],
    ["Thanks! Disabled SELinux, works now.", "Disabled SELinux"],
    ["That worked, thanks", undefined],
  ])("keeps what fixed it in %j", (post, fixedBy) => {
    expect(statementOf(post).fixedBy).toBe(fixedBy);
  });

  it.each([
    ["We only have one node", ["nodes"]],
    ["coredns 都正常，pvc 一直 Pending", ["pvc", "dns-pods"]],
    ["执行了，啥都没有", ["empty"]],
    ["Is the PVC bound?", []],
    ["CoreDNS is fine, or it should be", []],
  ])("names the evidence that %j describes", (post, ids) => {
    expect(statementOf(post).describes).toEqual(ids);
  });
});

describe("a namespace as an answer", () => {
  const opening = read(
    "shop-redis-0 0/1 CrashLoopBackOff 7 9m\n\nCan't open the append-only file: Permission denied",
    knowledge,
  );
  const namespaceAfter = (post) => diagnose([opening, readReply(post)], knowledge).faults[0].namespace;

  it.each([
    ["shop-prod", "shop-prod"],
    ["`shop-prod`", "shop-prod"],
    ["It's in default, sorry", "default"],
    ["namespace: shop", "shop"],
    ["We use the payments namespace", "payments"],
    ["命名空间就是shop啊", "shop"],
    ["在 middleware 下", "middleware"],
    ["interesting", undefined],
    ["shop-redis-0", undefined],
    ["nfs-utils is there", undefined],
    ["Is it shop-prod?", undefined],
  ])("reaches the target from %j", (post, namespace) => {
    expect([statementOf(post).namespace, namespaceAfter(post)]).toEqual([namespace, namespace]);
  });
});

describe("a staff post", () => {
  it.each([
    ["Hi! I moved this topic to Support.", true],
    ["Edited your post to add code fences, thanks", true],
    ["已移到安装部署版块，下次请用代码块贴日志", true],
    ["Retagged. Carry on", true],
    ["Moved this to Support. I'll take a look.", false],
    ["改了下标题，你先重启 coredns 试试", false],
    ["That is a known bug in 3.3.", false],
  ])("%j only keeps order: %s", (post, keepsOrder) => {
    expect(onlyKeepsOrder(readReply(post), knowledge)).toBe(keepsOrder);
  });
});
