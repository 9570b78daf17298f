import { readFileSync } from "node:fs";
import type { Release } from "./plan.ts";

const SCRIPT = readFileSync(new URL("client.sh", import.meta.url), "utf8");

/** The Deployment of an application that writes through HAProxy's Service. It passes every PodSecurity level. */
export function clientDeployment({ client: name, namespace, proxyService, secret }: Release): object {
  const host = { name: "REDIS_HOST", value: `${proxyService}.${namespace}.svc` };
  const password = { name: "REDISCLI_AUTH", valueFrom: { secretKeyRef: secret } };
  const container = {
    name,
    image: "lab.invalid/redis:7.0.15",
    command: ["sh", "-c", SCRIPT, name],
    env: secret ? [host, password] : [host],
    securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: ["ALL"] } },
  };
  return {
    apiVersion: "apps/v1",
    kind: "Deployment",
    metadata: { name },
    spec: {
      selector: { matchLabels: { app: name } },
      template: {
        metadata: { labels: { app: name } },
        spec: {
          terminationGracePeriodSeconds: 1,
          automountServiceAccountToken: false,
          securityContext: { runAsUser: 1000, runAsNonRoot: true, seccompProfile: { type: "RuntimeDefault" } },
          containers: [container],
        },
      },
    },
  };
}
