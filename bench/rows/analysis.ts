import { BUNDLED_KNOWLEDGE_DIR, type Knowledge } from "../../bot/knowledge/index.ts";
import { compare, type Figure, type Row, takeTurns, timeCalls } from "../measure.ts";
import { makePost, repeatLines } from "../posts.ts";
import { makeFolder } from "../rig.ts";
import { listPatterns, toRegExp, writeMoreCauses } from "../signatures.ts";

// The built files, because tsx wraps functions in a way that slows them down.
const built = (path: string): Promise<unknown> => import(new URL(`../../dist/${path}`, import.meta.url).href);
const { analyze } = (await built("bot/analyze/index.js")) as typeof import("../../bot/analyze/index.ts");
const { loadKnowledge } = (await built(
  "bot/knowledge/load/index.js",
)) as typeof import("../../bot/knowledge/load/index.ts");

const knowledge = loadKnowledge([BUNDLED_KNOWLEDGE_DIR]);
const POST = makePost(4096);
const TURNS = { warmUp: 10, rounds: 21 };
const OPENING = "redis-ha-server-0 does not start\n\n";

const timeAnalysis = (text: string, using: Knowledge = knowledge): number => timeCalls(() => analyze(text, using));

export const analysis: Row = async () => {
  if (analyze(POST, knowledge).reply === null) throw new Error("The post gets no reply, so it measures too little");
  const patterns = listPatterns(knowledge).map(toRegExp);
  const matchAll = (): unknown => POST.split("\n").map((line) => patterns.filter((pattern) => pattern.test(line)));
  const medians = await takeTurns(
    TURNS,
    () => timeAnalysis(POST),
    () => timeCalls(matchAll),
  );
  return [
    compare({
      name: `Analysis of a 4 KB post, over ${patterns.length} bare patterns`,
      unit: "ms",
      ...medians,
      atMost: 0.2,
    }),
  ];
};

export const scale: Row = async (cleanup) => {
  const folder = await makeFolder(cleanup);
  await writeMoreCauses(folder, knowledge, 9);
  const larger = loadKnowledge([BUNDLED_KNOWLEDGE_DIR, folder]);
  const longer = makePost(40_960);
  const text = await takeTurns(
    TURNS,
    () => timeAnalysis(longer),
    () => timeAnalysis(POST),
  );
  const causes = await takeTurns(
    TURNS,
    () => timeAnalysis(POST, larger),
    () => timeAnalysis(POST),
  );
  return [
    compare({ name: "10 times the text", unit: "ms", ...text, atMost: 12 }),
    compare({ name: `10 times the signatures (${larger.causes.size} causes)`, unit: "ms", ...causes, atMost: 2 }),
  ];
};

/** Each takes the number of times its usual size. */
const SHAPES: Record<string, (times: number) => string> = {
  "One endless line, 1 MB": (times) =>
    repeatLines(100_000 * times, (index) => `redis error ${index}: dial tcp`).replaceAll("\n", " "),
  "One endless word, 1 MB": (times) => "a".repeat(100_000 * times),
  "One line of 50,000 passwords": (times) =>
    `NOREPLICAS ${Array.from({ length: 5000 * times }, (_, index) => `password=ab${index}cd`).join(" ")}`,
  "100,000 table rows": (times) =>
    [
      "NAME READY STATUS RESTARTS AGE",
      ...Array.from({ length: 10_000 * times }, (_, row) => `redis-ha-server-${row} 0/2 Init:0/1 ${row % 7} 5m`),
    ].join("\n"),
  "20,000 nested quotes": (times) =>
    `${"[quote]\n".repeat(2000 * times)}${"> ".repeat(2000 * times)}redis\n${"[/quote]\n".repeat(1000 * times)}`,
  "20,000 unclosed fences": (times) => "```text\nredis error\n[details=log]\n[code]\n".repeat(2000 * times),
};

/** A quadratic step would show as 100 times. The margin over 10 is for the garbage collector. */
export const shapes: Row = async () => {
  const figures: Figure[] = [];
  for (const [name, make] of Object.entries(SHAPES)) {
    const [large, small] = [OPENING + make(10), OPENING + make(1)];
    analyze(small, knowledge);
    const medians = await takeTurns(
      { warmUp: 0, rounds: 3 },
      () => timeAnalysis(large),
      () => timeAnalysis(small),
    );
    figures.push(compare({ name: `${name}, over a tenth of it`, unit: "ms", ...medians, atMost: 15 }));
  }
  return figures;
};
