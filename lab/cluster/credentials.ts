import { randomUUID } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { run, succeeded } from "../shell.ts";

const NEW_CERTIFICATE = "openssl req -x509 -days 30 -nodes -newkey rsa:2048";

/** Makes the cluster's throwaway certificates and tokens, and the administrator's kubeconfig. */
export async function createCredentials(folder: string): Promise<void> {
  const script = `${NEW_CERTIFICATE} -subj /CN=lab -keyout ca.key -out ca.crt &&
    ${NEW_CERTIFICATE} -subj /CN=kube-apiserver -keyout server.key -out server.crt -CA ca.crt -CAkey ca.key \
      -addext basicConstraints=CA:FALSE -addext subjectAltName=IP:10.77.0.1,IP:10.96.0.1`;
  await succeeded("openssl", run(["bash", "-c", script], { cwd: folder }));
  // `inspect` gets every right, so that a write by it would succeed and show in the audit log.
  const tokens = ["admin", "inspect"].map((user) => `${randomUUID()},${user},${user},system:masters\n`);
  writeFileSync(join(folder, "tokens.csv"), tokens.join(""));
  writeKubeconfig(folder, join(folder, "kubeconfig"), "admin");
}

/** `alias` is a name to act under, which tells one user's sessions apart in the audit log. */
export function writeKubeconfig(folder: string, path: string, user: "admin" | "inspect", alias?: string): void {
  const tokens = readFileSync(join(folder, "tokens.csv"), "utf8").split("\n");
  const token = tokens.find((line) => line.includes(`,${user},`))?.split(",")[0];
  const cluster = { server: "https://10.77.0.1:6443", "certificate-authority": join(folder, "ca.crt") };
  const config = {
    apiVersion: "v1",
    kind: "Config",
    clusters: [{ name: "lab", cluster }],
    users: [{ name: user, user: { token, ...(alias && { as: alias, "as-groups": ["system:masters"] }) } }],
    contexts: [{ name: "lab", context: { cluster: "lab", user } }],
    "current-context": "lab",
  };
  writeFileSync(path, JSON.stringify(config), { mode: 0o600 });
}
