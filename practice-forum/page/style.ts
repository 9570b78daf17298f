/** The page's style sheet. It lives in a string because the build copies no assets. */
export const style = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f5f6f8, #15181d);
  --card: light-dark(#ffffff, #1e232b);
  --text: light-dark(#1d2530, #e3e8ef);
  --quiet: light-dark(#5b6676, #9aa6b6);
  --line: light-dark(#dce1e8, #343c48);
  --accent: light-dark(#0b6e75, #5cc8cf);
  --warn: light-dark(#a8321f, #ff9c8a);
  --mono: ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
* { box-sizing: border-box; }
body {
  margin: 0;
  background: var(--page);
  color: var(--text);
  font: 16px/1.6 system-ui, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif;
  overflow-wrap: anywhere;
}
main { max-width: 56rem; margin: 0 auto; padding: 0.5rem 1rem 3rem; }
h1 { font-size: 1.45rem; line-height: 1.35; margin: 1rem 0; }
h2 { font-size: 1.05rem; margin: 1.75rem 0 0.6rem; }
a { color: var(--accent); text-decoration: none; }
a:hover, .cooked a { text-decoration: underline; }
button, input, textarea { font: inherit; color: inherit; }
button, summary, .attach { cursor: pointer; }
pre, code, textarea { font-family: var(--mono); font-size: 0.84rem; }
pre { padding: 0.7rem 0.9rem; overflow-x: auto; background: var(--page); border-radius: 6px; line-height: 1.5; }
:not(pre) > code { padding: 0.1em 0.35em; background: var(--page); border-radius: 4px; }
.quiet { color: var(--quiet); }
.warning { color: var(--warn); }
.event { text-align: center; font-size: 0.875rem; }
.card { margin: 1rem 0; padding: 1rem 1.2rem; background: var(--card); border: 1px solid var(--line); border-radius: 10px; }
.badge {
  padding: 0.05rem 0.5rem;
  border: 1px solid;
  border-radius: 1rem;
  color: var(--quiet);
  font-size: 0.75rem;
  font-weight: normal;
  vertical-align: middle;
  white-space: nowrap;
}
.badge:is(.bot, .solution, .solved) { color: var(--accent); }
.badge:is(.deleted, .closed) { color: var(--warn); }

.top, .top nav, article > header, .actions, #composer footer { display: flex; flex-wrap: wrap; align-items: center; gap: 0.4rem 1rem; }
.top { padding: 0.7rem max(1rem, 50% - 27rem); background: var(--card); border-bottom: 1px solid var(--line); }
.brand { margin-right: auto; font-weight: bold; }
.brand span, .top nav span { color: var(--quiet); font-weight: normal; }
.top nav { gap: 0.25rem; font-size: 0.875rem; }
.top nav a { padding: 0.2rem 0.65rem; border-radius: 1rem; }
.top nav [aria-current="true"], .primary { background: var(--accent); color: var(--card); }

.samples { display: grid; grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr)); gap: 0.7rem; }
.samples .card { margin: 0; padding: 0.7rem 0.9rem; font-size: 0.93rem; }
.samples [aria-current="true"] { border-color: var(--accent); }
.topics { padding: 0; }
.topics li { display: flex; justify-content: space-between; gap: 1rem; padding: 0.55rem 0; border-top: 1px solid var(--line); }
.topics .quiet { white-space: nowrap; }

article { scroll-margin: 1rem; }
article > header { gap: 0.5rem; font-size: 0.9rem; }
.number { margin-left: auto; }
.is-bot { border-left: 4px solid var(--accent); }
.is-whisper { border-style: dashed; border-color: var(--quiet); }
.is-deleted .cooked { opacity: 0.55; }
.cooked { overflow-x: auto; }
.cooked img { max-width: 100%; }
.cooked small { color: var(--quiet); }
.cooked details { margin: 1rem 0; }
.cooked table { border-collapse: collapse; }
.cooked :is(td, th) { padding: 0.25rem 0.7rem; border: 1px solid var(--line); }
.cooked blockquote, .quote .title { margin: 0; padding: 0.1rem 0.9rem; border-left: 3px solid var(--line); color: var(--quiet); }
.mention { padding: 0.05em 0.4em; border-radius: 1rem; background: #ffd84d; color: #3d2f00; font-weight: bold; }
.source { color: var(--quiet); font-size: 0.875rem; }
.source pre { white-space: pre-wrap; }
.actions { margin-top: 0.4rem; font-size: 0.875rem; }
.actions button { padding: 0; border: 0; background: none; color: var(--accent); }
.actions button:hover { text-decoration: underline; }

#composer h2 { margin-top: 0; }
#composer > label { color: var(--quiet); font-size: 0.875rem; }
#title, #raw { display: block; width: 100%; margin: 0.2rem 0 0.8rem; padding: 0.5rem 0.7rem; border: 1px solid var(--line); border-radius: 6px; background: var(--card); }
#raw { resize: vertical; }
.primary, .attach { padding: 0.4rem 1rem; border: 1px solid var(--accent); border-radius: 6px; }
.attach { position: relative; color: var(--accent); }
.attach:focus-within { outline: 2px solid var(--accent); }
.attach input { position: absolute; width: 1px; opacity: 0; }

@media (max-width: 40rem) {
  .top nav { order: 1; width: 100%; }
  .card { padding: 0.8rem; }
}
`;
