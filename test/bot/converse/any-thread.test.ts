import fc from "fast-check";
import { expect, test } from "vitest";
import { readMarker } from "../../../bot/converse/index.ts";
import * as out from "../../support/output.ts";
import { by, createTalk, staff, whisper } from "../../support/talk.ts";

const { OPEN, LIKELY, CONFIRMED } = out;
const evidence = fc.constantFrom(
  ...[OPEN, LIKELY, CONFIRMED, out.DNS_LOG, out.DENIED_LOG, out.LOOP_LOG, out.VAGUE_LOG, out.CRASH, out.HEALTHY],
  ...[out.NODES, out.ALL_SERVICES, out.SCREENSHOT, out.FAILED_COMMAND, "Thanks"],
  ...["Still failing.", "That worked, thanks.", "Can I talk to a human?", "Sorry, wrong cluster."],
);
const command = fc
  .constantFrom("reanalyze", "wrong", "mute", "unmute", "publish", "explain", "hello")
  .map((word) => `@podmedic ${word}`);
const post = fc.oneof(
  { weight: 4, arbitrary: evidence.map((text) => by("asker", text)) },
  { weight: 1, arbitrary: evidence.map((text) => by("other", text)) },
  {
    weight: 3,
    arbitrary: fc
      .tuple(
        fc.constantFrom(staff, whisper, (text) => by("asker", text)),
        command,
      )
      .map(([as, text]) => as(text)),
  },
);
const step = fc.oneof(
  { weight: 5, arbitrary: fc.record({ post }) },
  { weight: 1, arbitrary: fc.record({ edit: fc.nat(), text: evidence }) },
  { weight: 1, arbitrary: fc.record({ toggle: fc.nat() }) },
);

function take(step, talk) {
  const { posts } = talk.thread;
  const target = posts[(step.edit ?? step.toggle ?? 0) % posts.length];
  if (step.post) talk.add(step.post);
  else if (step.text) target.text = step.text;
  else target.deleted = !target.deleted;
}

test("in any thread, a second look writes nothing, a moderator's edit stands, and whispers stay whispers", () => {
  const thread = fc.tuple(
    fc.constantFrom("reply", "whisper"),
    fc.constantFrom(OPEN, LIKELY, CONFIRMED),
    fc.array(step, { minLength: 4, maxLength: 10 }),
  );
  const property = fc.property(thread, ([mode, text, steps]) => {
    const talk = createTalk({ mode });
    talk.add({ text });
    talk.run();
    for (const one of steps) {
      take(one, talk);
      const edited = talk.thread.posts.filter((own) => readMarker(own, talk.settings)?.intact === false);
      talk.run();
      for (const write of talk.last.writes) {
        expect(write.text).not.toMatch(/undefined|\{(?:evidence|causes|value|title|names|bot)\}|^<small>/);
        expect(edited.map(({ id }) => id)).not.toContain(write.post?.id);
        if (mode === "whisper" && write.whisper === false)
          expect(talk.thread.posts.find(({ id }) => id === write.marker.command.post).text).toContain("publish");
      }
      expect(talk.run()).toEqual([]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
}, 120_000);

const words = fc.constantFrom(
  ...["Still failing.", "solved", "yes", "no", "Thanks", "Any news?", "human", "That is not the cause."],
  ...["The first command worked, running the second one", "Sorry, wrong cluster.", "I don't have kubectl access."],
  ...["Will I lose data?", "Who wrote this chart?", "It got further, but the console is still down.", "Hm, odd."],
  ...["Please stop replying.", "@podmedic unmute", "@podmedic wrong"],
);
/** Each gives output that the case has not had: a table with a new count, or a log with a new line. */
const newOutput = fc.constantFrom(
  (n) => out.pods(`shop-redis-ha-server-0 0/3 Init:CrashLoopBackOff ${10 + n} 50m`),
  (n) => out.NODES.replace("40d", `${41 + n}d`),
  ...[out.DNS_LOG, out.DENIED_LOG, out.VAGUE_LOG].map((log) => (n) => log.replace(/\n```$/, `\nAttempt ${n}\n\`\`\``)),
);
const event = fc.oneof(
  { weight: 5, arbitrary: fc.record({ text: words }) },
  { weight: 4, arbitrary: fc.record({ output: newOutput }) },
  { weight: 1, arbitrary: fc.record({ text: fc.constant(out.HEALTHY) }) },
  { weight: 1, arbitrary: fc.record({ other: fc.constantFrom(staff("Show the log."), staff("@podmedic unmute")) }) },
);

test("whatever happens, new output gets a reply or a moderator unless the bot is muted, and nothing is said twice", () => {
  const seen = new Set();
  const thread = fc.tuple(fc.constantFrom(OPEN, LIKELY, CONFIRMED), fc.array(event, { minLength: 5, maxLength: 12 }));
  const property = fc.property(thread, ([opening, events]) => {
    const talk = createTalk();
    talk.add({ text: opening });
    talk.run();
    const said = [talk.post(2).text];
    for (const [at, { text, output, other }] of events.entries()) {
      const [before] = talk.record.cases;
      const post = talk.add(other ?? { text: text ?? output(at) });
      talk.run();
      const [after] = talk.record.cases;
      const replies = talk.last.writes.filter(({ action, marker }) => action === "create" && marker.kind === "answer");
      said.push(...replies.map((reply) => reply.text));
      const isMuted = after.restriction?.muted || talk.last.summary === "Staff have answered.";
      if (!output || isMuted) continue;
      seen.add(before.state);
      expect(replies.length > 0 || after.attention?.postNumber === post.number).toBe(true);
    }
    expect(new Set(said).size).toBe(said.length);
  });
  fc.assert(property, { seed: 23, numRuns: 60 });
  expect([...seen].sort()).toEqual(["diagnosed", "handed-over", "solved", "waiting"]);
});
