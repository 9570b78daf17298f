import { describe, expect, test } from "vitest";
import { selectPostsToAsk } from "../../../bot/converse/index.ts";
import { diagnose } from "../../../bot/diagnose/index.ts";
import { read } from "../../../bot/read/index.ts";
import { knowledge } from "../../support/knowledge.ts";
import { VAGUE, VAGUE_FOLLOW_UP } from "../../support/model-server.ts";
import { CONFIRMED, CRASH, DENIED, DENIED_LOG, DNS, DNS_UP, logs, NODES, OPEN } from "../../support/output.ts";
import { by, change, edit, loseRecord, play, requestReanalysis, staff, topic, whisper } from "../../support/talk.ts";

const select = ({ thread, record, settings }) => selectPostsToAsk(thread, record, knowledge, settings);

/** The model gives this reading of each post that it is now asked about. With no meaning, it fails. */
const reads =
  (says, fields = {}) =>
  (talk) => {
    talk.asked = select(talk);
    for (const { number, fallback } of talk.asked) {
      const reading = says ? { says, causes: [], ...fields } : fallback.reading;
      talk.record.readings = { ...talk.record.readings, [number]: { ...fallback, reading } };
    }
  };
const fails = reads(null);
const blames = (id) => ({ causes: [{ id, confidence: "likely", line: 0 }] });
const listAsked = (...steps) =>
  play([...steps.slice(0, -1), [steps.at(-1), fails].flat()]).asked.map(({ number }) => number);

describe("the model is asked", () => {
  test("about unclear words in an open case, with the bot's last request", () => {
    const { asked } = play([CONFIRMED, [VAGUE_FOLLOW_UP, fails]]);
    expect(asked).toMatchObject([{ number: 3, request: { shown: VAGUE_FOLLOW_UP, lastReply: { causes: [DENIED] } } }]);
  });

  test("about output only while no cause is likely", () => {
    expect(listAsked(OPEN, NODES)).toEqual([3]);
    expect(listAsked(OPEN, DENIED_LOG)).toEqual([]);
  });

  test("with the secrets of the case's other posts masked", () => {
    const { asked } = play([`${OPEN}\npassword: marmaduke`, ["Could marmaduke be too short for it", fails]]);
    expect(asked[0].request.shown).toBe("Could ****** be too short for it");
  });

  test.each([
    ["a private topic", [[VAGUE, topic({ private: true })]]],
    ["a category that the bot is not in", [[VAGUE, (talk) => Object.assign(talk.settings, { categories: [9] })]]],
    ["a hidden post", [[VAGUE, change(1, { hidden: true })]]],
    ["a whisper", [OPEN, whisper(VAGUE, { author: "asker" })]],
    ["a passer-by's words", [OPEN, by("other", VAGUE)]],
    ["a muted case", [OPEN, "@podmedic mute", VAGUE]],
    ["a solved case's words on something else", [OPEN, "Solved", VAGUE_FOLLOW_UP]],
    ["a command", [CONFIRMED, `@podmedic wrong ${VAGUE}`]],
    ["plain words", [OPEN, "Still failing."]],
    ["a post that was handled without it", [VAGUE, requestReanalysis]],
    ["a post that it failed on", [[VAGUE, fails]]],
  ])("nothing about %s", (_what, steps) => {
    expect(listAsked(...steps)).toEqual([]);
  });
});

