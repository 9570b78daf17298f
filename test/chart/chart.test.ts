import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadAll } from "js-yaml";
import { describe, expect, it, onTestFinished } from "vitest";
import { createMetrics } from "../../bot/monitor/index.ts";
import { parseSettings, settingsSchema } from "../../cli/settings/index.ts";
import { hasApiServer, startApiServer } from "../support/api-server.ts";
import { findProgram } from "../support/find-program.ts";
import { folderWith } from "../support/folders.ts";
import { knowledge } from "../support/knowledge.ts";
import { makeFolder } from "../support/redis.ts";
import { ROOT } from "../support/shell.ts";

const CHART = join(ROOT, "chart");
const EVERYTHING = {
  overlay: { causes: "our-causes", words: "our-words" },
  imagePullSecrets: [{ name: "registry" }],
  redis: { storageClass: "fast" },
  ingress: { enabled: true, host: "bot.example.org", className: "traefik", tlsSecret: "bot-tls" },
};
const OWN_REDIS = { redis: { enabled: false, caSecret: "authority" } };

const helm = (args, values) => execFileSync("helm", [...args, CHART, "-f", "-"], helmOptions(values));
const helmOptions = (values) => ({ input: JSON.stringify(values), encoding: "utf8", stdio: "pipe" });
const template = (values, release = "podmedic") => helm(["template", release, "-n", "forum"], values);
const render = (values = {}) => loadAll(template(values)).filter(Boolean);
const find = (objects, wanted) => objects.find(({ kind }) => kind === wanted);
const botOf = (objects) => find(objects, "Deployment").spec.template.spec.containers[0];

/** The variables that the kubelet would give the bot, with this Secret. */
function resolveEnvironment({ env, envFrom }, secret) {
  const variables = envFrom.some(({ secretRef }) => secretRef.name === "podmedic") ? { ...secret } : {};
  for (const { name, value, valueFrom } of env) {
    variables[name] = value?.replace(/\$\((\w+)\)/g, (_, other) => variables[other]);
    if (valueFrom) variables[name] = secret[valueFrom.secretKeyRef.key];
  }
  return variables;
}

