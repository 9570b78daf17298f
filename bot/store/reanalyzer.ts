export type BatchResult = {
  topicId: number;
  title: string;
  status: "changed" | "unchanged" | "failed";
  /** What was done or would be, or why it failed. */
  detail: string;
  /** The cause that each of the topic's cases is diagnosed with. */
  before: string[];
  after: string[];
  /** In a preview, the text of each post that would be created or edited. */
  replies: string[];
};

/** A re-analysis of many topics. It has ended when `results` has `total` entries. */
export type Batch = { id: string; cause: string | null; preview: boolean; total: number; results: BatchResult[] };

export interface Reanalyzer {
  /** Starts on the topics with an open case, or with one that found `cause`. Returns the batch's id at once. */
  start(selection: { cause: string | null }, options: { preview: boolean }): Promise<string>;
  /** The progress so far, from any process. Null for an unknown or expired id. */
  read(id: string): Promise<Batch | null>;
}
