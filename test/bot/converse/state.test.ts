import { describe, expect, test } from "vitest";
import { isAbandoned } from "../../../bot/store/record.ts";
import { knowledge } from "../../support/knowledge.ts";
import * as out from "../../support/output.ts";
import { approve, by, DAY, edit, know, loseRecord, mode, play, staff, topic, wait } from "../../support/talk.ts";
import { NOW } from "../../support/threads.ts";

const { OPEN, LIKELY, CONFIRMED, DNS, DENIED, DNS_LOG, DENIED_LOG, HEALTHY, VAGUE_LOG, logs } = out;
const STILL = "I did that and nothing changed.";
const SOLVED = "That worked, thanks.";
const PERSON = "Can I talk to a human?";
const FULL_LOG = logs("redis", "1:M 03 Mar 2025 10:02:11.482 # Write error saving DB on disk: No space left on device");

/** The knowledge with a fix of so many rungs for the cause in `CONFIRMED`. */
function withRungs(count) {
  const cause = knowledge.causes.get(DENIED);
  const fix = Array.from({ length: count }, (_, at) => ({
    ...{ en: `Do thing ${at + 1}.`, does: "repair", run: [], set: [], otherwise: at > 0 },
  }));
  return know({ ...knowledge, causes: new Map([...knowledge.causes, [DENIED, { ...cause, fix }]]) });
}

describe("a case's state", () => {
  test.each([
    ["none", ["How do I change the logo?"]],
    ["waiting", [OPEN, "Any news?"]],
    ["waiting", [OPEN, staff("I have moved this to the Installation category.")]],
    ["waiting", [CONFIRMED, "@podmedic wrong"]],
    ["diagnosed", [CONFIRMED, "Thanks, I will try that."]],
    ["diagnosed", [CONFIRMED, by("other", SOLVED)]],
    ["diagnosed", [CONFIRMED, topic({ solution: 2 }), topic({ solution: null })]],
  ])("is %s", (state, steps) => {
    expect(play(steps).case.state).toBe(state);
  });

  test.each([
    ["author", [CONFIRMED, SOLVED]],
    ["author", [CONFIRMED, PERSON, SOLVED]],
    ["author", [CONFIRMED, staff("Show the log."), SOLVED]],
    ["output", [CONFIRMED, HEALTHY]],
    ["accepted", [CONFIRMED, topic({ solution: 2 })]],
    ["accepted", [CONFIRMED, topic({ solution: 2, closed: true })]],
    ["title", [CONFIRMED, topic({ title: "[Solved] Help" })]],
  ])("is solved, as the %s shows", (by, steps) => {
    const talk = play(steps);
    expect(talk.wrote.filter((line) => !line.endsWith("closed"))).toEqual([]);
    expect(talk.case).toMatchObject({ state: "solved", solved: { by, at: NOW }, cause: DENIED });
  });

  test.each([
    ["asked", [OPEN, PERSON]],
    ["asked", [OPEN, PERSON, DENIED_LOG]],
    ["asked", [CONFIRMED, "@podmedic wrong", PERSON]],
    ["no-access", [OPEN, "I don't have kubectl access."]],
    ["no-access", [OPEN, logs("redis", 'Error from server (Forbidden): pods is forbidden: User "a" cannot get pods')]],
    ["stopped", [OPEN, "Please stop replying."]],
    ["staff", [OPEN, staff("I will look into it.")]],
    ["staff", [OPEN, PERSON, staff("I will look into it.")]],
  ])("is handed over for the reason %s", (reason, steps) => {
    expect(play(steps).case).toMatchObject({ state: "handed-over", handover: { reason } });
  });

  test("counts the replies, and is abandoned after a quiet week", () => {
    const { case: one } = play([OPEN, staff("@podmedic help"), wait(DAY), DENIED_LOG]);
    expect(one).toMatchObject({ replies: 2, openedAt: NOW, activeAt: NOW + DAY });
    expect([7, 9].map((days) => isAbandoned(one, NOW + days * DAY))).toEqual([false, true]);
  });
});