describe.skipIf(!findProgram("helm"))("the chart (needs helm on PATH)", () => {
  const forum = { DISCOURSE_URL: "https://forum.test", DISCOURSE_API_KEY: "key", DISCOURSE_API_USERNAME: "podmedic" };
  const readSettings = (values, secret) =>
    parseSettings(settingsSchema, resolveEnvironment(botOf(render(values)), { ...forum, ...secret }));

  it.each([[{}], [{ ...EVERYTHING, alerts: { enabled: true } }], [OWN_REDIS]])("passes helm lint with %j", (values) => {
    expect(helm(["lint", "--strict"], values)).toContain("0 chart(s) failed");
  });

  it("by default exposes nothing, and runs the package's version", () => {
    const objects = render();
    const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
    expect(objects.map(({ kind, spec }) => spec.type ?? kind).sort()).toEqual([
      "Deployment",
      "Service",
      "Service",
      "StatefulSet",
    ]);
    expect(botOf(objects).image).toBe(`podmedic:${version}`);
  });

  it("starts a dry run on its own Redis, even if the Secret names another mode", () => {
    expect(readSettings({}, { PODMEDIC_MODE: "reply", REDIS_PASSWORD: "abc123" })).toMatchObject({
      PODMEDIC_MODE: "dry-run",
      REDIS_URL: "redis://:abc123@podmedic-redis:6379",
    });
  });

  it("uses your Redis, and then brings none", () => {
    const values = { redis: { enabled: false } };
    expect(readSettings(values, { REDIS_URL: "redis://yours" }).REDIS_URL).toBe("redis://yours");
    expect(find(render(values), "StatefulSet")).toBeUndefined();
  });

  it("sets a language model, and takes its key only from the Secret", () => {
    const settings = { PODMEDIC_LLM_URL: "http://model:8000/v1", PODMEDIC_LLM_MODEL: "large" };
    const key = { PODMEDIC_LLM_KEY: "key" };
    expect(readSettings({ settings }, { REDIS_PASSWORD: "a", ...key })).toMatchObject({ ...settings, ...key });
    expect(() => template({ settings: { ...settings, ...key } })).toThrow(/PODMEDIC_LLM_KEY may hold a secret/);
  });

  it("passes numbers on as they were written", () => {
    const values = { image: { tag: 20270101 }, settings: { PODMEDIC_REPLIES_PER_HOUR: 1_000_000 } };
    expect(readSettings(values, { REDIS_PASSWORD: "a" }).PODMEDIC_REPLIES_PER_HOUR).toBe(1_000_000);
    expect(botOf(render(values)).image).toBe("podmedic:20270101");
  });

  it("exposes only the webhook and the console, over TLS", () => {
    const { rules, tls } = find(render(EVERYTHING), "Ingress").spec;
    expect(rules.flatMap(({ http }) => http.paths)).toMatchObject([
      { path: "/console", pathType: "Prefix" },
      { path: "/webhooks/discourse", pathType: "Exact" },
    ]);
    expect(tls).toEqual([{ hosts: ["bot.example.org"], secretName: "bot-tls" }]);
  });

  it.each([
    [{ settings: { PODMEDIC_MODE: "dryrun" } }, /PODMEDIC_MODE.*dry-run/],
    [{ settings: { PODMEDIC_MODE: null } }, /PODMEDIC_MODE/],
    [{ settings: null }, /settings/],
    [{ mode: "reply" }, /mode.* not allowed/],
    [{ settings: { DISCOURSE_API_KEY: "key" } }, /DISCOURSE_API_KEY may hold a secret. Put it in the Secret podmedic/],
    [{ settings: { PORT: 80 } }, /PORT is the chart's to set/],
    [{ ingress: { enabled: true } }, /ingress.host is missing/],
    [{ ingress: { enabled: true, host: "https://bot.example.org" } }, /host.*does not match/i],
    [{ redis: { caSecret: "authority" } }, /Set redis.enabled to false/],
    [{ redis: { storage: "2GB" } }, /storage.*does not match/i],
    [{ overlay: { "causes/mine.yaml": "mine" } }, /must be named after a folder/],
  ])("refuses %j", (values, message) => {
    expect(() => template(values)).toThrow(message);
  });

  it.skipIf(!hasApiServer)(
    "is accepted by a real API server that warns of any pod that is not restricted",
    async () => {
      const cluster = await startApiServer(await makeFolder());
      onTestFinished(cluster.stop);
      await cluster.shell("kubectl label namespace default pod-security.kubernetes.io/warn=restricted");
      const apply = async (...args) => {
        const { stdout, stderr } = await cluster.shell("kubectl apply --dry-run=server -f -", template(...args));
        return { objects: stdout.trim().split("\n").length, stderr };
      };
      expect(await apply(EVERYTHING, "a".repeat(53))).toEqual({ objects: 5, stderr: "" });
      expect(await apply(OWN_REDIS)).toEqual({ objects: 2, stderr: "" });
      expect((await apply({ podSecurityContext: { runAsUser: 0 } })).stderr).toContain("would violate PodSecurity");
    },
  );

  describe.skipIf(!findProgram("promtool"))("its alerts (need promtool on PATH)", () => {
    const HOUR = 3_600_000;

    /** Has Prometheus see a bot change from healthy to this state after ten minutes, and checks what fires. */
    async function expectAlerts(alerts, { up = 1, away = false, unsigned = false, problems = [], ...state }) {
      const healthy = { jobs: { failed: 0 }, lastSweepAt: Date.now(), outcomes: [], oldestNeeds: [] };
      let readShared = async () => healthy;
      const metrics = createMetrics(() => readShared());
      const scrape = async (found) =>
        new Map(
          [...(await metrics.render(knowledge, found)).matchAll(/^(podmedic_\S+) (\S+)$/gm)].map(([, ...pair]) => pair),
        );
      const before = (await scrape([])).set("up", 1);
      readShared = async () => (away ? Promise.reject(new Error("away")) : { ...healthy, ...state });
      if (unsigned) metrics.webhooks.inc({ result: "unsigned" });
      const after = (await scrape(problems)).set("up", up);

      const series = [...after].map(([name, value]) => ({
        series: name.replace(/\{|(?<!\})$/, (brace) => `{job="podmedic",namespace="forum"${brace ? "," : "}"}`),
        values: `${before.has(name) ? `${before.get(name)}+0` : "_"}x10 ${value}+0x10`,
      }));
      const firing = {
        expr: 'count by (alertname) (ALERTS{alertstate="firing"})',
        eval_time: "19m",
        exp_samples: alerts.map((name) => ({ labels: `{alertname="${name}"}`, value: 1 })),
      };
      const cwd = await folderWith({
        "rules.yaml": find(render({ alerts: { enabled: true } }), "PrometheusRule").spec,
        "test.yaml": {
          rule_files: ["rules.yaml"],
          tests: [{ interval: "1m", input_series: series, promql_expr_test: [firing] }],
        },
      });
      const { status, stdout, stderr } = spawnSync("promtool", ["test", "rules", "test.yaml"], { cwd });
      expect(status, `${stdout}${stderr}`).toBe(0);
    }

    const rowOfAge = (hours, kind = "handover") => ({ oldestNeeds: [{ kind, at: Date.now() - hours * HOUR }] });

    it.each([
      ["a healthy bot", [], () => rowOfAge(23)],
      ["a row of over a day", ["PodmedicInboxWaiting"], () => rowOfAge(25)],
      ["a bot that is down", ["PodmedicDown"], () => ({ up: 0 })],
      ["a Redis that is away", ["PodmedicRedisDown"], () => ({ away: true })],
      ["a late sweep", ["PodmedicSweepLate"], () => ({ lastSweepAt: Date.now() - HOUR })],
      ["a failed job", ["PodmedicJobFailed"], () => ({ jobs: { failed: 1 } })],
      ["one bad signature", ["PodmedicWebhookUnsigned"], () => ({ unsigned: true })],
      ["a broken overlay", ["PodmedicKnowledgeRefused"], () => ({ problems: [{ severity: "error", file: "a.yaml" }] })],
    ])("for %s are %j", (_, alerts, makeState) => expectAlerts(alerts, makeState()));
  });
});
