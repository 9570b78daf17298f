// In a module, because the build copies no other files.
export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f5f6f8; --card: #fff; --code: #f2f4f7; --rule: #dde1e7; --text: #1c2330; --dim: #5d6778;
  --accent: #1a5fc8; --on-accent: #fff; --mark: #fff0b3;
  --good: #14663a; --good-back: #dff4e7; --fair: #7a4f00; --fair-back: #fdf0d0; --bad: #a3201a; --bad-back: #fde5e3;
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #14171c; --card: #1d2128; --code: #272c35; --rule: #363c47; --text: #e4e8ee; --dim: #9aa4b4;
    --accent: #7db1ff; --on-accent: #10151d; --mark: #57480f;
    --good: #8fdcae; --good-back: #193a28; --fair: #f0cb7a; --fair-back: #42340f; --bad: #ffaaa4; --bad-back: #4a1f1d;
  }
}
* { box-sizing: border-box; }
body {
  margin: 0; background: var(--page); color: var(--text); overflow-wrap: anywhere;
  font: 15px/1.55 system-ui, "Segoe UI", "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif;
}
a, .link, summary { color: var(--accent); text-decoration: none; cursor: pointer; }
a:hover, .link:hover { text-decoration: underline; }
h1 { font-size: 1.35rem; margin: 0 0 .8rem; }
h2 { font-size: 1rem; margin: 0 0 .6rem; }
h3 { font-size: .92rem; margin: 1.1rem 0 .3rem; }
h2 + h3 { margin-top: 0; }
p { margin: .6rem 0; }
code, pre, textarea, .post, .pods td { font: .82rem/1.5 var(--mono); }
code { background: var(--code); padding: .1em .35em; border-radius: 4px; }
pre { margin: .4rem 0; white-space: pre-wrap; }
small, .hint, dt, th, label { color: var(--dim); }
.hint, label, th, summary { font-size: .87rem; }

header {
  display: flex; flex-wrap: wrap; align-items: center; gap: 0 1.8rem; min-height: 3.2rem;
  padding: 0 max(1rem, 50% - 39rem); background: var(--card); border-bottom: 1px solid var(--rule);
}
.brand { font-weight: 700; font-size: 1.1rem; color: var(--text); padding: .6rem 0; }
nav, .aside, .row { display: flex; align-items: center; gap: 1.2rem; }
nav a { color: var(--dim); padding: .85rem 0 .75rem; border-bottom: 2px solid transparent; }
nav a[aria-current=page] { color: var(--text); font-weight: 600; border-color: var(--accent); }
.aside { margin-left: auto; }
main { max-width: 80rem; margin: 0 auto; padding: 1.4rem 1rem 3rem; }

.card { background: var(--card); border: 1px solid var(--rule); border-radius: 8px; padding: 1rem 1.1rem; margin: 1rem 0; }
.columns { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 0 1rem; margin-top: -.2rem; }
.notice { padding: .6rem 1rem; border-radius: 8px; margin: 0 0 1rem; }
#outage .notice { border: 2px solid; font-weight: 600; }
.notice details { font-weight: 400; }
.notice.plain { background: var(--card); border: 1px solid var(--rule); }
.badge { display: inline-block; padding: 0 .6em; border-radius: 1em; font-size: .8rem; font-weight: 500; white-space: nowrap; }
.good { color: var(--good); background: var(--good-back); }
.fair { color: var(--fair); background: var(--fair-back); }
.bad { color: var(--bad); background: var(--bad-back); }
.plain { color: var(--dim); background: var(--code); }
dl { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: .45rem 1.5rem; margin: 0; }
dd { margin: 0; }
ol, ul { margin: 0; padding-left: 1.5rem; }
.ways, .steps { display: grid; gap: .55rem; }
.steps pre { background: var(--code); padding: .5rem .7rem; border-radius: 6px; }
#candidates li + li { margin-top: .7rem; }

button, input, select, textarea { color: inherit; background: var(--card); border: 1px solid var(--rule); border-radius: 6px; }
button, input, select { font: inherit; font-size: .92rem; height: 2.2rem; padding: 0 .8rem; }
button { cursor: pointer; white-space: nowrap; }
button:hover { border-color: var(--accent); }
.primary { background: var(--accent); border-color: var(--accent); color: var(--on-accent); font-weight: 600; padding: 0 1.3rem; }
.link { border: 0; background: none; padding: 0; font-size: inherit; }
textarea { display: block; width: 100%; padding: .7rem; resize: vertical; }
label input, label select { display: block; width: 100%; margin-top: .15rem; color: var(--text); }
.filter { display: grid; grid-template-columns: repeat(4, minmax(0, 1fr)) auto; gap: .6rem .8rem; align-items: end; }
.pick { display: flex; align-items: end; gap: .8rem; max-width: 40rem; }
.pick label { flex: 1; min-width: 0; }
.files { display: block; margin: .6rem 0; }
.files input { height: auto; padding: .2rem 0; border: 0; background: none; }
.kept { display: inline-block; margin-right: 1rem; color: var(--text); }
.kept input { display: inline; width: auto; height: auto; }
.buttons { display: flex; justify-content: end; gap: .4rem; }
.buttons .primary { padding: 0 .8rem; }
progress { width: 100%; accent-color: var(--accent); }
.totals { display: grid; grid-template-columns: repeat(7, minmax(0, 1fr)); gap: .8rem; margin-top: 1rem; }
.totals .card { margin: 0; color: var(--dim); font-size: .87rem; }
.totals b { display: block; font-size: 1.6rem; color: var(--text); }
.sign-in { max-width: 24rem; margin: 12vh auto; padding: 1.6rem; }

