import type { Scenario } from "../play/index.ts";
import secretMissing from "./secret-missing.ts";

// The control. With a new password in place of the old, every pod becomes Ready, yet one replica is never linked.
export default {
  ...secretMissing,
  breakFix: { replace: 'printenv "$VARIABLE"', with: "echo another-password" },
} satisfies Scenario;
