import type { PlanSettings } from "../converse/index.ts";
import type { Attachment } from "../files/index.ts";
import type { ForumProfile } from "../forum/index.ts";
import type { Knowledge, Language, Problem } from "../knowledge/index.ts";
import type { CaseLog, Reanalyzer, Store, TopicQueue } from "../store/index.ts";
import type { ExampleFile } from "../workbench/index.ts";
import type { Phrases } from "./phrases/en.ts";

export type ConsoleOptions = {
  token: string;
  settings: Omit<PlanSettings, "now">;
  takesWebhooks: boolean;
  readsImages: boolean;
  /** Whether Redis takes writes. */
  isReady: () => Promise<boolean>;
  getKnowledge: () => Knowledge;
  getKnowledgeProblems: () => Problem[];
  readLastWebhook: () => Promise<number | null>;
  reanalyzer: Reanalyzer;
  /** Queues as many approved answers of the backlog as this hour has room for. */
  sendApproved: () => Promise<void>;
  /** Null if the forum no longer shows the case's posts. */
  draftExample: (wanted: WantedExample) => Promise<ExampleFile | null>;
  /** Runs the console's `drawTryResult` off the main thread, so that a large post holds up no other request. */
  drawTryResult: (input: TryInput, knowledge: Knowledge) => Promise<string>;
  store: CaseLog &
    Pick<
      Store,
      "load" | "requestReanalysis" | "requestApproved" | "readReanalysis" | "endSession" | "isSessionEnded"
    > & {
      readSweep(): Promise<{ at: number } | null>;
      readSweepError(): Promise<string | null>;
    };
  queue: TopicQueue & {
    count(): Promise<Record<string, number>>;
    listFailed(knowledge: Knowledge): Promise<FailedJob[]>;
    retry(topicIds: number[]): Promise<void>;
  };
};

/** A case, and the cause that it must get. With null it must get no reply. */
export type WantedExample = { topicId: number; caseId: number; cause: string | null };

export type FailedJob = { topicId: number; reason: string; at: number };

/** Plain data, so that it can be sent to another thread. */
export type TryInput = {
  post: string;
  attachments: readonly Attachment[];
  botName: string;
  language: Language;
  forum: Pick<ForumProfile, "name" | "url">;
};

/** What every page is drawn from. */
export type View = {
  language: Language;
  say: Phrases;
  /** The CSRF token for each form. Null until the visitor has signed in. */
  formToken: string | null;
  /** The page's own path and query. */
  url: string;
  query: URLSearchParams;
  /** The id of the topic whose button led here. Its unsent texts are shown unfolded. */
  actedOn?: number;
  knowledge: Knowledge;
  problems: Problem[];
  forum: ForumProfile;
  /** What keeps the bot from answering at this moment. */
  outage: { of: "redis" } | { of: "forum"; error: string } | null;
  now: number;
};
