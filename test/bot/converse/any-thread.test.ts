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
