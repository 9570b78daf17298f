export type Scope = "topics:read" | "topics:write" | "posts:edit" | "posts:list" | "posts:delete";

/** What an admin decides. Every setting may change while the forum runs. */
export interface Settings {
  apiKey: string;
  scopes: readonly Scope[];
  /** Staff see whispers, hidden and deleted posts, and skip most checks on writing. */
  botIsStaff: boolean;
  botTrustLevel: number;
  webhookUrl: string | null;
  /** The "Active" box. Without it, only a ping is sent. */
  webhookActive: boolean;
  /** Without a secret, webhooks go out unsigned. */
  webhookSecret: string | null;
  /** Only the header changes: the body is JSON either way. */
  webhookContentType: "application/json" | "application/x-www-form-urlencoded";
  /** ApiResponse an identical create within two minutes with the first one's result. */
  replayProtection: boolean;
  /** Refuse a text that a non-staff account has posted in the last five minutes. */
  duplicateProtection: boolean;
  /** Hold a non-staff bot's posts until they are approved. */
  requireApproval: boolean;
  /** They bind moderators too. */
  blockedWords: readonly string[];
  /** HTML comments do not count. */
  minPostLength: number;
  /** `redirect` sends downloads on to another origin, as S3 storage does. */
  uploadStorage: "local" | "redirect";
  anonymousDownloads: boolean;
  /** Files are served only to a browser session. */
  secureUploads: boolean;
  /** Anyone may read what a post said before an edit. */
  publicEditHistory: boolean;
}

export const defaultSettings: Settings = {
  apiKey: "practice-forum-api-key",
  scopes: ["topics:read", "topics:write", "posts:edit", "posts:list"],
  botIsStaff: true,
  botTrustLevel: 1,
  webhookUrl: null,
  webhookActive: true,
  webhookSecret: "practice-forum-webhook-secret",
  webhookContentType: "application/json",
  replayProtection: true,
  duplicateProtection: true,
  requireApproval: false,
  blockedWords: [],
  minPostLength: 20,
  uploadStorage: "local",
  anonymousDownloads: true,
  secureUploads: false,
  publicEditHistory: true,
};
