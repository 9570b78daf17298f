import type { Scenario } from "../play/index.ts";
import secretMissing from "./secret-missing.ts";

// The control. The fix no longer finds the old password, so every pod becomes Ready and one replica is never linked.
export default {
  ...secretMissing,
  breakFix: { replace: "-- env 2>/dev/null", with: "-- true" },
} satisfies Scenario;
