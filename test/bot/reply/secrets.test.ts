import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { analyze } from "../../../bot/analyze/index.ts";
import { read } from "../../../bot/read/index.ts";
import { safeText } from "../../../bot/reply/index.ts";
import { knowledge } from "../../support/knowledge.ts";

const SECRET = "Zx81kQ7vw";
const REFUSED = "WRONGPASS invalid username-password pair";
const WARNING = "seems to hold a password";

const LABELLED = [
  "command: { name: 'auth', args: [ 'SECRET' ] }",
  "command: { name: 'auth', args: [ 'app', 'SECRET' ] }",
  '{"command":{"name":"auth","args":["default","SECRET"]}}',
  "command: (AUTH), params: [SECRET]",
  "command: (AUTH), params: [app, SECRET]",
  "AUTH SECRET",
  "AUTH app SECRET",
  "HELLO 3 AUTH default SECRET",
  'client.auth("SECRET")',
  'config.setPassword("SECRET")',
  "redis://:ab/SECRET@cache:6379",
  "redis://SECRET@cache:6379",
  "redis://app:SECRET@cache:6379/0",
  "tcp://cache:6379?auth=SECRET",
  "REDIS_AUTH=SECRET",
  "auth: SECRET",
  "--set auth=SECRET",
  "password => 'SECRET'",
  "<password>SECRET</password>",
  "name: REDIS_PASSWORD value: SECRET",
  'password: "my SECRET"',
  "password=a&SECRET",
  "password=a;SECRET",
  "password=-SECRET1",
  "password=/SECRET1",
  "valkey-cli -a SECRET",
  "redis-benchmark -a SECRET",
  'redis-cli -a "my SECRET"',
  '["--requirepass", "SECRET"]',
];
// No pattern knows these, so only quoting less keeps them out.
const UNLABELLED = [
  'new Jedis("cache", 6379, "SECRET")',
  "login SECRET",
  "pw=SECRET",
  "-p SECRET",
  "SECRET",
  "[app/SECRET]",
  "password: my SECRET",
];
const ECHOED = [
  "requirepass my SECRET",
  "masterauth my SECRET",
  "masterauth=SECRET",
  "requirepas SECRET",
  "sentinel auth-pass SECRET",
  "sentinel-pass SECRET",
  "user app on >SECRET bad",
  "rename-command CONFIG SECRET more",
];
const DECIDING = [
  REFUSED,
  "1:M 03 Mar 2025 10:02:11.482 # Wrong signature trying to load DB from file",
  "redis.exceptions.ResponseError: READONLY You can't write against a read only replica.",
];

const fenced = (...lines) => ["Redis keeps failing.", "```", ...lines, "```"].join("\n");
const echo = (setting) =>
  fenced("*** FATAL CONFIG FILE ERROR ***", `>>> '${setting}'`, "Bad directive or wrong number of arguments");

function answer(post: string, secret = SECRET) {
  const analysis = analyze(
    post.replaceAll("SECRET", () => secret),
    knowledge,
  );
  expect(analysis.reply).not.toBeNull();
  expect(JSON.stringify(analysis)).not.toContain(secret.slice(-6));
  expect(JSON.stringify(analysis)).not.toContain(secret.slice(0, 6));
  return analysis.reply;
}

