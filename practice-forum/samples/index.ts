import { consoleLogo, nfsClientMissing, podTableOnly } from "./chinese.ts";
import { argocdHaproxy, helmPendingClaim } from "./english.ts";
import type { Sample } from "./sample.ts";

export { screenshotOnly } from "./screenshot.ts";
export type { Sample };

/** Made-up posts. The first holds all that a diagnosis needs; the last has nothing to do with Redis. */
export const samples: readonly [Sample, ...Sample[]] = [
  nfsClientMissing,
  podTableOnly,
  argocdHaproxy,
  helmPendingClaim,
  consoleLogo,
];
