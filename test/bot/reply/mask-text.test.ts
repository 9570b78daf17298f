import fc from "fast-check";
import { expect, it } from "vitest";
import { analyze } from "../../../bot/analyze/index.ts";
import { read } from "../../../bot/read/index.ts";
import { maskText, safeText } from "../../../bot/reply/index.ts";
import { knowledge } from "../../support/knowledge.ts";

const indent = (lines, by) => lines.map((line) => " ".repeat(by) + line);
const json = (value) => JSON.stringify(value, null, 2).split("\n");

const ARGUMENT_LISTS = [
  (args) => ["Args:", ...indent(args, 2)],
  (args) => ["Command:", ...indent(args, 2), "State:  Waiting"],
  (args) => [`Liveness:  exec [${args.join(" ")}] delay=30s`],
  (args) => ["args:", ...args.map((arg) => `- ${arg}`)],
  (args) => ["command:", ...args.map((arg) => `  - "${arg}"`)],
  (args) => ["args:", "- |", `  exec app ${args.join(" ")}`],
  (args) => [`args: ${JSON.stringify(args)}`],
  (args) => json({ args }),
  (args) => [JSON.stringify({ name: "app", args })],
  (args) => [`$ kubectl exec app-0 -- app ${args.join(" ")}`],
];
const VARIABLES = [
  (name, value) => ["Environment:", `  ${name}:  ${value}`],
  (name, value) => ["env:", `- name: ${name}`, `  value: ${value}`],
  (name, value) => ["env:", "- name: HOST", "  value: db", `- value: '${value}'`, `  name: ${name}`],
  (name, value) => json({ env: [{ name, value }] }),
  (name, value) => [JSON.stringify({ env: [{ name, value }] })],
  (name, value) => ["kind: Secret", "data:", `  ${name}: ${value}`],
  (name, value) => [`${name}: |`, `  ${value}`],
  (name, value) => [`export ${name}=${value}`],
  (name, value) => [`$ helm install app ./app --set replicas=3,${name}=${value}`],
  (name, value) => [`2025-03-03 10:02:11 starting with ${name}=${value}`],
];
const ANSWERS = [
  ["127.0.0.1:6379> config get requirepass", '1) "requirepass"', '2) "VALUE"'],
  ["$ redis-cli config get masterauth", "masterauth", "VALUE"],
  ["$ kubectl get secret app -o jsonpath='{.data.auth}' | base64 -d", "VALUE"],
  ["Args:", "  --requirepass", "  VALUE"],
  ["Command:", "  redis-cli", "  -a", "  VALUE"],
];

