import { expect, it } from "vitest";
import { cook } from "../../practice-forum/markdown/cook.ts";

it.each([
  ["a single line break", "one\ntwo", "<p>one<br>\ntwo</p>"],
  ["small print", "<small>note</small>", "<p><small>note</small></p>"],
  ["a comment", "text\n\n<!-- marker -->", "<p>text</p>"],
  ["an unknown tag", "IP: <none>", "<p>IP: </p>"],
  ["straight quotes", 'Major:"1" `"1"`', '<p>Major:“1” <code>"1"</code></p>'],
  ["a bare domain", "docker.io/redis", '<p><a href="http://docker.io/redis">docker.io/redis</a></p>'],
  ["a script's name", "init.sh", "<p>init.sh</p>"],
  ["details", '[details="Log"]\ntext\n[/details]', "<details><summary>Log</summary><p>text</p>\n</details>"],
  ["HTML details", "<details><summary>Log</summary>x</details>", "<details><summary>Log</summary>x</details>"],
  ["a one-line quote", "[QUOTE]*x*[/quote]", '<aside class="quote"><blockquote><em>x</em></blockquote></aside>'],
  ["a code tag", "[code]\n@x *y*\n[/code]", "<pre><code>@x *y*\n</code></pre>"],
  ["an unclosed block", "[quote]\ntext", "<p>[quote]<br>\ntext</p>"],
  ["an attachment", "[a.log|attachment](upload://aB1.log)", '<p><a href="/f/uploads/short-url/aB1.log">a.log</a></p>'],
  ["a script", "<script>alert(1)</script>", ""],
  ["a handler", '<b onclick="x()" class="card">x</b>', "<p><b>x</b></p>"],
  ["a script link", '<a href="javascript:x()">x</a>', '<p><a href="">x</a></p>'],
])("cooks %s", (_, raw, cooked) => {
  expect(cook(raw, "/f")).toBe(cooked);
});

it("nests quotes and names their authors", () => {
  const cooked = cook('[quote="asker, post:1, topic:2"]\n[quote=member]\ninner\n[/quote]\nouter\n[/quote]', "");
  expect(cooked).toMatch(/asker:.*<blockquote>.*member:.*inner.*<\/aside>.*outer.*<\/aside>$/s);
});

it("survives thousands of nested quotes", () => {
  expect(cook(`${"[quote]\n".repeat(3000)}x\n${"[/quote]\n".repeat(3000)}\nafter`, "")).toContain("<p>after</p>");
});

it.each([
  "@x",
  "(@x)",
  "你好，@x",
  "\\@x",
  "&#64;x",
  "<code>@x</code>",
  "> @x",
  '<span class="mention">@x</span>',
  "[details]\n```\n[/details]\n@x\n```\n[/details]",
])("makes a live mention of %j", (raw) => {
  expect(cook(raw, "")).toContain('<span class="mention">@x</span>');
});

it.each(["root@host", "`@x`", "```text\n@x\n```", "<!-- @x -->"])("makes no mention of %j", (raw) => {
  expect(cook(raw, "")).not.toContain("mention");
});
