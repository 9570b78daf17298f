import { describe, expect, it } from "vitest";
import { read } from "../../../bot/read/index.ts";
import { knowledge } from "../../support/knowledge.ts";

const statementOf = (post) => read(post, knowledge).statement;
const isReport = (post) => statementOf(post).says === "failing" && statementOf(post).isUnmistakable;

describe("a report of a failure is unmistakable", () => {
  it.each([
    ["redis 启动失败\n\n环境是 CentOS 7，三台机器。", "redis 启动失败"],
    ["求助\n\n哨兵启动失败，麻烦分享下经验", "哨兵启动失败"],
    ["redis 起不来怎么办？", "redis 起不来怎么办"],
    ["装完之后 应用连不上redis", "应用连不上redis"],
    ["Why does redis-ha-server-0 keep crashing?", "Why does redis-ha-server-0 keep crashing"],
    ["Hello. MySQL is fine, but the Valkey pods are stuck in Pending.", "the Valkey pods are stuck in Pending"],
    ["The servers are fine, but redis-ha-haproxy does not start.", "redis-ha-haproxy does not start"],
    [
      "Help, we upgraded Redis last night. Now the pods keep crashing. I have no idea why.",
      "Now the pods keep crashing",
    ],
  ])("in %j", (post, clause) => {
    expect(statementOf(post)).toMatchObject({ says: "failing", isUnmistakable: true, clause: { text: clause } });
  });
});

describe("it is not", () => {
  it.each([
    ["a supposition", "如果 redis 挂了，控制台还能登录"],
    ["a condition", "When Redis is down, the gateway should fall back to the database."],
    ["a yes-or-no question", "Is Redis down for anyone else?"],
    ["a denial", "Redis has not crashed since we moved it."],
    ["the past", "Last year Redis crashed every night."],
    ["a setting's name", "What is the default sentinel timeout?"],
    ["a topic's name", "Redis failure scenarios"],
    ["a quotation", 'Which dashboard panel shows "redis is down" best'],
    ["another program's symptom", "The job that we feed with Redis crashes."],
    ["a client library's symptom", "redis-py crashes on Python 3.13"],
    ["another Sentinel", "Sentinel 启动失败\n\nspring cloud 微服务接入限流"],
    ["a removal", "How do I uninstall redis-ha? We do not need it any more."],
    ["an advisory", "Redis crashes on a crafted script\n\nThis is CVE-2099-0001. Please bump the image."],
    ["a job advert", "招聘 SRE\n\n要求：redis 挂了能快速定位"],
    ["what is called harmless", "haproxy 一直报错，不过业务正常"],
    ["a symptom far into a text", `${"We set a value. ".repeat(30)}Redis is down.`],
    ["a long document", `Redis is down. ${"Then comes a step, and a check. ".repeat(60)}`],
  ])("in %s", (_, post) => {
    expect(isReport(post)).toBe(false);
  });
});

it("takes nothing in an attached file for its author's words", () => {
  expect(read("Redis is down.", knowledge, { origin: "notes.txt" }).statement.says).toBe("other");
});
