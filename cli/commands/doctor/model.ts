import type { Knowledge } from "../../../bot/knowledge/index.ts";
import { type Model, writeRequest } from "../../../bot/model/index.ts";
import { safeText } from "../../../bot/reply/index.ts";
import { type Check, failure, ok, warning } from "./check.ts";

const NAME = "Language model";
const MAX_DETAIL_LENGTH = 300;

/** Sends one made-up post, as the bot would send a real one. */
export async function checkModel(model: Model, knowledge: Knowledge): Promise<Check> {
  const post = `Since this morning none of our ${knowledge.subject.name} pods will start. Can anyone help?`;
  const answer = await model(writeRequest(post, null, [], knowledge), knowledge);
  if (answer.result === "read") {
    return answer.reading.says === "failing"
      ? ok(NAME, "It reads a test post rightly.")
      : warning(NAME, `It took a plain report of a failure for "${answer.reading.says}". Use a larger model.`);
  }
  const detail = safeText(answer.detail ?? "", knowledge)
    .replace(/\s+/g, " ")
    .slice(0, MAX_DETAIL_LENGTH);
  const fix =
    answer.result === "voided"
      ? "Use a larger model, on a server that enforces `response_format`."
      : "Check PODMEDIC_LLM_URL, which often ends in /v1, PODMEDIC_LLM_MODEL and PODMEDIC_LLM_KEY.";
  return failure(NAME, `${answer.problem}${detail && ` (${detail})`}. ${fix}`);
}
