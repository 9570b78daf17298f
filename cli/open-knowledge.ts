import { BUNDLED_KNOWLEDGE_DIR, loadKnowledge } from "../bot/knowledge/load.ts";
import { KnowledgeError } from "../bot/knowledge/problems.ts";
import type { Knowledge } from "../bot/knowledge/schema.ts";
import { UserError } from "./errors.ts";
import type { LocalSettings } from "./settings.ts";

/** Gives a getter, so that what it returns can be swapped while the bot runs. */
export function openKnowledge(settings: LocalSettings): () => Knowledge {
  const { PODMEDIC_KNOWLEDGE_DIR: base = BUNDLED_KNOWLEDGE_DIR, PODMEDIC_KNOWLEDGE_EXTRA_DIR: extra } = settings;
  try {
    const knowledge = loadKnowledge(extra ? [base, extra] : [base]);
    return () => knowledge;
  } catch (error) {
    throw error instanceof KnowledgeError ? new UserError(error.message) : error;
  }
}