const secrets = fc.oneof(
  fc.stringMatching(/^[A-Z][a-z]\d[A-Za-z0-9]{7,24}$/),
  fc.stringMatching(/^[a-f]\d[a-f0-9]{14,30}$/),
  fc.stringMatching(/^\d{6,12}$/),
  fc.stringMatching(/^[A-Z]\d[a-z]{4}[!#%&+/;=@^_~-][A-Z]\d[a-z]{4}$/),
  fc.base64String({ minLength: 16, maxLength: 44 }).filter((text) => new Set(text).size > 10),
  fc.constantFrom("sunshine", "Winter2024", "Redis@123", "redis123", "purple-monkey-dishwasher"),
);
const layouts = fc.oneof(
  fc.tuple(fc.constantFrom(...ARGUMENT_LISTS), fc.constantFrom("--requirepass", "--unlock", "-a", "-x", "login")).map(
    ([print, flag]) =>
      (secret) =>
        print(["--port", "6379", flag, secret, "--appendonly", "yes"]),
  ),
  fc
    .tuple(fc.constantFrom(...VARIABLES), fc.constantFrom("REDIS_PASSWORD", "SECRET_KEY", "LICENCE", "DB_PW"))
    .map(([print, name]) => print.bind(null, name)),
  fc.constantFrom(...ANSWERS).map((lines) => (secret) => lines.map((line) => line.replace("VALUE", () => secret))),
);
const pastes = fc.constantFrom(
  (lines) => lines.join("\n"),
  (lines) => ["Redis is down.", "```", ...indent(lines, 4), "```"].join("\r\n"),
  (lines) => lines.map((line) => `> ${line}`).join("\n"),
);

it("keeps no secret, whatever it is called and however it is printed", () => {
  const property = fc.property(secrets, layouts, pastes, (secret, layout, paste) => {
    const text = paste(layout(secret));
    const masked = maskText(text, knowledge);
    expect(masked).not.toContain(secret.slice(0, 6));
    expect(masked).not.toContain(secret.slice(-6));
    expect(masked.split("\n")).toHaveLength(text.split("\n").length);
    expect(maskText(masked, knowledge)).toBe(masked);
  });
  fc.assert(property, { seed: 21, numRuns: 1000 });
});

it.each(ANSWERS.flatMap((lines) => ["redis", "1234"].map((secret) => [secret, lines])))(
  "masks even %s where the lines before call it a password: %j",
  (secret, lines) => {
    const text = lines.join("\n");
    expect(maskText(text.replace("VALUE", secret), knowledge)).toContain(lines.at(-1).replace("VALUE", "******"));
  },
);

it.each([
  "$ kubectl get secret app -o jsonpath='{.data.auth}' | base64 -d\nsunshine[root@node1 ~]# ",
  "$ echo -n sunshine | base64",
  "port 6379\nrename-command CONFIG sunshine",
  'webhook: "https://chat.example.com/hooks/qxzvsunshinekjw"',
  'licence: "my sunshine phrase"',
  "Args:\n  --set\n  level=info,unlock=sunshine",
  "command: app --unlock sunshine",
  "root 1 0.1 app *:6379 --unlock sunshine",
  "curl -u admin:sunshine http://app",
  '{"level":"info","args":["--unlock","sunshine"],"msg":"starting"}',
  "│ LICENCE: sunshine │",
  "port 6379\n# Who may sign in is decided by the next line\nsentinel auth-user mymaster sunshine",
  'new Jedis("cache", 6379, "sunshine")',
  "password: correct horse sunshine",
  "my password is\n\n`sunshine`",
  "I logged in with Sunshine#2024 and it failed.",
])("masks %j", (text) => {
  expect(maskText(text, knowledge)).not.toMatch(/sunshine/i);
});

it.each([
  "Any ideas? Our Hetzner cluster (Ubuntu22) has been flaky since Tuesday.\n\nThanks,\nBob",
  "[root@node1 ~]# kubectl -n payroll logs ledger-0 -c sidecar --tail=20 | grep -iE 'quux|fatal'",
  "1:C 03 Mar 2025 10:02:11.482 # Redis version=6.2.6, bits=64, commit=21d37acc, modified=1, pid=1, just started",
  'time="2025-03-03T10:02:11Z" level=error msg="frobnicating failed" application=payroll',
  "setpriv: setresuid failed: Operation not permitted\n  at com.acme.Ledger.open(Ledger.java:292)",
  "Args:\n  --appendonly\n  yes\n  --maxmemory\n  1073741824\n  /data/conf/redis.conf",
  "Environment:\n  REDIS_HOST:  ledger-db\n  AUTH:  <set to the key 'auth' in secret 'ledger'>  Optional: false",
  "image: registry.acme.example/cache/redis:7.2.4-alpine\nauth: true\nk3s: v1.22.17+k3s1",
])("leaves %j alone", (text) => {
  expect(maskText(text, knowledge)).toBe(text);
});

it("leaves every example with its diagnosis", () => {
  const conclude = (post) => {
    const { verdict, versions, findings, requests } = analyze(post, knowledge);
    return { verdict, versions, requests, findings: findings.map(({ id, confidence }) => [id, confidence]) };
  };
  for (const { post } of [...knowledge.causes.values()].flatMap(({ examples }) => examples)) {
    const masked = maskText(post, knowledge);
    if (masked !== post) expect(conclude(masked), masked).toEqual(conclude(post));
  }
});

it("warns of a password that stands on the line after its flag", () => {
  expect(read("```\nArgs:\n  --requirepass\n  Zx81kQ7vw\n```", knowledge).secrets).toEqual(["Zx81kQ7vw"]);
});

it.each(["redis_password", "yourpassword", "YOUR_PASSWORD_HERE", "myRedisPass"])(
  "does not call %s a leaked password, and still does not repeat it",
  (standIn) => {
    expect(read(`redis-cli -a ${standIn} ping`, knowledge).secrets).toEqual([]);
    expect(safeText(`redis-cli -a ${standIn} ping`, knowledge)).toBe("redis-cli -a ****** ping");
  },
);
