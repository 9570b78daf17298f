import type { Scenario } from "../play/index.ts";
import noMaster from "./no-master-elected.ts";

/** A member that is recreated loses its data. In Argo CD, events also say that the Secret was missing at the start. */
export default {
  ...noMaster,
  imitates: "argocd",
  needs: ["readiness", "no-claims"],
  rungs: 3,
} satisfies Scenario;
