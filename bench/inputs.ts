// Names, numbers and choices are drawn anew in every run, so that nothing can be cached or tuned to them.
import { randomBytes, randomInt } from "node:crypto";

export type Topic = { title: string; raw: string };

const FAILURES = [
  "Wrong signature trying to load DB from file",
  "Can't open the append-only file: Permission denied",
  "Write error saving DB on disk: No space left on device",
  "Bad file format reading the append only file: make a backup of your AOF file, then use ./redis-check-aof --fix",
  "Can't handle RDB format version 11",
];
const OPENINGS = [
  "Redis keeps crashing since we rebooted the nodes.",
  "Our Redis pods will not start after the upgrade.",
  "重启节点之后 Redis 一直起不来，请帮忙看看。",
];
const REMARKS = [
  "We run three nodes, on our own hardware.",
  "The cluster was installed last spring.",
  "存储用的是本地盘。",
  "I will look again after lunch.",
];

const pick = (choices: string[]): string => choices[randomInt(choices.length)] ?? "";
const makeName = (): string => `team-${randomBytes(3).toString("hex")}`;
const fence = (...lines: string[]): string => ["```", ...lines, "```"].join("\n");

function makeLogLine(message: string): string {
  return `1:M 14 May 2025 09:${randomInt(10, 60)}:${randomInt(10, 60)}.${randomInt(100, 1000)} ${message}`;
}

function makeRoutineLine(): string {
  const messages = [
    `* Background saving started by pid ${randomInt(99_999)}`,
    `* ${randomInt(10_000)} changes in 300 seconds. Saving...`,
    `* Replica 10.${randomInt(256)}.${randomInt(256)}.${randomInt(256)}:6379 asks for synchronization`,
    `* DB loaded from disk: 0.${randomInt(1000)} seconds`,
  ];
  return makeLogLine(pick(messages));
}

function makePodTable(): string {
  return fence(
    `$ kubectl -n ${makeName()} get pods`,
    "NAME                READY   STATUS             RESTARTS   AGE",
    `redis-ha-server-0   1/2     CrashLoopBackOff   ${randomInt(10, 99)}         ${randomInt(10, 59)}m`,
    `${makeName()}-0       1/1     Running            0          ${randomInt(2, 99)}d`,
  );
}

function fill(bytes: number, makePiece: () => string): string {
  let text = "";
  for (let size = 0; size < bytes; ) {
    const piece = `${makePiece()}\n`;
    text += piece;
    size += Buffer.byteLength(piece);
  }
  return text;
}

/** A Redis log that ends in a failure which the bundled knowledge can diagnose. */
export function makeLog(bytes: number): string {
  return fill(bytes, makeRoutineLine) + makeLogLine(`# ${pick(FAILURES)}`);
}

/** Shows that Redis is failing, but not why. */
export function makeVagueTopic(): Topic {
  return { title: `Redis is down for ${makeName()}`, raw: `${pick(OPENINGS)}\n\n${makePodTable()}` };
}

export function makeFailingTopic(): Topic {
  const { title, raw } = makeVagueTopic();
  return { title, raw: `${raw}\n\n${fence(makeLog(200))}` };
}

export function makeUnrelatedTopic(): Topic {
  return { title: `How do I change the logo for ${makeName()}?`, raw: "We would like our own on the sign-in page." };
}

/** What someone adds to a topic: a sentence with a pod table, or with a piece of a log. */
export function makeFollowUp(): string {
  return `${pick(REMARKS)}\n\n${pick([makePodTable(), fence(fill(400, makeRoutineLine))])}\n`;
}

/** A failure, and then prose, tables and logs. */
export function makeLongPost(bytes: number): string {
  const { title, raw } = makeFailingTopic();
  return `${title}\n\n${raw}\n\n${fill(bytes, makeFollowUp)}`;
}

/** An overlay's file with one cause. */
export const OWN_CAUSE = `title: { en: The vault is sealed, zh: 密钥库未解封 }
why: { en: Redis cannot fetch its password., zh: Redis 取不到密码。 }
signals: { seen: { line: the team vault is sealed } }
confirmed: [seen]
fix: [{ en: Ask the security team., zh: 请联系安全团队。 }]
check: { use: ready }
`;

/** An overlay's file with one new example sentence, which the classifier has to learn. */
export function makeExampleSentence(): string {
  return `failure:\n  failing:\n    - The Redis of ${makeName()} has fallen over again.\n`;
}
