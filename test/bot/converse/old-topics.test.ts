import { describe, expect, test } from "vitest";
import { CONFIRMED, DENIED, DENIED_LOG, fence, ME_TOO, OPEN } from "../../support/output.ts";
import { by, createTalk, DAY, play, staff, topic, wait } from "../../support/talk.ts";

const ADVICE = by("helper", "Set fsGroup to 1000 in the chart's values, and recreate the pod.");

/** What the backlog would offer, a year after these posts. */
function offer(steps) {
  const talk = createTalk();
  for (const step of [...steps, wait(365 * DAY)]) {
    if (typeof step === "function") step(talk);
    else talk.add(typeof step === "string" ? { text: step } : step);
  }
  talk.record.isBacklog = true;
  return talk.plan().writes.flatMap(({ marker }) => marker.faults);
}

describe("the backlog", () => {
  test.each([
    ["no other post", [CONFIRMED]],
    ["the log in a second post", [OPEN, DENIED_LOG]],
    ["the asker's nudges", [CONFIRMED, "Anyone?", "顶一下"]],
    ["fellow sufferers", [CONFIRMED, by("a", "+1"), by("b", "遇到同样的问题"), by("c", ME_TOO)]],
    ["a member's question", [CONFIRMED, by("a", "Did you ever find the cause?")]],
    ["a moderator's aside", [CONFIRMED, staff("I moved this to Installation.")]],
    ["advice that did not help", [CONFIRMED, ADVICE, "Tried that, it still fails."]],
  ])("answers the opener of a topic with %s", (_name, steps) => {
    expect(offer(steps)).toEqual([DENIED]);
  });

  test.each([
    ["a member's advice", [CONFIRMED, ADVICE]],
    ["a member's command", [CONFIRMED, by("helper", fence("chown -R 1000 /data")), "Thanks!"]],
    ["a moderator's advice", [CONFIRMED, { ...ADVICE, staff: true }, "Still failing."]],
    ["the asker's good news", [CONFIRMED, "Never mind, it works now.", by("a", "How?")]],
    ["the asker's good news in Chinese", [CONFIRMED, "重装之后好了"]],
    ["an accepted solution", [CONFIRMED, by("a", "+1"), topic({ solution: 2 })]],
    ["a title that says solved", [CONFIRMED, topic({ title: "[Solved] Redis is down" })]],
    ["a lock", [CONFIRMED, topic({ closed: true })]],
  ])("leaves a topic with %s", (_name, steps) => {
    expect(offer(steps)).toEqual([]);
  });
});

describe("an author who returns after a year", () => {
  const returnWith = (text) => play([[CONFIRMED, wait(365 * DAY)], text]).wrote;

  test.each(["Any news?", "顶", "We still have this problem.", "有人知道吗？谢谢"])(
    "gets the diagnosis on: %s",
    (text) => {
      expect(returnWith(text)).toEqual([`reply to 1: ${DENIED}`]);
    },
  );

  test.each(["谢谢大家", "It works now.", "已解决", "Please stop replying."])("gets nothing on: %s", (text) => {
    expect(returnWith(text)).toEqual([]);
  });
});
