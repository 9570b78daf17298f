import { join } from "node:path";
import { type Cluster, isReady, withLock } from "../cluster/index.ts";
import type { Release } from "../release/index.ts";
import { eventually, until } from "../shell.ts";
import { type Fix, readFixes } from "./fix.ts";
import {
  hasKey,
  hasStalled,
  healthProblem,
  lastingProblem,
  untilHealthy,
  writeKey,
  writeKeyIfRunning,
} from "./health.ts";
import { inspect } from "./inspection.ts";
import { type Analysis, describeFindings, diagnosedCause, diagnosedCauses } from "./podmedic.ts";
import { Poster } from "./poster.ts";
import { HEALTHY, type NamedScenario } from "./scenario.ts";
import { Site } from "./site.ts";

/** What was seen, as far as the trial got. */
export interface Observations {
  replies?: number;
  /** The second reply led with the right cause. */
  isSecondRight?: boolean;
  healed?: boolean;
  /** The release's next upgrade succeeded, and left Redis healthy. */
  lasts?: boolean;
  data?: "kept" | "none yet" | "backed up" | "lost";
  inspect?: "named it" | "missed it" | "silent";
}

export interface Result extends Readonly<Observations> {
  readonly name: string;
  readonly outcome: "passed" | "failed" | "the fault did not show" | "does not fit";
  /** Why it did not pass. */
  readonly reason?: string;
  readonly seconds?: number;
  readonly transcript?: string;
}

/** A scenario, and the releases that it is played on. */
export interface Setup {
  readonly scenario: NamedScenario;
  readonly release: Release;
  readonly namesake: Release | undefined;
}

/** Longer than Sentinel's failover time-out, after which it tries again. */
const HEAL_SECONDS = 240;
/** How long to wait after a fix that should not heal: an early rung, or one broken on purpose. */
const NO_HEAL_SECONDS = 25;

/** The trial ended before the bot could be judged. */
class FaultDidNotShow extends Error {}

