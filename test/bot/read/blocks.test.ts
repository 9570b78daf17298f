import { expect, it } from "vitest";
import { read } from "../../../bot/read/index.ts";
import { knowledge } from "../../support/knowledge.ts";

const lastOutput = (text) => read(text, knowledge).blocks.findLast(({ kind }) => kind === "output");

it.each([
  [
    "a command",
    "[root@m1 ~]# kubectl logs -f -n ops redis-ha-server-2 config-init\nboom",
    {
      role: "server",
      pod: "redis-ha-server-2",
      container: "config-init",
      namespace: "ops",
      evidence: ["server-init-log"],
    },
  ],
  ["a command in a sentence", "From `kubectl describe pod web-0`:\n```\nboom\n```", { role: "other", pod: "web-0" }],
  ["a prefix", "[pod/redis-ha-server-1/sentinel] boom", { pod: "redis-ha-server-1", container: "sentinel" }],
  [
    "an event's object",
    "9s Warning Failed pod/redis-ha-haproxy-6d8c4cb4d-x7m2p boom",
    { role: "proxy", source: "events" },
  ],
  [
    "a description's head",
    "```\nName: redis-ha-server-0\nNamespace: ops\nRestart Count: 3\n```",
    { pod: "redis-ha-server-0", namespace: "ops", evidence: ["describe-server"] },
  ],
  [
    "its own shape",
    "1:X 03 Mar 2025 10:02:11.482 # hello",
    { role: "server", container: "sentinel", evidence: ["sentinel-log"] },
  ],
  ["the prose that introduces it", "haproxy 的日志：\nboom", { role: "proxy", isRoleGuessed: true }],
  [
    "a release under another name",
    "Waiting for service kv-announce-0 to be ready (1)\n$ kubectl logs kv-server-0\nboom",
    { role: "server" },
  ],
])("ties output to its pod by %s", (_, text, owner) => {
  expect(lastOutput(text)).toMatchObject(owner);
});

it.each([
  'Error from server (BadRequest): container "redis" is waiting to start: PodInitializing',
  "unable to retrieve container logs for containerd://4f1c0a7d92be",
])("does not take a refused command for its output: %s", (refusal) => {
  const text = `$ kubectl logs redis-ha-server-0 -c redis\n${refusal}`;
  expect(lastOutput(text).evidence).toEqual([]);
  expect(read(text, knowledge).failedCommands).toHaveLength(1);
});

it("keeps the line numbers of the text as it was given", () => {
  expect(lastOutput("[quote]\na\nb\n[/quote]\n\n```\nboom\n```").lines).toMatchObject([{ number: 7, text: "boom" }]);
});

it("reads a template's sections without its boilerplate", () => {
  const { sections } = read(
    "创建部署问题时，请参考下面模板\n**操作系统信息**\n例如：虚拟机\n麒麟 v10\n### 容器运行时\ndocker",
    knowledge,
  );
  expect(sections.map(({ heading, lines }) => [heading, lines.map(({ text }) => text)])).toEqual([
    ["操作系统信息", ["麒麟 v10"]],
    ["容器运行时", ["docker"]],
  ]);
});

it.each([
  ["起不来\nError: the server could not find the resource that was requested", "zh"],
  ["My pod does not start, and this is the event:\nmount: 未知的文件系统类型", "en"],
  ["```\nboom\n```", null],
])("finds the language of the prose in %j", (text, language) => {
  expect(read(text, knowledge).language).toBe(language);
});
