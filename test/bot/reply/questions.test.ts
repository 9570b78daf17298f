import { describe, expect, it } from "vitest";
import { diagnose } from "../../../bot/diagnose/index.ts";
import { read } from "../../../bot/read/index.ts";
import { answerQuestions, createVoice, isOtherFix } from "../../../bot/reply/index.ts";
import { knowledge } from "../../support/knowledge.ts";

const example = (id) => knowledge.causes.get(id).examples.find(({ is }) => is === "confirmed").post;
const PENDING = `$ kubectl -n cache get pods
shop-redis-ha-haproxy-5c8d7b9f6-q2w4x 1/1 Running 0 2d
shop-redis-ha-server-0 2/2 Running 0 2d
shop-redis-ha-server-1 2/2 Running 0 2d
shop-redis-ha-server-2 0/2 Pending 0 2d
${example("anti-affinity-unschedulable")}`;
const OPENINGS = {
  nfs: `$ kubectl -n cache get pods
shop-redis-ha-server-0 0/2 Init:0/1 0 9m
$ kubectl -n cache describe pod shop-redis-ha-server-0
mount: unknown filesystem type 'nfs'`,
  pending: PENDING,
  "one-up": PENDING.replace(/.*server-1.*\n/, ""),
  memory: example("oom-killed"),
  claim: example("pvc-unbound"),
  "split-brain": example("split-brain"),
  helm: example("manifest-invalid"),
  open: "shop-redis-ha-server-0 0/2 Init:CrashLoopBackOff 7 9m",
};

function replyTo(opening, post) {
  const diagnosis = diagnose([read(OPENINGS[opening], knowledge)], knowledge, { assumeFailing: true });
  const voice = createVoice(/\p{sc=Han}/u.test(post) ? "zh" : "en", knowledge);
  return [read(post, knowledge, { isFollowUp: true }).statement, { diagnosis, knowledge, voice }];
}

describe("answerQuestions", () => {
  it.each([
    ["nfs", "Thanks. This is production, will I lose any data?", /^None of these steps deletes data\.$/],
    ["memory", "这样改会不会丢数据", /都不会删除数据.*重启后数据就没了/],
    ["claim", "Is my data safe?", /^None of these.*A later step can/],
    ["split-brain", "Will I lose data?", /^Data can be lost/],
    ["nfs", "master 上也要装么", /每个节点都要执行/],
    ["memory", "where do I run these commands", /^Run the `kubectl` commands once/],
    ["nfs", "装完需要重启 kubelet 吗？", /^这些步骤不需要重启/],
    ["memory", "Do I need to restart anything?", /beyond what these steps.*Helm restarts the pods/s],
    ["pending", "Can I just ignore it?", /^For now you can/],
    ["nfs", "不管它行不行", /不能不管/],
    ["memory", "Will Helm revert this?", /^Copy those values to your values file/],
    ["nfs", "升级以后会不会被还原", /^不会被改回去/],
    ["nfs", "我们是内网，没有 yum 源，怎么装？", /yumdownloader/],
    ["split-brain", "What if there is no internet?", /download nothing/],
    ["pending", "Which Helm value do I set?", /`hardAntiAffinity`/],
    ["nfs", "Which nodes do I run it on? Must I reboot afterwards?", /every node.*\n\n.*need no restart/],
  ])("after the fix for %s, answers %j", (opening, post, answer) => {
    expect(answerQuestions(...replyTo(opening, post))).toMatch(answer);
  });

  it.each([
    ["nfs", "If I delete the PVC, will I lose data?"],
    ["nfs", "Will I lose data? I am going to reinstall the node"],
    ["nfs", "我想把 pvc 删了重建，会丢数据吗"],
    ["nfs", "There is a warning about THP. Can I ignore it?"],
    ["nfs", "How do I restart the kubelet?"],
    ["nfs", "Will I lose data? And why did it break?"],
    ["nfs", "Which Helm value do I set?"],
    ["nfs", "Thanks"],
    ["memory", "Do I need to install it on the masters too?"],
    ["memory", "What if there is no internet?"],
    ["one-up", "Can I just ignore it?"],
    ["helm", "Will I lose data?"],
    ["open", "Will I lose data?"],
  ])("after the fix for %s, has no answer to %j", (opening, post) => {
    expect(answerQuestions(...replyTo(opening, post))).toBeNull();
  });

  it("speaks of the rung that the asker has reached", () => {
    const [statement, context] = replyTo("claim", "Will I lose data?");
    const last = context.diagnosis.faults[0].rungs.length - 1;
    expect(answerQuestions(statement, context, last)).toMatch(/^Data can be lost/);
  });
});

describe("isOtherFix", () => {
  it.each([
    ["解决了，是麒麟的firewalld没关", true],
    ["We switched to Longhorn, and redis is up now", true],
    ["Installed nfs-common on the workers, works now", false],
    ["按你说的做了，已解决", false],
  ])("after advice to install the NFS client, takes %j for another fix: %s", (post, isOther) => {
    expect(isOtherFix(...replyTo("nfs", post))).toBe(isOther);
  });
});
