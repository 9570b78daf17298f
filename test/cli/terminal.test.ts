import { expect, test } from "vitest";
import { describeForum } from "../../bot/forum/index.ts";
import { forTerminal, withTerminalMarkup } from "../../cli/terminal.ts";

test("a reply meant for Flarum is printed with none of its markup", () => {
  const { dialect } = withTerminalMarkup(describeForum({ name: "Flarum", url: "https://forum.test" }));
  const reply = `${dialect.fold("Commands", "```sh\nls\n```")}\n\n${dialect.small("Automatic reply")}`;
  expect(forTerminal(reply)).toBe("Commands:\n    ls\n\nAutomatic reply");
});
