import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { describe, expect, it } from "vitest";
import { analyze } from "../../bot/analyze/index.ts";
import { samples } from "../../practice-forum/index.ts";
import { knowledge } from "../support/knowledge.ts";
import { inEditor, inTerminal, layouts, savings, toParts, toText, wrappings } from "../support/retyping.ts";

const SEED = 20_250_303;
/** `THOROUGH=1` tries every post in every way, and ten times as many random ones. */
const RUNS = process.env.THOROUGH ? 3000 : 300;
/** Each way of retyping takes one post in so many, and the next way takes the next ones. */
const POSTS_PER_SAMPLE = process.env.THOROUGH ? 1 : 5;
const examples = [...knowledge.causes.values()].flatMap((cause) => cause.examples.map(({ post }) => post));
const posts = [
  ...examples,
  ...samples.map(({ title, raw }) => `${title}\n${raw.replace(/^```.*\n?/gm, "").replace(/\n+/g, "\n")}`),
];

function outcome(post) {
  const { verdict, language, versions, pods, provided, findings } = analyze(post, knowledge);
  return {
    verdict,
    language,
    versions,
    pods,
    provided: provided.toSorted(),
    findings: findings.map(({ id, confidence }) => `${id} ${confidence}`),
  };
}

const outcomes = new Map(posts.map((post) => [post, outcome(post)]));

const oneOf = (table) => fc.constantFrom(...Object.keys(table));
const maybe = (table) => fc.option(oneOf(table));

describe("retyping a post", () => {
  const ways = Object.entries({ ...inTerminal, ...wrappings, ...inEditor, ...layouts });

  it.each(ways.map(([name, retype], place) => [name, retype, place]))("with %s changes nothing", (_, retype, place) => {
    const changed = posts
      .filter((_, at) => (at + place) % POSTS_PER_SAMPLE === 0)
      .map((post) => [post, toText(retype(toParts(post)))])
      .filter(([post, text]) => JSON.stringify(outcome(text)) !== JSON.stringify(outcomes.get(post)));
    expect(changed.map(([, text]) => text)).toEqual([]);
  });

  it("in several ways at once changes nothing", () => {
    const mixes = fc.tuple(maybe(inTerminal), maybe(inEditor), oneOf(layouts), oneOf(savings));
    fc.assert(
      fc.property(fc.constantFrom(...posts), mixes, (post, [terminal, editor, layout, saving]) => {
        const steps = [inTerminal[terminal], inEditor[editor], layouts[layout]].filter(Boolean);
        const text = savings[saving](toText(steps.reduce((parts, step) => step(parts), toParts(post))));
        expect(outcome(text)).toEqual(outcomes.get(post));
      }),
      { seed: SEED, numRuns: RUNS },
    );
  });
});

const markup = fc.constantFrom(
  ..."``` ```` ~~~ ` `` [quote] [/quote] [details] [/details] [code] [/code] <!-- --> </small> <br> ** \\ | > # {server} {ns} $( ) &#96; &#10; __proto__ constructor".split(
    " ",
  ),
  "\n",
  "\r",
  "\u2028",
  " ",
);

it("never throws, whatever the text", () => {
  const lines = posts.flatMap((post) => post.split("\n"));
  const piece = fc.oneof(
    fc.string({ unit: "binary" }),
    markup,
    fc.constantFrom(...lines),
    fc.constantFrom(...lines.flatMap((line) => line.split(" "))),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), fc.constantFrom("", " ", "\n"), (pieces, glue) => {
      expect(["diagnosed", "needs-evidence", "unrelated"]).toContain(
        analyze(`redis ${pieces.join(glue)}`, knowledge).verdict,
      );
    }),
    { seed: SEED, numRuns: RUNS },
  );
});

it("lets nothing from a post out of a code block or code span", () => {
  const markdown = new MarkdownIt({ html: true, linkify: true });
  const live = fc.constantFrom(
    "@canary",
    "#canary",
    "canary.com",
    "<b>canary</b>",
    "[canary](http://canary.io)",
    "canary",
  );
  const payload = fc.array(fc.oneof(markup, live), { minLength: 1, maxLength: 6 }).map((pieces) => pieces.join(" "));
  let quoted = 0;
  fc.assert(
    fc.property(fc.constantFrom(...examples), payload, (post, extra) => {
      const hostile = post
        .replaceAll("shop", "canary")
        .replaceAll("cache ", "canary.com ")
        .replaceAll("\n", ` ${extra}\n`.replaceAll("$", "$$$$"));
      const tokens = markdown
        .parse(analyze(hostile, knowledge).reply ?? "", {})
        .flatMap((token) => token.children ?? [token]);
      const holders = tokens.filter(({ content, info }) => `${content}${info}`.includes("canary"));
      quoted += holders.length;
      expect(holders.filter(({ type }) => type !== "fence" && type !== "code_inline")).toEqual([]);
    }),
    { seed: SEED, numRuns: RUNS },
  );
  expect(quoted).toBeGreaterThan(RUNS / 2);
});
