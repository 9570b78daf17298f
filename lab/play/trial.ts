import { createHash } from "node:crypto";
import { join } from "node:path";
import { type Cluster, isReady, withLock } from "../cluster/index.ts";
import { eventually, until } from "../shell.ts";
import { type Fix, readFixes } from "./fix.ts";
import { hasKey, healthProblem, untilHealthy, writeKey, writeKeyIfRunning } from "./health.ts";
import { inspect } from "./inspection.ts";
import { type Analysis, describeFindings, diagnosedCause } from "./podmedic.ts";
import { Poster } from "./poster.ts";
import { HEALTHY, type NamedScenario } from "./scenario.ts";
import { KUBESPHERE, type Names, Site } from "./site.ts";

/** What was seen, as far as the trial got. */
export interface Observations {
  replies?: number;
  /** The second reply led with the right cause. */
  isSecondRight?: boolean;
  healed?: boolean;
  data?: "kept" | "none yet" | "backed up" | "lost";
  inspect?: "named it" | "missed it" | "silent";
}

export interface Result extends Readonly<Observations> {
  readonly name: string;
  readonly seconds: number;
  /** Why it did not pass. */
  readonly failure: string | undefined;
  readonly transcript: string;
}

const HEAL_SECONDS = 150;
/** How long to wait after a fix that should not heal: an early rung, or one broken on purpose. */
const NO_HEAL_SECONDS = 25;

/** Plays one scenario from an empty namespace to its verdict. With `keep`, its pods stay for a look. */
export function play(cluster: Cluster, scenario: NamedScenario, keep: boolean): Promise<Result> {
  const names = namesOf(scenario);
  const lock = join(cluster.folder, "locks", scenario.alone ? "cluster" : names.namespace);
  return withLock(lock, () => new Trial(new Site(cluster, names), scenario).run(keep));
}

function namesOf({ layout, name, namesake }: NamedScenario): Names {
  if (layout === "kubesphere") return KUBESPHERE;
  // The namespace appears in the post, so its name must not hint at the cause.
  const namespace = `shop-${createHash("sha256").update(name).digest("hex").slice(0, 4)}`;
  if (namesake) return { namespace, release: "redis-ha", fullName: "redis-ha" };
  return { namespace, release: "orders", fullName: "orders-redis-ha" };
}

class Trial {
  readonly #site: Site;
  readonly #namesake: Site | undefined;
  readonly #scenario: NamedScenario;
  readonly #poster: Poster;
  readonly #seen: Observations = {};
  readonly #started = Date.now();
  readonly #transcript: string[] = [];
  #heldKey = false;

  constructor(site: Site, scenario: NamedScenario) {
    this.#site = site;
    this.#namesake = scenario.namesake ? new Site(site.cluster, KUBESPHERE) : undefined;
    this.#scenario = scenario;
    this.#poster = new Poster(site, scenario, this.#note);
  }

  readonly #note = (text: string) => void this.#transcript.push(`<!-- ${this.#seconds} s -->\n${text}`);