describe("a secret on a quoted line", () => {
  it.each(LABELLED)("stays out of the reply, which warns of it: %s", (form) => {
    const reply = answer(fenced(`${REFUSED} ${form}`));
    expect(reply).toContain(REFUSED);
    expect(reply).toContain(WARNING);
    if (form.includes("cache:6379")) expect(reply).toContain("cache:6379");
  });

  it.each(LABELLED)("is masked in any other text: %s", (form) => {
    expect(safeText(form.replace("SECRET", SECRET), knowledge)).not.toContain(SECRET);
  });

  it.each(UNLABELLED)("stays out of the reply in a form that no pattern knows: %s", (form) => {
    expect(answer(fenced(`${REFUSED} ${form}`), "sunshine")).toContain(REFUSED);
  });

  it("stays out of a reply that has no diagnosis", () => {
    expect(answer(fenced("Error: connect ECONNREFUSED redis://:ab/SECRET@redis:6379"))).toContain("redis:6379");
  });

  it.each([`redis AUTH SECRET gives ${REFUSED}`, "redis 密码 SECRET 报 NOAUTH Authentication required"])(
    "stays out of the reply and the title: %s",
    (title) => {
      expect(answer(`${title}\n\nredis is down`)).toMatch(/WRONGPASS|NOAUTH/);
      expect(safeText(title.replace("SECRET", SECRET), knowledge)).toBe(title.replace("SECRET", "******"));
    },
  );

  it("stays out whatever it is made of, and wherever it stands", () => {
    const secrets = fc.oneof(
      fc.stringMatching(/^[A-Z][a-z]\d[A-Za-z0-9]{7,24}$/),
      fc.stringMatching(/^[a-f]\d[a-f0-9]{14,30}$/),
      fc.stringMatching(/^\d{9,12}$/),
      fc.stringMatching(/^[A-Z]\d[a-z]{4}[!#%&+/;=@^_~-][A-Z]\d[a-z]{4}$/),
    );
    const forms = fc.constantFrom(...LABELLED, ...UNLABELLED);
    const posts = fc.oneof(
      fc.tuple(fc.constantFrom(...DECIDING), forms).map(([line, form]) => fenced(`${line} ${form}`)),
      forms.map((form) => fenced(`${form} ${REFUSED}`)),
      fc.constantFrom(...ECHOED).map(echo),
    );
    fc.assert(
      fc.property(posts, secrets, (post, secret) => void answer(post, secret)),
      { seed: 16, numRuns: 300 },
    );
  });
});

describe("a setting that Redis echoes", () => {
  it.each(ECHOED)("keeps its name and loses its arguments: %s", (setting) => {
    expect(answer(echo(setting), "sunshine")).toContain(`>>> '${setting.split(/[ =]/)[0]}`);
  });

  it("keeps the arguments of one that takes no secret, and gets no warning", () => {
    const reply = answer(echo("maxmemory-policy allkeys-lur"));
    expect(reply).toContain(">>> 'maxmemory-policy allkeys-lur'");
    expect(reply).not.toContain(WARNING);
  });
});

it("masks a password that is also a word only where it is the password", () => {
  const post = fenced("password: redis", "redis-ha-server-0 1/2 CrashLoopBackOff 9 3d");
  expect(answer(post)).toContain("redis-ha-server-0 1/2 CrashLoopBackOff");
  expect(safeText(post, knowledge, ["redis"])).toBe(post.replace("password: redis", "password: ******"));
});

it("sees no secret in the bot's own commands, which posters paste back", () => {
  const steps = [
    ...[...knowledge.causes.values()].flatMap(({ fix, check }) => [...fix, ...check]),
    ...[...knowledge.steps.values()].flat(),
    ...[...knowledge.evidence.values()].flatMap(({ run, search }) => [...run, ...search]),
  ];
  const { reply } = analyze("Our Redis Sentinel is down: there is no failover, and no master.", knowledge);
  expect(reply).toContain("PASSWORD:+-a");
  const commands = [reply, ...steps.flatMap(({ run = [] }) => run)];
  expect(commands.filter((command) => read(command, knowledge).secrets.length > 0)).toEqual([]);
});

it("masks a variable's default value", () => {
  expect(safeText(`\${REDIS_PASSWORD:-${SECRET}}`, knowledge)).not.toContain(SECRET);
});

it("masks a variable whose value is on the next line", () => {
  const text = `- name: REDIS_PASSWORD\n  value: "${SECRET}"`;
  expect(safeText(text, knowledge)).toBe(text.replace(SECRET, "******"));
  expect(answer(fenced(REFUSED, text))).toContain(WARNING);
});

it("strips what a terminal would act on, before it looks for secrets", () => {
  const title = `\u001b]0;owned\u0007redis\u001b[2J \u202edown\r pass\u0000word=${SECRET}\u009b`;
  expect(safeText(title, knowledge)).toBe("redis down password=******");
});