.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; }
th, td { text-align: left; vertical-align: top; padding: .55rem 1rem .55rem 0; }
th { font-weight: 500; white-space: nowrap; padding-block: .3rem; }
th:last-child, td:last-child { padding-right: 0; }
tbody tr { border-top: 1px solid var(--rule); }
.pods :is(td, th):not(:last-child) { padding-right: .7rem; }
.pods { margin-top: .8rem; }
.pods td { padding-block: .25rem; white-space: nowrap; }
.jobs td:nth-child(2), .causes td:first-child { width: 100%; }
.cases td:first-child, .changes td:first-child { width: 50%; }
.cases td:nth-child(2) { width: 30%; }
.cause { font-size: .87rem; margin-top: .2rem; }
.jobs td:first-child { white-space: nowrap; }
.figures :is(td, th):not(:first-child) { text-align: right; width: 10%; font-variant-numeric: tabular-nums; }
.pods td:first-child { white-space: normal; min-width: 9em; }
.causes :is(td, th):not(:first-child) { text-align: right; }
.causes td > code { margin-left: .4rem; color: var(--dim); }
.fixed-by { margin: .2rem 0; font-size: .87rem; }
.feedback { margin: .2rem 0; font-size: .87rem; color: var(--bad); }

.result { position: sticky; top: .5rem; z-index: 1; }
[id] { scroll-margin-top: 4.5rem; }
.inbox tr { display: grid; grid-template-columns: minmax(0, 1fr) minmax(0, .6fr) minmax(0, .4fr); padding: .4rem 0 .8rem; }
.cases.inbox td { width: auto; }
.inbox td:nth-child(2) { padding-left: .5rem; }
.inbox td:nth-child(3) { padding-right: 0; }
.inbox td:last-child { grid-column: 1 / -1; padding: 0; }
.asked, .inbox .reply { max-height: 17rem; overflow-y: scroll; margin: .4rem 0; padding: .6rem .8rem; border-radius: 6px; }
.inbox ::-webkit-scrollbar { width: .5rem; height: .5rem; }
.inbox ::-webkit-scrollbar-thumb { background: var(--dim); border-radius: .25rem; }
.asked { background: var(--code); }
.inbox .reply { font-size: .92rem; border: 1px solid var(--rule); padding-block: 0; }
.contents { flex-wrap: wrap; gap: .2rem 1.2rem; }
.teach, .teach > span { display: flex; flex-wrap: wrap; align-items: center; gap: .4rem .6rem; margin-top: .2rem; }
.teach :is(button, select) { height: 1.9rem; font-size: .85rem; max-width: 13rem; }
.last { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; border-top: 1px solid var(--rule); padding-top: .6rem; }

.reply pre { background: var(--code); padding: .6rem .8rem; border-radius: 6px; }
.reply details { margin: .6rem 0; }
.reply pre code { padding: 0; font: inherit; }
details .reply { border-left: 3px solid var(--rule); padding-left: .9rem; }
.line { display: grid; grid-template-columns: 3.2em minmax(0, 1fr); white-space: pre-wrap; color: var(--dim); }
.line > :first-child { text-align: right; padding-right: 1em; user-select: none; overflow-wrap: normal; }
mark { background: var(--mark); color: var(--text); }
.fold { margin: .2rem 0 .2rem 3.2em; font-size: inherit; }

@media (max-width: 52rem) {
  nav { order: 1; width: 100%; justify-content: space-between; gap: 0 .3rem; flex-wrap: wrap; font-size: .9rem; }
  nav a { padding-top: .3rem; }
  .columns { display: block; }
  .card { padding: .9rem; }
  .filter { grid-template-columns: repeat(2, minmax(0, 1fr)); }
  .filter button { grid-column: 1 / -1; }
  dl { display: block; }
  dd + dt { margin-top: .5rem; }
  :is(.cases, .jobs, .changes, .figures) thead { display: none; }
  :is(.cases, .jobs, .changes, .figures), :is(.cases, .jobs, .changes, .figures) tbody { display: block; }
  :is(.cases, .jobs, .changes, .figures) tr { display: flex; flex-wrap: wrap; align-items: center; gap: .4rem .5rem; padding: .8rem 0; }
  :is(.cases, .jobs, .changes, .figures) tr:first-child { border: 0; padding-top: 0; }
  :is(.cases, .jobs, .changes, .figures) td { padding: 0; min-width: 0; }
  .cases td:first-child, .cases td:nth-child(2), .changes td:nth-child(n), .figures td:first-child { width: 100%; }
  .cases td:last-child { margin-left: auto; }
  .cases.inbox td:last-child, .cases.inbox td:nth-child(-n + 2) { width: 100%; }
  .inbox .reply { max-height: none; }
  .buttons { flex-wrap: wrap; }
  button { height: auto; min-height: 2.2rem; white-space: normal; }
  .pick button, .row button { flex: none; }
  .pods td, .pods td:first-child { white-space: normal; min-width: 0; }
  .figures td:not(:first-child):nth-child(n) { width: 31%; text-align: left; }
  :is(.figures, .changes) td + td::before { content: attr(data-label); display: block; color: var(--dim); font-size: .78rem; }
  .totals { grid-template-columns: repeat(3, minmax(0, 1fr)); gap: .5rem; }
  .totals .card { padding: .6rem; overflow-wrap: normal; }
  .causes th { white-space: normal; overflow-wrap: normal; word-break: keep-all; }
  .causes td > code { display: none; }
}
`;
