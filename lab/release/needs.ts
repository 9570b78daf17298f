import type { Layout } from "./layout.ts";

interface Facts extends Layout {
  readonly helmMajor: string | undefined;
}

interface Rule {
  readonly isMet: (release: Facts) => boolean;
  /** Values that a user of the chart would set to get it. */
  readonly values?: object;
  readonly otherwise: string;
}

/** What a scenario may need of the release. */
export const NEEDS = {
  helm: { isMet: (release) => release.helmMajor !== undefined, otherwise: "it is no Helm release" },
  "helm-4": { isMet: (release) => release.helmMajor === "4", otherwise: "Helm 4 does not install it" },
  proxy: {
    isMet: (release) => release.proxyService !== undefined,
    values: { haproxy: { enabled: true } },
    otherwise: "it has no HAProxy",
  },
  "unended-proxy-config": {
    isMet: (release) => !release.proxyConfig?.endsWith("\n"),
    otherwise: "its haproxy.cfg has a final newline",
  },
  password: {
    isMet: (release) => release.secret !== undefined,
    values: { auth: true, existingSecret: "orders-password" },
    otherwise: "it has no password",
  },
  "no-password": { isMet: (release) => release.secret === undefined, otherwise: "it has a password" },
  claims: { isMet: (release) => release.hasClaims, otherwise: "its members have no volume claims" },
  "no-claims": {
    isMet: (release) => !release.hasClaims,
    values: { persistentVolume: { enabled: false } },
    otherwise: "its members have volume claims",
  },
  readiness: { isMet: (release) => release.hasReadinessProbe, otherwise: "Redis has no readiness probe" },
  "no-readiness": { isMet: (release) => !release.hasReadinessProbe, otherwise: "Redis has a readiness probe" },
  "no-split-brain-fix": {
    isMet: (release) => !release.hasSplitBrainFix,
    otherwise: "its container split-brain-fix undoes the fault",
  },
} satisfies Record<string, Rule>;

export type Need = keyof typeof NEEDS;
