import { describe, expect, it } from "vitest";
import { BUNDLED_KNOWLEDGE_DIR, classify } from "../../../bot/knowledge/index.ts";
import { loadKnowledge } from "../../../bot/knowledge/load/index.ts";
import { train } from "../../../bot/knowledge/statements/train.ts";
import { folderWith } from "../../support/folders.ts";
import { knowledge } from "../../support/knowledge.ts";

const failing = (text, base = knowledge) => classify(text, base, "failure").failing;

describe("classify", () => {
  it.each([
    ["Grafana is fine, but Redis keeps crashing.", "Redis is fine, but Grafana keeps crashing."],
    ["redis 一直起不来，grafana 是正常的。", "grafana 一直起不来，redis 是正常的。"],
    ["Our sentinel has been down since Sunday.", "What would happen if our sentinel were down on a Sunday?"],
    ["哨兵从周日开始就反复退出。", "如果哨兵退出了会怎么样？想了解一下。"],
  ])("tells %j from the same words in %j", (report, other) => {
    expect([failing(report) > 0.5, failing(other) > 0.5]).toEqual([true, false]);
  });

  it("reads full-width letters, capitals and curly apostrophes as plain ones", () => {
    expect(failing("ＲＥＤＩＳ Doesn’t Start！")).toBe(failing("redis doesn't start!"));
  });

  it("gives nothing for a set that the knowledge lacks", () => {
    expect(classify("Redis is down", knowledge, "weather")).toEqual({});
  });

  it("learns from a forum's own examples, and keeps the base's", async () => {
    const slang = ["Our redis is borked.", "Redis got borked overnight.", "Borked redis here.", "redis borked"];
    const extra = await folderWith({ "statements/ours.yaml": { failure: { failing: slang } } });
    const taught = loadKnowledge([BUNDLED_KNOWLEDGE_DIR, extra]);
    expect(failing("A question on the borked sentinel", taught)).toBeGreaterThan(
      failing("A question on the borked sentinel"),
    );
    expect(failing("How do I back up Redis?", taught)).toBeLessThan(0.5);
  });
});

it("training gives the same classifier every time, with no label for neutral text", () => {
  const examples = { sun: ["it is hot", "hot and dry"], rain: ["it is wet", "wet and cold"], neutral: ["hello"] };
  const classifier = train(examples, { subject: knowledge.subject, synonyms: {} });
  expect(classifier).toEqual(train(examples, { subject: knowledge.subject, synonyms: {} }));
  expect(classifier.labels).toEqual(["sun", "rain"]);
});
