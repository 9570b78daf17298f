import { execFile } from "node:child_process";
import { generateKeyPairSync, randomUUID } from "node:crypto";
import { mkdir, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { findProgram } from "./find-program.ts";
import { launch } from "./program.ts";
import { findFreePort } from "./redis-process.ts";

export const hasApiServer = ["etcd", "kube-apiserver", "kubectl"].every((name) => findProgram(name));

/** All that a script can call, so that a fix meant for a node cannot act on this machine. */
const TOOLS =
  "awk base64 basename bash cat cut date echo grep head kubectl openssl paste sed seq sh sort tail tar tr true uniq wc xargs".split(
    " ",
  );

/** A real Kubernetes API server on loopback, with no nodes behind it. */
export async function startApiServer(folder: string) {
  const [store, peer, port] = [await findFreePort(), await findFreePort(), await findFreePort()];
  const path = (name: string) => join(folder, name);
  const token = randomUUID();
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  await writeFile(path("key.pem"), privateKey.export({ type: "pkcs1", format: "pem" }));
  await writeFile(path("tokens.csv"), `${token},admin,admin,system:masters\n`);
  await writeFile(
    path("kubeconfig"),
    JSON.stringify({
      clusters: [{ name: "local", cluster: { server: `https://127.0.0.1:${port}`, "insecure-skip-tls-verify": true } }],
      users: [{ name: "admin", user: { token } }],
      contexts: [{ name: "local", context: { cluster: "local", user: "admin" } }],
      "current-context": "local",
    }),
  );

  const etcd = launch("etcd", [
    `--data-dir=${path("etcd")}`,
    `--listen-client-urls=http://127.0.0.1:${store}`,
    `--advertise-client-urls=http://127.0.0.1:${store}`,
    `--listen-peer-urls=http://127.0.0.1:${peer}`,
  ]);
  const server = launch("kube-apiserver", [
    `--etcd-servers=http://127.0.0.1:${store}`,
    "--bind-address=127.0.0.1",
    "--advertise-address=127.0.0.1",
    "--endpoint-reconciler-type=none",
    `--secure-port=${port}`,
    `--cert-dir=${path("certs")}`,
    `--token-auth-file=${path("tokens.csv")}`,
    `--service-account-key-file=${path("key.pem")}`,
    `--service-account-signing-key-file=${path("key.pem")}`,
    "--service-account-issuer=https://127.0.0.1",
    "--service-cluster-ip-range=10.96.0.0/16",
    "--disable-admission-plugins=ServiceAccount",
  ]);

  await mkdir(path("bin"));
  for (const tool of TOOLS) await symlink(findProgram(tool) ?? tool, path(`bin/${tool}`));
  const env = { PATH: path("bin"), HOME: folder, KUBECONFIG: path("kubeconfig"), KUBE_EDITOR: "true" };
  const shell = (script: string, input = "") =>
    new Promise<{ stdout: string; stderr: string }>((resolve) => {
      execFile("bash", ["-c", script], { env, cwd: folder, timeout: 60_000 }, (error, stdout, stderr) =>
        resolve({ stdout, stderr: error?.killed ? "killed after a minute" : stderr }),
      )
        .stdin?.on("error", () => {})
        .end(input);
    });
  const stop = () => Promise.all([server.stop("SIGKILL"), etcd.stop("SIGKILL")]);

  for (let tries = 0; (await shell("kubectl get --raw /readyz")).stdout !== "ok"; tries += 1) {
    if (tries === 120) {
      await stop();
      throw new Error(`The API server did not start:\n${server.output.stderr.slice(-2000)}`);
    }
    await sleep(500);
  }
  return { shell, stop };
}
