import type { LoggedCase } from "../../store/index.ts";
import type { View } from "../types.ts";
import { drawReplies } from "./case-table.ts";
import { type Html, html } from "./html.ts";
import { fold } from "./parts.ts";

/** The asker's posts beside the bot's answer. `postNumber` is the one post that the row is about, if there is one. */
export function drawExchange(view: View, supportCase: LoggedCase, postNumber?: number): Html {
  const { posts = [] } = supportCase;
  const about = posts.filter(({ number }) => number === postNumber);
  const asked = (about.length > 0 ? about : posts).map(({ number, text }) =>
    fold(view.say.inbox.post(number), html`<pre class="asked">${text}</pre>`, true),
  );
  return html`<div class="columns"><div>${asked}</div><div>${drawReplies(view, supportCase, true)}</div></div>`;
}