describe("still failing", () => {
  const start = (rungs) => [withRungs(rungs), CONFIRMED];

  test("gets the next rung, and nothing that was said before", () => {
    const { wrote, said } = play([start(2), STILL]);
    expect(wrote).toEqual([`reply to 3: ${DENIED} rung 1`]);
    expect(said).toContain("Do thing 2.");
    expect(said).not.toMatch(/Do thing 1|Diagnosis/);
  });

  test("gets the next cause when the fix has no more rungs", () => {
    const cause = knowledge.causes.get(DENIED);
    const twin = (talk) => {
      const causes = new Map([
        ...talk.knowledge.causes,
        ["second-guess", { ...cause, confirmed: [], likely: cause.confirmed }],
      ]);
      const first = { ...causes.get(DENIED), explains: [] };
      talk.knowledge = { ...talk.knowledge, causes: causes.set(DENIED, first) };
    };
    const { wrote, said } = play([[withRungs(1), twin, CONFIRMED], STILL]);
    expect(wrote[0]).toBe("reply to 3: second-guess");
    expect(said).toContain("The fix did not help");
  });

  test("gets a person when no cause is left, and says what was tried", () => {
    const { wrote, said } = play([start(1), STILL]);
    expect(wrote).toEqual(["reply to 3: handover (stuck)"]);
    expect(said).toContain("Fix tried without success for: Redis has no permission");
  });

  test("twice with no new output gets a person, even after the record is lost", () => {
    expect(play([start(3), STILL, loseRecord, "Still failing."]).wrote).toEqual(["reply to 5: handover (stuck)"]);
  });

  test("with new output climbs on", () => {
    const again = `${STILL}\n${out.INIT_CRASH.replace("6 11m", "9 30m")}`;
    expect(play([start(3), STILL, again]).wrote).toEqual([`reply to 5: ${DENIED} rung 2`]);
  });

  test("after a likely cause is given up, a nudge gets nothing and a second complaint gets a person", () => {
    const cause = knowledge.causes.get(DNS);
    const oneStep = new Map([...knowledge.causes, [DNS, { ...cause, fix: cause.fix.slice(0, 1) }]]);
    const steps = [[know({ ...knowledge, causes: oneStep }), LIKELY], STILL];
    expect(play(steps).said).toContain("I am setting this aside: cluster DNS");
    expect(play([...steps, "Any news?"]).wrote).toEqual([]);
    expect(play([...steps, "Still failing."]).wrote[0]).toBe("reply to 5: handover (stuck)");
  });

  test("before any fix gets a reminder of what is needed, and then a person", () => {
    expect(play([OPEN, "Still failing."]).said).toMatch(/I need to see the server's init log/);
    expect(play([OPEN, "Still failing.", "Still failing."]).wrote).toEqual(["reply to 5: handover (stuck)"]);
  });
});

describe("what the author says", () => {
  test("a first fault that is fixed makes way for the next, and its reply stays unmarked", () => {
    const { wrote, said } = play([
      CONFIRMED,
      `That fixed the first error, but now I get a different one.\n${FULL_LOG}`,
    ]);
    expect(wrote).toEqual(["reply to 3: disk-full"]);
    expect(said).toContain("Since that has changed");
  });

  test("a correction replaces what it corrects", () => {
    expect(play([CONFIRMED, "Sorry, wrong cluster."]).wrote).toEqual(["reply to 3: asks", "edit 2: superseded"]);
    expect(play([CONFIRMED, `Ignore that, I pasted the wrong log.\n${FULL_LOG}`]).wrote[0]).toBe(
      "reply to 3: disk-full",
    );
  });

  test("a disagreement sets the cause aside", () => {
    const { wrote, said } = play([LIKELY, "That is not the cause."]);
    expect(wrote[0]).not.toContain(DNS);
    expect(said).toContain("I am setting this aside: cluster DNS");
  });

  test("a doubt about a confirmed cause gets the evidence, and a second one a person", () => {
    const DOUBT = "That is not the cause.";
    const talk = play([CONFIRMED, DOUBT]);
    expect(talk.case.state).toBe("diagnosed");
    expect(talk.said).toMatch(/I hold to the diagnosis[\s\S]*Permission denied/);
    expect(play([CONFIRMED, DOUBT, DOUBT]).case.state).toBe("handed-over");
  });

  test("a handover names no symptom when the post has shown none", () => {
    const { said } = play(["Our Redis is broken since this morning.", PERSON]);
    expect(said).toContain("handing this over");
    expect(said).not.toContain("Symptom");
  });

  test("a corrected version leaves the diagnosis standing", () => {
    const talk = play([LIKELY, "That is wrong, sorry: we are on Kubernetes 1.29, not 1.28."]);
    expect(talk.case).toMatchObject({ state: "diagnosed", cause: DNS });
  });

  test("ready pods cure a fault that stops a pod, but not one that a running Redis can have", () => {
    const failing = (line) => `Our redis-ha is broken.\n\n1:M 03 Mar 2025 10:02:11.482 # ${line}`;
    expect(play([failing("Can't handle RDB format version 11"), HEALTHY]).case.state).toBe("solved");
    const refusal = "Our Redis refuses writes.\n\n(error) OOM command not allowed when used memory > 'maxmemory'.";
    expect(play([refusal, HEALTHY]).case.state).toBe("diagnosed");
  });

  test("what a cured cause would explain is a fault of its own when it shows afterwards", () => {
    const first = logs("redis", "1:M 03 Mar 2025 10:02:11.482 # Can't handle RDB format version 11");
    const next = logs("redis", "1:M 03 Mar 2025 11:40:02.100 # Bad file format reading the append only file").replace(
      "server-0",
      "server-1",
    );
    const talk = play([
      `Redis keeps crashing.\n${first}`,
      `That one is fixed, now there is a different error.\n${next}`,
    ]);
    expect(talk.case).toMatchObject({ state: "diagnosed", cause: "aof-corrupt" });
  });

  test.each([
    ["in words", "It is still failing.", "asks"],
    ["with output", DENIED_LOG, DENIED],
  ])("a relapse %s reopens a solved case", (_name, post, gist) => {
    const talk = play([CONFIRMED, SOLVED, post]);
    expect(talk).toMatchObject({ wrote: [`reply to 5: ${gist}`], case: { solved: null } });
    expect(talk.said).toContain("failing again");
  });

  test("an answer in words is not asked for again", () => {
    const talk = play([OPEN, "The Services are all there."]);
    expect(talk.post(2).text).toContain("get services");
    expect(talk.wrote).toEqual(["reply to 3: asks"]);
    expect(talk.case.requests).not.toContain("services");
  });

  test("stop silences the bot until the author unmutes it", () => {
    const stopped = [OPEN, "Please stop replying.", DENIED_LOG];
    expect(play(stopped).wrote).toEqual([]);
    expect(play([...stopped, "@podmedic unmute"]).wrote).toContain(`reply to 4: ${DENIED}`);
  });

  test("a failed command gets its reason, and the right command", () => {
    const failure = "error: a container name must be specified for pod shop-redis-ha-server-0, choose one of: [redis]";
    const { said } = play([OPEN, out.fence("$ kubectl -n cache logs shop-redis-ha-server-0", failure)]);
    expect(said).toContain("`-c` must name one");
    expect(said).toContain("kubectl -n cache logs shop-redis-ha-server-0 -c config-init");
  });
});

describe("a handover", () => {
  const table = (restarts) => out.INIT_CRASH.replace("6 11m", `${restarts} 30m`);
  const stuck = [OPEN, table(7), table(8)];

  test("follows the second reply without progress, once", () => {
    expect(play(stuck).wrote).toEqual(["reply to 5: handover (stuck)"]);
    expect(play([...stuck, table(9)]).wrote).toEqual([]);
    expect(play([...stuck, PERSON]).wrote).toEqual([]);
  });

  test("follows when a likely cause has nothing left that could confirm it", () => {
    const causes = new Map([[DNS, { ...knowledge.causes.get(DNS), ask: ["nodes"], proof: undefined }]]);
    expect(play([[know({ ...knowledge, causes }), LIKELY], out.NODES]).wrote).toEqual(["reply to 3: handover (stuck)"]);
  });

  test("does not shut out decisive output", () => {
    expect(play([...stuck, DENIED_LOG])).toMatchObject({
      wrote: [`reply to 7: ${DENIED}`],
      case: { state: "diagnosed" },
    });
  });

  test("summarises the case, calls the helpers and raises a flag", () => {
    const { said, last } = play([`Kubernetes v1.29.4\n${OPEN}`, VAGUE_LOG, PERSON], { handoverTo: "support" });
    for (const words of ["Kubernetes 1.29.4", "Symptom", "the server's init log", "@support"])
      expect(said).toContain(words);
    expect(last.writes).toMatchObject([
      { flag: { postId: 105, reason: expect.stringContaining("asked for a person") } },
    ]);
  });

  test("does not follow a staff aside", () => {
    const aside = staff("I have moved this to the Installation category.");
    expect(play([OPEN, aside, DNS_LOG]).wrote).toEqual([`reply to 4: ${DNS}`]);
  });
});

describe("a moderator's approval", () => {
  const WORDS = "Is something wrong with Redis? It seems slow to come up.";

  test("is awaited by an unsure post, which gets no reply", () => {
    expect(play([WORDS])).toMatchObject({
      wrote: [],
      case: { attention: { why: "may-be-failing" }, state: "none" },
    });
    expect(play([WORDS, staff("Show the log.")]).case.attention).toBeNull();
  });

  test("answers an unsure post once, and the answer survives an edit", () => {
    const steps = [WORDS, approve(101)];
    expect(play(steps)).toMatchObject({ wrote: ["reply to 1: asks"], case: { attention: null, state: "waiting" } });
    expect(play([...steps, approve(101)]).wrote).toEqual([]);
    expect(play([...steps, edit(1, `Hello. ${WORDS}`)]).wrote).toEqual([]);
  });

  test("is whispered in whisper mode", () => {
    expect(play([[mode("whisper"), WORDS], approve(101)]).wrote).toEqual(["whisper to 1: asks"]);
  });
});
