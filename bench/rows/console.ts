import { randomUUID } from "node:crypto";
import { request } from "undici";
import type { Cleanup } from "../../cli/cleanup.ts";
import { makeFailingTopic, makeVagueTopic } from "../inputs.ts";
import { type Figure, type Row, ratio, takeTurns, time } from "../measure.ts";
import { answerTopics, startRig } from "../rig.ts";

/** Each path, with something that its page shows only when the cases have arrived. */
const PAGES = {
  inbox: /id="handover".*id="wrong"/s,
  cases: /\b\d+00 cases/,
  outcomes: /id="weeks"/,
  knowledge: /class="cases"/,
  status: /0 waiting/,
};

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

/** Lets the bot answer that many topics, signs in, and gives a function that times one page. */
async function startConsole(
  cleanup: Cleanup,
  cases: number,
): Promise<(page: string, shows: RegExp) => Promise<number>> {
  const token = randomUUID();
  const rig = await startRig(cleanup, { PODMEDIC_CONSOLE_TOKEN: token });

  // Of every twenty cases, four stay undiagnosed, one is handed over, and one is marked wrong.
  const topicIds = await answerTopics(rig, cases, (index) => (index % 5 === 0 ? makeVagueTopic() : makeFailingTopic()));
  for (const [index, topicId] of topicIds.entries()) {
    if (index % 20 === 1) rig.forum.reply(topicId, { raw: "I would like a human to look at this, please." });
    if (index % 20 === 2) rig.forum.reply(topicId, { raw: `@${rig.forum.botUsername} wrong` });
  }
  await rig.settle();

  const body = new URLSearchParams({ token });
  const signedIn = await fetch(`${rig.url}/console/sign-in`, { method: "POST", body, redirect: "manual" });
  const headers = { cookie: signedIn.headers.get("set-cookie")?.split(";")[0] ?? "" };
  return (page, shows) =>
    time(async () => {
      const response = await request(`${rig.url}/console/${page}`, { headers });
      if (!shows.test(await response.body.text())) throw new Error(`The page ${page} does not show ${shows}`);
    });
}
