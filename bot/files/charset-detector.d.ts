// The package's types leave out the files that hold its matchers.
declare module "charset-detector/src/*" {
  import type { CharsetMatcher } from "charset-detector";

  const matchers: CharsetMatcher & Record<"GB18030" | "UTF-16LE" | "UTF-16BE", CharsetMatcher>;
  export default matchers;
}
