export type Scope = "topics:read" | "topics:write" | "posts:edit" | "posts:list" | "posts:delete";

/** What an admin decides. Every setting may change while the forum runs. */
export interface Settings {
  apiKey: string;
  scopes: readonly Scope[];
  /** Staff see whispers, hidden and deleted posts, and skip most checks on writing. */
  botIsStaff: boolean;
  webhookUrl: string | null;
  /** The "Active" box. Without it, only a ping is sent. */
  webhookActive: boolean;
  /** Without a secret, webhooks go out unsigned. */
  webhookSecret: string | null;
  /** Answer an identical create within two minutes with the first one's result. */
  replayProtection: boolean;
  /** Refuse a text that a non-staff account has posted in the last five minutes. */
  duplicateProtection: boolean;
  /** Hold a non-staff bot's posts until they are approved. */
  requireApproval: boolean;
  /** Everyone may see what an edit removed. */
  publicEditHistory: boolean;
  /** Refused in every post, even a moderator's. */
  blockedWords: readonly string[];
  /** `redirect` sends downloads on to another origin, as S3 storage does. */
  uploadStorage: "local" | "redirect";
}

export const defaultSettings: Settings = {
  apiKey: "practice-forum-api-key",
  scopes: ["topics:read", "topics:write", "posts:edit", "posts:list"],
  botIsStaff: true,
  webhookUrl: null,
  webhookActive: true,
  webhookSecret: "practice-forum-webhook-secret",
  replayProtection: true,
  duplicateProtection: true,
  requireApproval: false,
  publicEditHistory: false,
  blockedWords: [],
  uploadStorage: "local",
};