/** Plays one scenario from an empty namespace to its verdict. With `keep`, its pods stay for a look. */
export function play(cluster: Cluster, setup: Setup, keep: boolean): Promise<Result> {
  const lock = join(cluster.folder, "locks", setup.scenario.alone ? "cluster" : setup.release.namespace);
  return withLock(lock, () => new Trial(cluster, setup).run(keep));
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

  constructor(cluster: Cluster, { scenario, release, namesake }: Setup) {
    this.#site = new Site(cluster, release);
    this.#namesake = namesake && new Site(cluster, namesake);
    this.#scenario = scenario;
    this.#poster = new Poster(this.#site, scenario, this.#note);
  }

  readonly #note = (text: string) => void this.#transcript.push(`<!-- ${this.#seconds} s -->\n${text}`);

  get #seconds(): number {
    return Math.round((Date.now() - this.#started) / 1000);
  }

  async run(keep: boolean): Promise<Result> {
    const verdict = await this.#play().then(
      () => ({ outcome: "passed" as const }),
      async (error: Error) => {
        await this.#poster.run(`kubectl -n ${this.#site.namespace} get pods,pvc -o wide`);
        await this.#poster.run(`kubectl -n ${this.#site.namespace} events --types=Warning`);
        const outcome = error instanceof FaultDidNotShow ? ("the fault did not show" as const) : ("failed" as const);
        return { outcome, reason: error.message };
      },
    );
    if (!keep) await Promise.all([this.#site.remove(), this.#namesake?.remove()]);
    const transcript = this.#transcript.join("\n");
    return { name: this.#scenario.name, ...this.#seen, ...verdict, seconds: this.#seconds, transcript };
  }

  async #play(): Promise<void> {
    const namesakeBefore = await this.#setUp().catch((error: Error) => {
      throw new FaultDidNotShow(error.message);
    });

    // `inspect` runs first: a command that the reply asks for may create a pod, which it would take for evidence.
    await this.#inspect();
    const analyses = await this.#poster.ask();
    if (!(await this.#showsWithin(60))) throw new FaultDidNotShow("It went away by itself, before any fix.");
    const [, second] = analyses;
    this.#seen.replies = analyses.length;
    this.#seen.isSecondRight = second && this.#leadsRightly(second);
    const fixes = await this.#judgeDiagnosis(analyses.at(-1) as Analysis);
    if (fixes.length === 0) return;

    let wasWarned = false;
    for (const fix of fixes) wasWarned = (await this.#runFix(fix)) || wasWarned;
    if (this.#scenario.breakFix) return this.#expectNoHealing();
    await this.#expectHealing(fixes);
    const { helmMajor, isKubeSphere } = this.#site.release;
    if (helmMajor && !(isKubeSphere && fixes.some((fix) => fix.yieldsToInstaller))) await this.#expectLasting();
    await this.#judgeData(wasWarned);
    if (this.#namesake && (await fingerprint(this.#namesake)) !== namesakeBefore) {
      throw new Error(`The fix touched the healthy Redis in ${this.#namesake.namespace}.`);
    }
  }

  /** Gives the namesake's fingerprint, if there is one. */
  async #setUp(): Promise<string | undefined> {
    await until("the cluster to be ready", () => isReady(this.#site.cluster));
    const [namesake] = await Promise.all([this.#namesake && startNamesake(this.#namesake), this.#breakRedis()]);
    return namesake;
  }

  async #breakRedis(): Promise<void> {
    const site = this.#site;
    const { prepare, inject } = this.#scenario;
    await site.create();
    await prepare?.(site);
    await site.install();
    if (inject) {
      await untilHealthy(site);
      await writeKey(site);
      this.#note("Redis is healthy and holds the key.\n");
      await inject(site);
    }
    const seconds = site.allow(240);
    if (!(await this.#showsWithin(seconds))) throw new Error(`Waited ${seconds} s for it.`);
    this.#heldKey = inject !== undefined || (await writeKeyIfRunning(site));
  }

  #showsWithin(seconds: number): Promise<boolean> {
    const { shows } = this.#scenario;
    return eventually(seconds, () => (shows instanceof RegExp ? this.#site.shows(shows) : shows(this.#site)));
  }

  #leadsRightly(analysis: Analysis): boolean {
    const { cause, secondCause = cause } = this.#scenario;
    return [cause, secondCause].includes(diagnosedCause(analysis) ?? HEALTHY);
  }

  async #inspect(): Promise<void> {
    const { analysis, forbidden } = await inspect(this.#site, this.#note);
    const named = analysis && diagnosedCause(analysis);
    if (forbidden.length > 0) throw new Error(`inspect made forbidden requests: ${forbidden.join("; ")}`);
    if (this.#scenario.cause !== HEALTHY)
      this.#seen.inspect = analysis && this.#leadsRightly(analysis) ? "named it" : "missed it";
    else if (named) throw new Error(`inspect diagnosed ${named} on a healthy Redis.`);
    else this.#seen.inspect = "silent";
  }

  /** Checks the diagnosis, and gives the fixes to run. A healthy cluster has none. */
  async #judgeDiagnosis(analysis: Analysis): Promise<Fix[]> {
    const { cause, secondCause, alsoTrue = [] } = this.#scenario;
    const diagnosed = diagnosedCauses(analysis);
    const injected = secondCause ? [cause, secondCause] : [cause];
    if (cause === HEALTHY && diagnosed.length === 0) return [];
    if (!this.#leadsRightly(analysis) || !injected.every((id) => diagnosed.includes(id))) {
      throw new Error(`The bot said: ${describeFindings(analysis)}.`);
    }
    const fixes = readFixes(analysis.reply ?? "");
    if (fixes.length < injected.length) throw new Error("The reply lacks a fix.");
    if (fixes.length > injected.length) {
      const others = (await hasStalled(this.#site)) ? [...alsoTrue, "sentinel-tilt"] : alsoTrue;
      if (!diagnosed.some((id) => others.includes(id))) {
        throw new Error(`The bot gave a further diagnosis: ${describeFindings(analysis)}.`);
      }
    }
    return fixes.slice(0, injected.length);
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

  #problemAfter(seconds: number): Promise<string | undefined> {
    return lastingProblem(this.#site.allow(seconds), () => this.#problem());
  }

  async #problem(): Promise<string | undefined> {
    const { healed = async () => true } = this.#scenario;
    return (await healthProblem(this.#site)) ?? ((await healed(this.#site)) ? undefined : "the fault is still there");
  }

  async #expectHealing(fixes: readonly Fix[]): Promise<void> {
    const problem = await this.#problemAfter(HEAL_SECONDS);
    this.#seen.healed = !problem;
    if (problem) throw new Error(`Not healed: ${problem}.`);
    for (const { check } of fixes) {
      if (check && !(await eventually(15, async () => (await this.#poster.run(check)).code === 0))) {
        throw new Error("The reply's check fails on a healthy Redis.");
      }
    }
  }

  /** The release's next upgrade must succeed with either Helm, and must not bring the fault back. */
  async #expectLasting(): Promise<void> {
    this.#seen.lasts = false;
    for (const major of ["4", "3"]) {
      const { code } = await this.#poster.run(this.#site.helmCommand(), { variables: { HELM_MAJOR: major } });
      if (code !== 0) throw new Error(`The next upgrade fails under Helm ${major}.`);
      const problem = await this.#problemAfter(HEAL_SECONDS);
      if (problem) throw new Error(`After the next upgrade under Helm ${major}, ${problem}.`);
    }
    this.#seen.lasts = true;
  }

  async #expectNoHealing(): Promise<void> {
    this.#seen.healed = !(await this.#problemAfter(NO_HEAL_SECONDS));
    if (this.#seen.healed) throw new Error("The broken fix passed, so the scenario proves nothing.");
  }

  async #judgeData(wasWarned: boolean): Promise<void> {
    if (!this.#heldKey) this.#seen.data = "none yet";
    else if (await eventually(30, () => hasKey(this.#site))) this.#seen.data = "kept";
    else this.#seen.data = wasWarned ? "backed up" : "lost";
    if (this.#seen.data === "lost") throw new Error("The key is gone, without a warning and a backup.");
  }
}

async function startNamesake(site: Site): Promise<string> {
  await site.create();
  await site.install();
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
