import type { Created } from "../forum/index.ts";
import type { Approval } from "./approval.ts";
import type { CaseRecord, Outcome, Restriction, TopicRecord } from "./record.ts";

export type ClaimResult =
  | { state: "granted"; token: string }
  /** The post exists, awaits approval, or was deleted. */
  | { state: "used" }
  /** "blocked": an earlier write may still land. "hourly-limit": this hour's replies are used up. */
  | { state: "blocked" | "hourly-limit"; waitMs: number };

/** What became of a claimed post. After "unknown" it may still appear. */
export type Settlement = Created | { state: "refused" } | { state: "unknown" };

export type JobReport = {
  outcome: Outcome;
  cases: CaseRecord[];
  /** The ids of the posts that the job has read and acted on. Null while it has work left. */
  dealtWith: number[] | null;
  /** The id of the re-analysis or approval that this outcome ends. */
  reanalysis: string | null;
};

export interface Store {
  load(topicId: number): Promise<TopicRecord>;
  /** What is recorded of these posts from before they were moved to another topic. */
  loadRestrictions(fingerprints: string[]): Promise<Restriction[]>;
  /** Makes every later post in the topic worth a look, whatever its words. */
  follow(topicId: number): Promise<void>;
  isFollowed(topicId: number): Promise<boolean>;
  /** Whether the topic has a record. */
  isKnown(topicId: number): Promise<boolean>;
  isDealtWith(topicId: number, postId: number): Promise<boolean>;
  /**
   * Grants the right to create one post. The thread must have been read after `record` was loaded.
   * `askedBy` is the member whose command the post answers.
   */
  claim(record: TopicRecord, key: string, askedBy?: string): Promise<ClaimResult>;
  /** A new Redis may have replaced one that held claims. Until this time, by its clock, their posts may still land. */
  readStartBlock(): Promise<number>;
  /** Records what became of a claimed post. Releasing a claim takes its `token`; recording a post does not. */
  settle(topicId: number, key: string, settlement: Settlement, token?: string): Promise<void>;
  report(topicId: number, report: JobReport): Promise<void>;
  /** Returns the id of the topic's pending re-analysis, which is new unless one was waiting. */
  requestReanalysis(topicId: number): Promise<string>;
  /** Asks for the approved writes to be sent, and returns the request's id. */
  requestApproved(topicId: number, approval: Approval): Promise<string>;
  /** Null until the re-analysis or approval with that id has ended. */
  readReanalysis(id: string): Promise<Outcome | null>;
  /** Makes every process refuse a console session for `ms`, which is as long as its cookie could last. */
  endSession(id: string, ms: number): Promise<void>;
  isSessionEnded(id: string): Promise<boolean>;
}

export interface TopicQueue {
  /** Asks for the topic to be brought up to date. `wake` also cuts short a job's wait for its next try. */
  add(topicId: number, options: { wake: boolean }): Promise<void>;
}
