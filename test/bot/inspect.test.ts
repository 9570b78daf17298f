import { expect, it } from "vitest";
import { mayRun, runRequest } from "../../bot/inspect/index.ts";
import { PLACEHOLDER } from "../../bot/knowledge/index.ts";
import { knowledge } from "../support/knowledge.ts";

/** No program starts here: each call is only recorded. */
async function record(script, ok = true) {
  const calls = [];
  const pretend = async (words) => {
    calls.push(words.join(" "));
    return { ok, stdout: words[0] === "head" ? "shop shop shop\n" : "shop\n", stderr: "" };
  };
  return { ...(await runRequest(script, pretend, knowledge.subject)), calls };
}

it.each([
  "kubectl -n get scale sts x",
  "kubectl -A get delete pods",
  "VERB=delete; kubectl $VERB pod one",
  "kubectl get pods,Secrets",
  "kubectl get --raw /api/v1/secrets",
  "kubectl get pods --kubeconfig=other",
  "kubectl get pods -o go-template-file=notes.txt",
  "kubectl exec one redis-cli flushall -- id",
  "kubectl exec one -- redis-cli del orders",
  "kubectl exec one -- redis-cli -h info del orders",
  "kubectl exec one -- redis-cli --eval script.lua ping",
  "kubectl exec one -- env",
  "kubectl exec one -- cat /secrets/password",
  "kubectl exec one -- sh -c 'id || kill 1'",
  "kubectl exec one -- sh -c 'echo del orders | redis-cli'",
  "kubectl exec one -- sh -c 'echo $AUTH'",
  `kubectl exec one -- sh -c 'echo \${AUTH:+-a "$AUTH"}'`,
  "kubectl exec one -- sh -c 'ls > /data/dump.rdb'",
  "kubectl get pods > pods.txt",
  "KUBECONFIG=other kubectl get pods",
  "./kubectl get pods",
  "echo $(touch mark)",
  "echo $(< notes.txt)",
  "grep token notes.txt",
  "grep -r token",
  "sort -o pods.txt",
  "sed 's/a/b/w pods.txt'",
  `awk '{system("id")}'`,
  `awk '{print "id" | "sh"}'`,
  `awk '{print > "pods.txt"}'`,
  "while true; do echo; done",
  "kubectl get 'pods",
])("starts nothing for %s", async (script) => {
  expect(await record(script)).toMatchObject({ ok: false, notRun: expect.any(String), calls: [] });
});

it("does not show a request the user's environment", async () => {
  expect((await record('kubectl get pods "x$PATH"')).calls).toEqual(["kubectl get pods x"]);
});

it("allows every bundled request that only reads, in every distribution", async () => {
  const distributions = [...knowledge.distributions.values()];
  const general = distributions.find((distribution) => !distribution.if);
  const variants = [...knowledge.evidence.values()].flatMap(({ run, search }) => [...run, ...search]);
  const requests = variants.map(({ run, creates_pod }) => ({ command: run.join("\n"), readOnly: !creates_pod }));
  const scripts = distributions.flatMap(({ values, find }) => {
    const fill = (text, choice) =>
      text.replace(PLACEHOLDER, (_, name) =>
        fill((values[name] ?? general.values[name])?.at(choice) ?? "shop", choice),
      );
    const templates = [...requests.filter(mayRun).map(({ command }) => command), ...Object.values(find)];
    return templates.flatMap((template) => [fill(template, 0), fill(template, -1)]);
  });
  expect(scripts.join()).toContain("info replication");
  // Both outcomes, so that both sides of `&&` and `||` are reached.
  for (const script of new Set(scripts))
    for (const ok of [true, false]) expect((await record(script, ok)).notRun, script).toBeUndefined();
});
