import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { createWorker, OEM } from "tesseract.js";
import { MODEL_OPTIONS, stopEngine } from "../../bot/files/screenshot/engine.ts";
import { readScreenshot } from "../../bot/files/screenshot/read-screenshot.ts";
import { drawTerminal } from "../../test/support/images.ts";
import { compare, type Row, takeTurns } from "../measure.ts";
import { startRig } from "../rig.ts";

const TOPICS = 12;
const MAX_MEGABYTES = 450;

/** A full terminal: a pod table, and a log that ends in a failure. */
function drawScreen(seed: number): Promise<Buffer> {
  const pods = [0, 1, 2].map((n) => `cache-redis-ha-server-${n}   1/2     CrashLoopBackOff   ${seed + 10}         41m`);
  const stamp = (second: number): string => `1:M 14 May 2025 09:12:${second + 10}.118`;
  const lines = [
    "$ kubectl -n shop get pods",
    "NAME                      READY   STATUS             RESTARTS   AGE",
    ...pods,
    "$ kubectl -n shop logs cache-redis-ha-server-0 -c redis",
    ...Array.from({ length: 17 }, (_, at) => `${stamp(at)} * Reading the configuration file, at line ${at * 37}`),
    `${stamp(17)} # Can't open the append-only file: Permission denied`,
  ];
  return drawTerminal(lines.join("\n"));
}

async function cpuMs(action: () => Promise<unknown>): Promise<number> {
  const start = process.cpuUsage();
  await action();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** Of `serve` and its file reader together. */
async function measureMegabytes(): Promise<number> {
  const { stdout } = await promisify(execFile)("ps", ["-A", "-o", "pid=,ppid=,rss=,args="]);
  const all = stdout.split("\n").map((line) => line.trim().split(/\s+/));
  const serve = all.find(([, parent, , ...args]) => Number(parent) === process.pid && args.includes("serve"));
  if (!serve) throw new Error("`serve` is not running");
  const own = [serve, ...all.filter(([, parent]) => parent === serve[0])];
  return own.reduce((sum, [, , kilobytes]) => sum + (Number(kilobytes) * 1024) / 1e6, 0);
}

export const images: Row = async (cleanup) => {
  const screen = await drawScreen(0);
  const bare = await createWorker("eng", OEM.LSTM_ONLY, MODEL_OPTIONS);
  const medians = await takeTurns(
    { warmUp: 1, rounds: 5 },
    () => cpuMs(() => readScreenshot(screen)),
    () => cpuMs(() => bare.recognize(screen)),
  ).finally(() => Promise.all([bare.terminate(), stopEngine()]));

  const { forum, settle } = await startRig(cleanup);
  for (let topic = 0; topic < TOPICS; topic++) {
    const { markdown } = forum.upload("screen.png", await drawScreen(topic));
    forum.openTopic({ title: `Our Redis keeps restarting (${topic})`, raw: `This is all that I have:\n\n${markdown}` });
  }
  const settled = settle().then(() => true);
  let peak = 0;
  do peak = Math.max(peak, await measureMegabytes());
  while (!(await Promise.race([settled, sleep(100)])));
  const replies = forum.posts({ author: forum.botUsername }).filter(({ raw }) => raw.includes("Permission denied"));
  if (replies.length !== TOPICS) throw new Error(`${TOPICS} screenshots got ${replies.length} diagnoses`);

  const shown = `${Math.round(peak)} MB`;
  return [
    compare({ name: "CPU time of a screenshot, over the bare OCR engine", unit: "ms", ...medians, atMost: 1.3 }),
    {
      name: "Peak memory of `serve` and its file reader, reading screenshots",
      measured: shown,
      baseline: "",
      result: shown,
      target: `under ${MAX_MEGABYTES} MB`,
      met: peak < MAX_MEGABYTES,
    },
  ];
};
