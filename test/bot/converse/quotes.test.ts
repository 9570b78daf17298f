import { describe, expect, test } from "vitest";
import { knowledge } from "../../support/knowledge.ts";
import { fence, NODES } from "../../support/output.ts";
import { change, DAY, edit, loseRecord, mode, play, remove, staff, topic, wait } from "../../support/talk.ts";

const HOST = "files.intern.example";
const POST = `Redis does not start.\n${fence(
  "$ kubectl -n cache describe pod shop-redis-ha-server-0",
  `  Warning  FailedMount  2m  kubelet  mount.nfs: access denied by server while mounting ${HOST}:/export/redis`,
)}`;
const EDITED = edit(1, POST.replace(HOST, "xxx"));
const lock = change(2, { editable: false });

const listShown = ({ thread, record }) =>
  JSON.stringify([thread.posts.filter(({ author }) => author === "podmedic").map(({ text }) => text), record.cases]);

describe.each([
  ["an edit", EDITED],
  ["a deletion", remove(1)],
])("%s takes the quote out of the bot's posts and the record", (_name, removal) => {
  test.each([
    ["in an open case", []],
    ["after `explain`", [staff("@podmedic explain")]],
    ["when it is solved", ["solved"]],
    ["when a solution is accepted", [topic({ solution: 2 })]],
    ["when the title says solved", [topic({ title: "[Solved] Help" })]],
    ["when the bot is muted", [staff("@podmedic mute")]],
    ["after a handover", ["Can I talk to a human?"]],
    ["after staff have answered", [staff("Show the log.")]],
    ["in a closed topic", [topic({ closed: true })]],
    ["after a month", [wait(30 * DAY)]],
    ["in whisper mode", [mode("whisper")]],
    ["in a dry run", [mode("dry-run")]],
    ["when the record is lost", [loseRecord]],
  ])("%s", (_when, steps) => {
    expect(listShown(play([POST, ...steps]))).toContain(HOST);
    const talk = play([POST, ...steps, removal]);
    expect(listShown(talk)).not.toContain(HOST);
    expect(talk.last.writes[0]).toMatchObject({ action: "edit", takesBack: true });
  });
});

test("an accepted answer keeps its advice when only the quote changes", () => {
  const talk = play([POST, topic({ solution: 2, title: "[Solved] Help" }), EDITED]);
  expect(talk.post(2).text).toBe(play([POST]).post(2).text.replaceAll(HOST, "xxx"));
});

describe.each([
  ["the forum forbids the edit", lock],
  ["a moderator has edited the reply", (talk) => edit(2, `${talk.post(2).text}\nAgreed.`)(talk)],
])("where %s", (_name, obstacle) => {
  test("a moderator is told until the reply is gone, and the record keeps no copy", () => {
    const steps = [POST, obstacle, EDITED];
    const told = { attention: { why: "quote-remains", postNumber: 2 }, reply: null };
    expect(play(steps).case).toMatchObject(told);
    expect(play([...steps, "Who maintains this chart?", NODES]).case).toMatchObject(told);
    expect(play([...steps, remove(2)]).case.attention).toBeNull();
  });

  test("they are told outside the bot's categories too", () => {
    const moved = (talk) => Object.assign(talk.settings, { categories: [2] });
    expect(play([POST, obstacle, moved, EDITED]).case.attention.why).toBe("quote-remains");
  });

  test("an edit that removes nothing troubles nobody", () => {
    expect(play([POST, obstacle, edit(1, `Hello!\n${POST}`)]).case.attention).toBeNull();
  });
});

test("no cause's reply seems to quote removed text while its post is whole", () => {
  const troubled = [...knowledge.causes].flatMap(([id, { examples }]) => {
    const [{ post }] = examples;
    const steps = [post, (talk) => talk.post(2) && lock(talk), edit(1, `${post}\n\nThanks`)];
    return play(steps).case.attention?.why === "quote-remains" ? id : [];
  });
  expect(troubled).toEqual([]);
});
