import { expect, test } from "vitest";
import { describeDiscourse } from "../../bot/forum/index.ts";
import { createIntake } from "../../bot/intake/index.ts";
import { knowledge } from "../support/knowledge.ts";

async function admit({ followed = false, post = {}, ...fields }) {
  const done = [];
  const intake = createIntake({
    store: { follow: async () => done.push("follow"), isFollowed: async () => followed, isKnown: async () => followed },
    queue: { add: async () => done.push("queue") },
    getKnowledge: () => knowledge,
    scope: { profile: describeDiscourse("https://forum.example.org"), botName: "podmedic", categories: [1] },
  });
  const notice = {
    change: "created",
    topicId: 7,
    title: "Help",
    categoryId: 1,
    private: false,
    createdAt: Date.now(),
    ...fields,
    post: post && { author: "asker", kind: "regular", text: "Thanks!", uploads: [], ...post },
  };
  expect(await intake(notice, { wake: true })).toBe(done.includes("queue"));
  return done;
}

const screenshot = { name: "image", ref: "x.png", image: true };
const redis = { text: "redis-ha-server-0 is stuck" };

test.each([
  ["passes the word test", { post: redis }],
  ["passes it by its title", { title: redis.text }],
  ["attaches a text file", { post: { uploads: [{ name: "a.log", ref: "x.log" }] } }],
  ["mentions Redis, with only a screenshot as evidence", { post: { text: "Redis 起不来", uploads: [screenshot] } }],
  ["says that a dependant crashes", { title: "ks-apiserver CrashLoopBackOff" }],
  ["says so in Chinese", { title: "升级后 ks-apiserver 反复重启" }],
  ["lists a crashing dependant", { post: { text: "argocd-server-5d8c7b9f64-k2x9q 0/1 Error 12 3h" } }],
  ["addresses the bot", { post: { text: "@PodMedic help" } }],
  ["whispers to the bot", { post: { kind: "whisper", text: "@podmedic help" } }],
])("queues and follows a post that %s", async (_name, given) => {
  expect(await admit(given)).toEqual(["follow", "queue"]);
});

test.each([
  ["any post in a followed topic", { followed: true }],
  ["a screenshot alone in a followed topic", { followed: true, post: { text: "", uploads: [screenshot] } }],
  ["a deletion in a followed topic", { followed: true, change: "removed", post: { author: "podmedic" } }],
  ["a followed topic that turns private", { followed: true, change: "edited", post: null, private: true }],
  ["an edit of a whisper in a followed topic", { followed: true, change: "edited", post: { kind: "whisper" } }],
  ["an edit of an old post, whose topic Redis may have lost", { change: "edited", createdAt: 0 }],
  ["its own post in a topic that Redis has lost", { post: { author: "podmedic" } }],
  ["an edit of a recent topic", { change: "edited", post: null }],
])("queues %s", async (_name, given) => {
  expect(await admit(given)).toEqual(["queue"]);
});

test.each([
  ["a post that fails the word test", {}],
  ["an image in an unrelated post", { post: { uploads: [screenshot] } }],
  [
    "a healthy dependant",
    { post: { text: "ks-apiserver-5d8c7b9f64-k2x9q 1/1 Running 0 3h\njenkins-0 0/1 Error 4 3h" } },
  ],
  ["a question about a dependant", { title: "How do I restart ks-apiserver after changing its port?" }],
  ["a dependant with a fault of its own", { post: { text: "ks-console-5d8c7b9f64-k2x9q 0/1 ImagePullBackOff 0 3h" } }],
  ["a private message", { post: redis, private: true }],
  ["another category", { post: redis, categoryId: 2 }],
  ["its own post", { followed: true, post: { ...redis, author: "podmedic" } }],
  ["a whisper among staff", { followed: true, post: { ...redis, kind: "whisper" } }],
  ["the forum's own notes", { followed: true, post: { kind: "action" } }],
  ["a deletion elsewhere", { change: "removed", post: redis }],
  ["an edit of an old topic", { change: "edited", post: null, createdAt: 0 }],
])("drops %s", async (_name, given) => {
  expect(await admit(given)).toEqual([]);
});
