import { createModel, type Model } from "../bot/model/index.ts";
import type { Settings } from "./settings/index.ts";

type ModelSettings = Pick<Settings, "PODMEDIC_LLM_URL" | "PODMEDIC_LLM_MODEL" | "PODMEDIC_LLM_KEY">;

/** Null when no language model is set. */
export function openModel(settings: ModelSettings): Model | null {
  const { PODMEDIC_LLM_URL: url, PODMEDIC_LLM_MODEL: model, PODMEDIC_LLM_KEY: key } = settings;
  return url && model ? createModel({ url, model, key }) : null;
}

/** The same for a shell command, which says on standard error when a post goes without the model's reading. */
export function openModelForShell(settings: ModelSettings): Model | null {
  const model = openModel(settings);
  if (!model) return null;
  return async (request, knowledge) => {
    const answer = await model(request, knowledge);
    if (answer.result !== "read") console.error(`The language model gave no reading: ${answer.problem}.`);
    return answer;
  };
}
