import { describeDiscourse } from "./discourse/profile.ts";
import { describeFlarum } from "./flarum/profile.ts";
import type { ForumProfile } from "./profile.ts";

export { DISCOURSE_DIALECT, describeDiscourse } from "./discourse/profile.ts";
export { ForumError, isForumError } from "./errors.ts";
export { codeBlock, codeSpan, holdsMention, writeMention } from "./markdown.ts";
export type * from "./port.ts";
export type { Unreached } from "./probe.ts";
export type { Dialect, ForumProfile } from "./profile.ts";
export { isByBot, isInScope, isSameName, QUIET_MS, type Scope } from "./scope.ts";

const PROFILES = { Discourse: describeDiscourse, Flarum: describeFlarum };

/** A profile holds functions, so a worker thread gets its name and address and builds it again. */
export function describeForum({ name, url }: Pick<ForumProfile, "name" | "url">): ForumProfile {
  return PROFILES[name](url);
}
