import { randomUUID } from "node:crypto";
import { request } from "undici";
import type { CaseRecord } from "../../bot/store/index.ts";
import type { Cleanup } from "../../cli/cleanup.ts";
import { knowledge } from "../../test/support/knowledge.ts";
import { makeFailingTopic, makeVagueTopic } from "../inputs.ts";
import { type Figure, type Row, ratio, takeTurns, time } from "../measure.ts";
import { openRecords } from "../records.ts";
import { answerTopics, type Rig, startRig } from "../rig.ts";

/** Each path, with something that its page shows only when the cases have arrived. */
const PAGES = {
  inbox: /id="handover".*id="wrong"/s,
  cases: /\b\d+00 cases/,
  outcomes: /id="weeks"/,
  knowledge: /class="cases"/,
  status: /0 waiting/,
};

const ANSWERED_CASES = 20;
/** The Outcomes page covers twelve weeks, of which the latest may have just begun. */
const SPREAD_DAYS = 77;
const DAY_MS = 86_400_000;

export const consolePages: Row = async (cleanup) => {
  const timeSmall = await startConsole(cleanup, 100);
  const timeLarge = await startConsole(cleanup, 10_000);
  const figures: Figure[] = [];
  for (const [page, shows] of Object.entries(PAGES)) {
    const times = await takeTurns(
      { warmUps: 20, turns: 51 },
      () => timeLarge(page, shows),
      () => timeSmall(page, shows),
    );
    figures.push(ratio(page, times, 2));
  }
  return figures;
};

/** Fills a store with that many cases, signs in, and gives a function that times one page. */
async function startConsole(
  cleanup: Cleanup,
  cases: number,
): Promise<(page: string, shows: RegExp) => Promise<number>> {
  const token = randomUUID();
  const rig = await startRig(cleanup, { PODMEDIC_CONSOLE_TOKEN: token });
  await fillStore(cleanup, rig, cases);

  const body = new URLSearchParams({ token });
  const signedIn = await fetch(`${rig.url}/console/sign-in`, { method: "POST", body, redirect: "manual" });
  const headers = { cookie: signedIn.headers.get("set-cookie")?.split(";")[0] ?? "" };
  return (page, shows) =>
    time(async () => {
      const response = await request(`${rig.url}/console/${page}`, { headers });
      if (!shows.test(await response.body.text())) throw new Error(`The page ${page} does not show ${shows}`);
    });
}

/** The bot answers a few topics. Their cases are then copied over all weeks and causes. */
async function fillStore(cleanup: Cleanup, rig: Rig, count: number): Promise<void> {
  // Of the twenty, four stay undiagnosed, one is handed over, and one is marked wrong.
  const makeTopic = (index: number) => (index % 5 === 0 ? makeVagueTopic() : makeFailingTopic());
  const topicIds = await answerTopics(rig, ANSWERED_CASES, makeTopic);
  const [, handedOver = 0, markedWrong = 0] = topicIds;
  rig.forum.reply(handedOver, { raw: "I would like a human to look at this, please." });
  rig.forum.reply(markedWrong, { raw: `@${rig.forum.botUsername} wrong` });
  await rig.settle();

  const { load, record } = await openRecords(cleanup, rig);
  const originals = (await Promise.all(topicIds.map(load))).flat();
  for (let first = ANSWERED_CASES; first < count; first += ANSWERED_CASES) {
    await Promise.all(originals.map((original, at) => record(count + first + at, copyCase(original, first + at))));
  }
}

function copyCase(original: CaseRecord, index: number): CaseRecord {
  const causes = [...knowledge.causes.keys()];
  const cause = original.cause && String(causes[index % causes.length]);
  const at = Date.now() - (Math.floor(index / 3) % SPREAD_DAYS) * DAY_MS;
  const copy = { ...original, openedAt: at, activeAt: at };
  if (!cause) return copy;
  const isSolved = original.state === "diagnosed" && index % 3 === 0;
  return {
    ...copy,
    cause,
    findings: [{ id: cause, confidence: "confirmed" }],
    feedback: original.feedback.map((mark) => ({ ...mark, findings: [cause] })),
    state: isSolved ? "solved" : original.state,
  };
}
