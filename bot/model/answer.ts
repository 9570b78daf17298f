/** The form of the model's answer, and the checks that it must pass. None of its text is kept. */
import { z } from "zod";
import type { Knowledge } from "../knowledge/index.ts";
import type { ModelReading } from "../read/index.ts";
import type { Prompt } from "./prompt.ts";
import type { ModelRequest } from "./request.ts";

type Choices = {
  quote: string;
  says: ModelReading["says"];
  question?: string;
  causes: { quote: string; id: string; confidence: "likely" | "possible" }[];
};

const MAX_CAUSES = 2;

/** The API's strict mode wants every field required. A quote comes first, so that the choice follows from it. */
export function createAnswerSchema({ meanings, questions }: Prompt, { causes }: Knowledge): z.ZodType<Choices> {
  const statement = { quote: z.string(), says: z.enum(meanings) };
  const question = z.enum(["none", "other", ...questions.keys()]);
  const cause = z.object({
    quote: z.string(),
    id: z.enum([...causes.keys()]),
    confidence: z.enum(["likely", "possible"]),
  });
  const chosen = z.array(cause).max(MAX_CAUSES);
  return z.object(questions.size > 0 ? { ...statement, question, causes: chosen } : { ...statement, causes: chosen });
}

/** The reading, or why the answer is void. */
export function readAnswer(
  content: string,
  schema: z.ZodType<Choices>,
  { questions }: Prompt,
  { shown, original }: ModelRequest,
): ModelReading | string {
  const { data } = schema.safeParse(parseJson(content));
  if (!data) return "The answer is not JSON that fits the schema";
  const { quote, says, question = "none", causes } = data;
  const needsNoQuote = quote === "" && (says === "other" || says === "unclear");
  const quotes = [...(needsNoQuote ? [] : [quote]), ...causes.map((cause) => cause.quote)].map(squeeze);
  const post = squeeze(shown);
  if (!quotes.every((text) => text !== "" && post.includes(text))) return "A quote is not in the post";

  const lines = original.split("\n").map(squeeze);
  const findLine = (text: string): number => lines.findIndex((line) => line.includes(squeeze(text))) + 1;
  return {
    says,
    asks: question === "none" ? undefined : (questions.get(question)?.asks ?? question),
    causes: causes.map(({ id, confidence, quote }) => ({ id, confidence, line: findLine(quote) })),
  };
}

/** A server that does not enforce the schema lets the model put its JSON in a code fence. */
function parseJson(content: string): unknown {
  try {
    return JSON.parse(content.trim().replace(/^```(?:json)?|```$/g, ""));
  } catch {
    return null;
  }
}

/** A faithful quote may still differ in case, spaces, the width of its punctuation, or Markdown's marks. */
function squeeze(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s*`\\'"‘’“”]+/g, "");
}
