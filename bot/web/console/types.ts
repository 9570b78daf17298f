import type { PlanSettings } from "../../converse/types.ts";
import type { Problem } from "../../knowledge/problems.ts";
import type { Knowledge } from "../../knowledge/schema.ts";
import type { Language } from "../../knowledge/schema-parts.ts";
import type { CaseLog, Store, TopicQueue } from "../../ports.ts";
import type { Phrases } from "./phrases-en.ts";

export type ConsoleOptions = {
  token: string;
  forumUrl: string;
  settings: Omit<PlanSettings, "now">;
  takesWebhooks: boolean;
  getKnowledge: () => Knowledge;
  getKnowledgeProblems: () => Problem[];
  readLastWebhook: () => Promise<number | null>;
  store: CaseLog &
    Pick<Store, "requestReanalysis" | "readReanalysis"> & { readSweep(): Promise<{ at: number } | null> };
  queue: TopicQueue & {
    count(): Promise<Record<string, number>>;
    listFailed(): Promise<{ topicId: number; reason: string; at: number }[]>;
    retry(topicIds: number[]): Promise<void>;
  };
};

/** What every page is drawn from. */
export type View = {
  language: Language;
  say: Phrases;
  /** Goes into each form. Null until the visitor has signed in. */
  formToken: string | null;
  /** The page's own path and query. */
  url: string;
  knowledge: Knowledge;
  problems: Problem[];
  forumUrl: string;
  now: number;
};