describe("a follow-up", () => {
  test.each([
    ["solved", ["reply to 3: closed"]],
    ["still-failing", [`reply to 3: ${DENIED} rung 1`]],
    ["wants-person", ["reply to 3: handover (asked)"]],
    ["nudge", []],
  ])("that the model reads as %s counts as unmistakable", (says, wrote) => {
    const talk = play([CONFIRMED, [VAGUE_FOLLOW_UP, reads(says)]]);
    expect([talk.wrote, talk.case.attention]).toEqual([wrote, null]);
  });

  test.each(["other", "unclear", null])("that it reads as %s goes to a moderator", (says) => {
    const talk = play([CONFIRMED, [VAGUE_FOLLOW_UP, reads(says)]]);
    expect([talk.wrote, talk.case.attention.why]).toEqual([[], "unclear"]);
  });

  test("does not close a case whose new output still shows a failure", () => {
    expect(play([OPEN, [`${VAGUE_FOLLOW_UP}\n${CRASH}`, reads("solved")]]).case.state).toBe("waiting");
  });

  test("gets the same answer to a known question as its plain wording would", () => {
    const plain = play([CONFIRMED, "Where do I run this?"]);
    expect(plain.wrote).toEqual(["reply to 3: answered"]);
    expect(play([CONFIRMED, [VAGUE_FOLLOW_UP, reads("question", { asks: "{asks-where}" })]]).said).toBe(plain.said);
    expect(play([CONFIRMED, [VAGUE_FOLLOW_UP, reads("question", { asks: "other" })]]).case.attention.why).toBe(
      "question",
    );
  });

  test("can bring a cause", () => {
    expect(play([OPEN, [VAGUE_FOLLOW_UP, reads("other", blames(DNS))]]).wrote).toEqual([`reply to 3: ${DNS}`]);
  });
});

describe("a step that can lose data", () => {
  const damaged = `${CRASH}\n${logs("redis", "1:M 03 Mar 2025 10:02:11.482 # Bad file format reading the append only file")}`;
  const listEffects = (post, id) =>
    diagnose([read(post, knowledge, { modelReading: { says: "failing", ...blames(id) } })], knowledge).faults.flatMap(
      ({ fix }) => fix.map(({ does }) => does),
    );

  test("is in the fix of no cause that the model chose", () => {
    expect(listEffects(damaged, "aof-corrupt")).toContain("discard");
    const effects = [...knowledge.causes.keys()].flatMap((id) => listEffects(`${VAGUE}\n${CRASH}`, id));
    expect(effects).toContain("repair");
    expect(effects).not.toContain("discard");
  });

  test("is the next rung only after the asker's own plain word", () => {
    const steps = [damaged, [VAGUE_FOLLOW_UP, reads("still-failing")]];
    expect(play(steps).wrote).toEqual(["reply to 3: asked-if-failing"]);
    expect(play([...steps, "yes"]).wrote).toEqual(["reply to 5: aof-corrupt rung 1"]);
  });
});

describe("a reply that rests on the model", () => {
  const answered = [VAGUE, reads("failing", blames(DNS))];

  test("keeps its cause beside other output, but not beside the output that would show it", () => {
    expect(play([answered, [NODES, fails]]).case.findings[0]).toEqual({ id: DNS, confidence: "likely" });
    expect(play([answered, [DNS_UP, fails]]).case.verdict).toBe("needs-evidence");
    expect(play([answered, DENIED_LOG]).case.cause).toBe(DENIED);
  });

  test.each([null, "other", "failing"])("stands when Redis is lost and the model then says %s", (says) => {
    expect(play([answered, [loseRecord, reads(says, blames(DENIED))]]).wrote).toEqual([]);
  });

  test("stands when its post is edited while the model is down", () => {
    const talk = play([answered, [edit(1, `${VAGUE} Alas.`), fails]]);
    expect([talk.asked.length, talk.wrote]).toEqual([1, []]);
  });

  test("is explained", () => {
    expect(play([answered, staff("@podmedic explain")]).said).toContain(`\`#1 failing, ${DNS} (likely)\``);
  });
});

test("an unanswered post's reading does not outlast its edit", () => {
  const talk = play([
    [VAGUE, reads("other")],
    [edit(1, "Redis error handling in our client library"), fails],
  ]);
  expect(talk.case).toMatchObject({ attention: { why: "may-be-failing" }, model: undefined });
});

test("a reply that was written without the model stands when Redis is lost and the model is back", () => {
  expect(
    play([
      [OPEN, fails],
      [loseRecord, reads("failing", blames(DNS))],
    ]).wrote,
  ).toEqual([]);
});
