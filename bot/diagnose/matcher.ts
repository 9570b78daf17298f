// Moved.
export type { Matcher } from "./signals/matcher.ts";
