import type { PlanSettings } from "../converse/index.ts";
import type { ForumProfile } from "../forum/index.ts";
import type { Knowledge, Language, Problem } from "../knowledge/index.ts";
import type { CaseLog, Store, TopicQueue } from "../store/index.ts";
import type { Phrases } from "./phrases/en.ts";

export type ConsoleOptions = {
  token: string;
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
  /** The CSRF token for each form. Null until the visitor has signed in. */
  formToken: string | null;
  /** The page's own path and query. */
  url: string;
  knowledge: Knowledge;
  problems: Problem[];
  forum: ForumProfile;
  now: number;
};