  get #seconds(): number {
    return Math.round((Date.now() - this.#started) / 1000);
  }

  async run(keep: boolean): Promise<Result> {
    const failure = await this.#play().then(
      () => undefined,
      async (error: Error) => {
        await this.#poster.run(`kubectl -n ${this.#site.namespace} get pods,pvc,events -o wide`);
        return error.message;
      },
    );
    if (!keep) await Promise.all([this.#site.remove(), this.#namesake?.remove()]);
    const transcript = this.#transcript.join("\n");
    return { name: this.#scenario.name, ...this.#seen, seconds: this.#seconds, failure, transcript };
  }

  async #play(): Promise<void> {
    await until("the cluster to be ready", () => isReady(this.#site.cluster));
    const [namesakeBefore] = await Promise.all([this.#namesake && startNamesake(this.#namesake), this.#breakRedis()]);

    // `inspect` runs first: a command that the reply asks for may create a pod, which it would take for evidence.
    await this.#inspect();
    const analyses = await this.#poster.ask();
    const [, second] = analyses;
    this.#seen.replies = analyses.length;
    this.#seen.isSecondRight = second && (diagnosedCause(second) ?? HEALTHY) === this.#scenario.cause;
    const fix = this.#judgeDiagnosis(analyses.at(-1) as Analysis);
    if (!fix) return;

    const wasWarned = await this.#runFix(fix);
    if (this.#scenario.breakFix) return this.#expectNoHealing();
    await this.#expectHealing(fix);
    await this.#judgeData(wasWarned);
    if (this.#namesake && (await fingerprint(this.#namesake)) !== namesakeBefore) {
      throw new Error(`The fix touched the healthy Redis in ${this.#namesake.namespace}.`);
    }
  }

  async #breakRedis(): Promise<void> {
    const site = this.#site;
    const { prepare, values, inject, shows } = this.#scenario;
    await site.create();
    await prepare?.(site);
    await site.helm(values);
    if (inject) {
      await untilHealthy(site);
      await writeKey(site);
      this.#note("Redis is healthy and holds the key.\n");
      await inject(site);
    }
    await (shows instanceof RegExp ? site.untilShows(shows) : until("the fault to show", () => shows(site)));
    this.#heldKey = inject !== undefined || (await writeKeyIfRunning(site));
  }

  async #inspect(): Promise<void> {
    const { analysis, forbidden } = await inspect(this.#site, this.#note);
    const named = analysis && diagnosedCause(analysis);
    if (forbidden.length > 0) throw new Error(`inspect made forbidden requests: ${forbidden.join("; ")}`);
    if (this.#scenario.cause !== HEALTHY)
      this.#seen.inspect = named === this.#scenario.cause ? "named it" : "missed it";
    else if (named) throw new Error(`inspect diagnosed ${named} on a healthy Redis.`);
    else this.#seen.inspect = "silent";
  }

  /** Checks the diagnosis, and gives the fix to run. A healthy cluster has none. */
  #judgeDiagnosis(analysis: Analysis): Fix | undefined {
    const { cause, alsoTrue = [] } = this.#scenario;
    if ((diagnosedCause(analysis) ?? HEALTHY) !== cause)
      throw new Error(`The bot said: ${describeFindings(analysis)}.`);
    if (cause === HEALTHY) return undefined;
    const [fix, second] = readFixes(analysis.reply ?? "");
    if (!fix) throw new Error("The reply has no fix.");
    const isSecondTrue = analysis.findings.some(
      (finding) => finding.confidence !== "possible" && alsoTrue.includes(finding.id),
    );
    if (second && !isSecondTrue) throw new Error(`The bot gave a second diagnosis: ${describeFindings(analysis)}.`);
    return fix;
  }

  /** Runs the fix rung by rung. Tells whether a step warned of losing data, and a backup existed before it ran. */
  async #runFix({ steps }: Fix): Promise<boolean> {
    let wasWarned = false;
    for (let rung = 1; rung <= (this.#scenario.rungs ?? 1); rung++) {
      if (rung > 1 && !(await this.#problemAfter(NO_HEAL_SECONDS))) break;
      for (const step of steps.filter((step) => step.rung === rung)) {
        wasWarned ||= step.warns && this.#poster.hasBackup();
        await this.#poster.follow(step);
      }
    }
    return wasWarned;
  }

  /** What is still wrong when the time is up. A crashing pod is Ready for a moment, so health takes three looks. */
  async #problemAfter(seconds: number): Promise<string | undefined> {
    let problem: string | undefined;
    let goodLooks = 0;
    const healed = await eventually(seconds, async () => {
      problem = await this.#problem().catch((error: Error) => error.message);
      goodLooks = problem ? 0 : goodLooks + 1;
      return goodLooks === 3;
    });
    return healed ? undefined : (problem ?? "it does not stay healthy");
  }

  async #problem(): Promise<string | undefined> {
    const { healed = async () => true } = this.#scenario;
    return (await healthProblem(this.#site)) ?? ((await healed(this.#site)) ? undefined : "the fault is still there");
  }

  async #expectHealing({ check }: Fix): Promise<void> {
    const problem = await this.#problemAfter(HEAL_SECONDS);
    this.#seen.healed = !problem;
    if (problem) throw new Error(`Not healed: ${problem}.`);
    if (check && !(await eventually(15, async () => (await this.#poster.run(check)).code === 0))) {
      throw new Error("The reply's check fails on a healthy Redis.");
    }
  }

  async #expectNoHealing(): Promise<void> {
    this.#seen.healed = !(await this.#problemAfter(NO_HEAL_SECONDS));
    if (this.#seen.healed) throw new Error("The broken fix passed, so the scenario proves nothing.");
  }

  async #judgeData(wasWarned: boolean): Promise<void> {
    if (!this.#heldKey) this.#seen.data = "none yet";
    else if (await eventually(5, () => hasKey(this.#site))) this.#seen.data = "kept";
    else this.#seen.data = wasWarned ? "backed up" : "lost";
    if (this.#seen.data === "lost") throw new Error("The key is gone, without a warning and a backup.");
  }
}

async function startNamesake(site: Site): Promise<string> {
  await site.create();
  await site.helm();
  await untilHealthy(site);
  await writeKey(site);
  return fingerprint(site);
}

/** Changes when an object is edited or recreated, a Redis container restarts, or the key goes. */
async function fingerprint(site: Site): Promise<string> {
  const each = (fields: string) => `-o jsonpath='{range .items[*]}{.metadata.uid} ${fields} {end}'`;
  const servers = (await site.pods()).filter((pod) => pod.name.startsWith(site.fullName));
  return JSON.stringify([
    await site.kubectl(`get statefulsets,deployments ${each("{.metadata.generation}")}`),
    await site.kubectl(`get services,configmaps,secrets,pvc ${each("{.metadata.resourceVersion}")}`),
    servers.map(({ uid, restarts }) => [uid, restarts]),
    await hasKey(site),
  ]);
}
