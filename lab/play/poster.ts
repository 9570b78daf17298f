import { mkdirSync, mkdtempSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { NODES, type ShellOptions } from "../cluster/index.ts";
import { eventually, type Output, run, succeeded, TIMED_OUT } from "../shell.ts";
import { type Step, variablesOf } from "./fix.ts";
import { type Analysis, describeFindings, diagnosedCause, PODMEDIC, parseAnalysis } from "./podmedic.ts";
import type { NamedScenario } from "./scenario.ts";
import { describePod, type Site } from "./site.ts";

const OPENING = "redis 起不来";
const ASKS_FOR_ERRORS = "如果应用或安装程序有报错";
const MAX_REPLIES = 4;
/** A little more than the ten minutes that a step may wait for a rollout. */
const MAX_COMMAND_SECONDS = 660;

/** The person with the fault. They know no fix, and do only what the bot's reply says. */
export class Poster {
  readonly #site: Site;
  readonly #scenario: NamedScenario;
  readonly #note: (text: string) => void;
  /** Their working folder, where a backup lands. */
  readonly #home: string;
  #post = "";
  #failingNodes: string[] = [];

  constructor(site: Site, scenario: NamedScenario, note: (text: string) => void) {
    this.#site = site;
    this.#scenario = scenario;
    this.#note = note;
    this.#home = mkdtempSync(join(site.cluster.folder, "tmp", "poster-"));
  }

  /**
   * Opens with a few words and no output, then pastes what each reply asks for, until one asks for nothing.
   * Gives the analysis behind each reply.
   */
  async ask(): Promise<Analysis[]> {
    const { says, errors } = this.#scenario;
    const analyses: Analysis[] = [];
    this.#write(OPENING);
    while (true) {
      const analysis = await this.#analyze();
      analyses.push(analysis);
      this.#note(`## Reply ${analyses.length}: ${describeFindings(analysis)}\n\n${analysis.reply}\n`);
      const commands = analysis.requests.flatMap(({ command }) => (command ? [printed(command, analysis)] : []));
      const words = analyses.length === 2 && !diagnosedCause(analysis) ? says : undefined;
      if ((commands.length === 0 && !words) || analyses.length === MAX_REPLIES) break;
      if (words) this.#write(words);
      if (analysis.reply?.includes(ASKS_FOR_ERRORS)) commands.push(...(errors?.(this.#site) ?? []));
      for (const command of commands) this.#post += transcribe(command, await this.#collect(command));
    }
    const pods = await this.#site.pods();
    this.#failingNodes = NODES.filter((node) => pods.some((pod) => pod.node === node && !pod.ready));
    return analyses;
  }

  /** Runs one step of a fix, where it says and with the variables that it names. */
  async follow({ number, command }: Step): Promise<void> {
    if (!command) return;
    const names = variablesOf(command);
    const known: Record<string, string | undefined> = {
      ...this.#locateSource(),
      ...(names.length > 0 && (await this.#scenario.variables?.(this.#site))),
    };
    const variables = Object.fromEntries(
      names.map((name) => {
        const value = known[name];
        if (value === undefined) throw new Error(`Step ${number} needs ${name}, which the scenario does not set.`);
        return [name, value];
      }),
    );
    for (const node of this.#placesOf(command)) {
      const { code } = await this.run(command, { node, variables });
      if (code === TIMED_OUT) throw new Error(`Step ${number} did not end.`);
    }
  }

  async run(command: string, options: ShellOptions = {}): Promise<Output> {
    const output = await this.#site.run(`${this.#hideOtherScenarios()}\n${command}`, {
      cwd: this.#home,
      seconds: MAX_COMMAND_SECONDS,
      ...options,
    });
    this.#note(`${transcribe(command, output)}exit code ${output.code}${options.node ? ` on ${options.node}` : ""}\n`);
    return output;
  }

  hasBackup(): boolean {
    const entries = readdirSync(this.#home, { recursive: true, encoding: "utf8" });
    return entries.map((entry) => statSync(join(this.#home, entry))).some((file) => file.isFile() && file.size > 0);
  }

  /**
   * The lab restarts a crashed container within seconds, where a real cluster waits minutes. So if a restart happens
   * during a listing or a log, the command is run again, to get what a real poster would.
   */
  async #collect(command: string, tries = 3): Promise<Output> {
    const { shows } = this.#scenario;
    if (!(shows instanceof RegExp) || !/ (logs|get pods)\b/.test(command)) return this.run(command);
    const failing = async () =>
      (await this.#site.pods()).map(describePod).filter((description) => shows.test(description));
    await eventually(20, async () => (await failing()).length > 0);
    const before = await failing();
    const output = await this.run(command);
    return tries > 1 && String(await failing()) !== String(before) ? this.#collect(command, tries - 1) : output;
  }

  /** What Redis was installed from, under the name that a fix gives it. */
  #locateSource(): Record<string, string> {
    const { source } = this.#site.release;
    if (source.chart) return { CHART: source.chart.folder };
    const file = `${this.#home}-manifest.json`;
    writeFileSync(file, JSON.stringify({ apiVersion: "v1", kind: "List", items: source.objects }));
    return { MANIFEST: file };
  }

  #write(words: string): void {
    this.#post += `\n${words}\n`;
    this.#note(words);
  }

  /** Scenarios share a cluster to save time. A listing of every namespace must not show this poster the others'. */
  #hideOtherScenarios(): string {
    if (this.#scenario.alone) return "";
    const keep = `awk '$1 ~ /^(NAMESPACE|kube-system|${this.#site.namespace})$/'`;
    return `kubectl() { if [[ " $* " == *" -A "* ]]; then command kubectl "$@" | ${keep}; else command kubectl "$@"; fi; }`;
  }

  #placesOf(command: string): (string | undefined)[] {
    if (!/^# (?:On |在)/.test(command)) return [undefined];
    if (/^# (?:On every node|在每个节点)/.test(command)) return NODES;
    const named = /^# (?:On node|在节点) (\S+)/.exec(command)?.[1];
    if (named) return [named];
    if (this.#failingNodes.length === 0) throw new Error("A step is for the failing pod's node, and no pod fails.");
    return this.#failingNodes;
  }

  async #analyze(): Promise<Analysis> {
    const command = [process.execPath, PODMEDIC, "analyze", "--json", "-"];
    return parseAnalysis(
      await succeeded("podmedic analyze", run(command, { input: this.#post, env: this.#settings() })),
    );
  }

  #settings(): Record<string, string> {
    const { breakFix, cause } = this.#scenario;
    if (!breakFix) return {};
    const entry = readFileSync(new URL(`../../knowledge/causes/${cause}.yaml`, import.meta.url), "utf8");
    if (!entry.includes(breakFix.replace)) throw new Error(`${cause}.yaml has no "${breakFix.replace}" to break.`);
    const overlay = `${this.#home}-overlay`;
    mkdirSync(join(overlay, "causes"), { recursive: true });
    writeFileSync(join(overlay, "causes", `${cause}.yaml`), entry.replaceAll(breakFix.replace, breakFix.with));
    return { PODMEDIC_KNOWLEDGE_EXTRA_DIR: overlay };
  }
}

/** Checks that the reply prints a request of the JSON exactly, since a real poster sees only the reply. */
export function printed(command: string, { reply }: Analysis): string {
  if (!reply?.includes(`\n${command}\n\`\`\``)) throw new Error(`The reply does not print this command: ${command}`);
  return command;
}

function transcribe(command: string, { text }: Output): string {
  return `\n\`\`\`\n$ ${command}\n${text.trimEnd()}\n\`\`\`\n`;
}
