/** A request to the API or for an upload, as the log and the disruption hook see it. */
export interface ApiRequest {
  method: string;
  /** With its query, without the subfolder. */
  path: string;
  action: "read-topic" | "read-posts" | "list-posts" | "create-post" | "edit-post" | "download" | "storage" | "other";
  sentApiKey: boolean;
  body: unknown;
  /** Null until it is answered, and for a dropped connection. */
  status: number | null;
}

export type Failure =
  | "admin-rate-limit"
  | "ip-rate-limit"
  | "nginx-rate-limit"
  | "account-rate-limit"
  | "bad-gateway"
  /** Refuses writes only. */
  | "read-only"
  /** Does the work, then closes the connection without an answer. */
  | "store-then-drop"
  /** Answers 504, and does the work `storeAfterMs` later. */
  | "timeout-then-store";

export interface RequestDisruption {
  latencyMs?: number;
  failure?: Failure;
  /** The wait that a 429 names; 1 by default. nginx names none. */
  waitSeconds?: number;
  /** 3000 by default. */
  storeAfterMs?: number;
}

export interface Delivery {
  id: number;
  event: string;
  topicId: number | null;
  postId: number | null;
  headers: Record<string, string>;
  body: string;
  /** The receiver's last answer: -1 if it gave none, null while unsent. */
  status: number | null;
}

export interface WebhookDisruption {
  /** Recorded but not sent, so it can still be redelivered. */
  drop?: boolean;
  /** Extra copies, sent at once. Like Discourse's retries, each has a new event id. */
  repeat?: number;
  delayMs?: number;
}

/** A test sets these to delay, fail, drop or repeat the requests and webhooks that it chooses. */
export interface DisruptionHooks {
  /** The request waits for a returned promise, so a test can act while it is in flight. */
  request?: (request: ApiRequest) => RequestDisruption | undefined | Promise<RequestDisruption | undefined>;
  webhook?: (delivery: Delivery) => WebhookDisruption | undefined;
}
