import type { Environment } from "../../test/support/program.ts";
import { makeExampleSentence, makeLongPost, OWN_CAUSE } from "../inputs.ts";
import { type Figure, type Row, ratio, takeTurns } from "../measure.ts";
import { makeFolder, timeNode, timePodmedic } from "../rig.ts";

export const startup: Row = async (cleanup) => {
  const folder = await makeFolder(cleanup, {
    "post.md": makeLongPost(4000),
    "overlay/causes/vault-sealed.yaml": OWN_CAUSE,
    "overlay/statements/ours.yaml": makeExampleSentence(),
  });

  async function measure(name: string, env: Environment): Promise<Figure> {
    const times = await takeTurns(
      { warmUps: 1, turns: 7 },
      () => timePodmedic(cleanup, { args: ["analyze", "post.md"], folder, env, prints: /Diagnosis \(|诊断（/ }),
      () => timeNode(cleanup, { args: ["-e", "0"], folder, prints: /^$/ }),
    );
    return ratio(name, times, 25);
  }
  return [await measure("no overlay", {}), await measure("an overlay", { PODMEDIC_KNOWLEDGE_EXTRA_DIR: "overlay" })];
};
