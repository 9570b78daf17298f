export { DISCOURSE_DIALECT, describeDiscourse } from "./discourse/profile.ts";
export { ForumError, hasFault } from "./errors.ts";
export type { Budget, Content, Created, Forum, ListedPost, Notice, Post, Thread, Upload } from "./port.ts";
export type { Dialect, ForumProfile } from "./profile.ts";
export { isByBot, isInScope, QUIET_MS, type Scope } from "./scope.ts";
