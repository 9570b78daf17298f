import { z } from "zod";
import { condition, id, ids, patterns, textFields, wholePatterns } from "./fields.ts";
import { matchAny } from "./pattern.ts";

const role = z.strictObject({
  watched: z.boolean().default(false).describe("Part of the program itself: the bot speaks when it fails"),
  dependant: z.boolean().default(false).describe("Fails as a symptom when the program is down"),
  pods: wholePatterns.default([]).describe("Names of its pods and workloads"),
  owns: wholePatterns.default([]).describe("Names of its other objects, such as claims"),
  except: wholePatterns.default([]),
  siblings: ids.default([]).describe("Workloads whose names differ only in one of these last words belong together"),
  containers: ids.default([]),
  words: z.array(z.string().min(1)).default([]).describe("What people call it in prose"),
});

const client = z.strictObject({
  names: z.array(z.string().min(1)).min(1).describe("The programs that send it commands"),
  options: z.array(z.string()).default([]).describe("Their options that only say how to connect; `-h *` takes a value"),
  reads: wholePatterns.describe("The commands that a request may send, since they only read"),
});

export const subject = z.strictObject({
  name: z.string().min(1),
  words: z.array(z.string().min(1).toLowerCase()).min(1).describe("A post with none of these is not read"),
  synonyms: z
    .record(z.string().min(1), z.array(z.string().regex(/^\w+$/, "write one word")))
    .default({})
    .describe("For a word in the signals' `line` patterns, what other versions of the program print in its place"),
  roles: z.record(id, role).describe("The first role that fits a name wins"),
  layers: ids.default([]),
  values: z
    .array(z.strictObject({ line: patterns, like: wholePatterns.optional() }))
    .default([])
    .describe("Patterns that capture names from a post; the first capture of a name wins"),
  secrets: patterns.default([]).describe("Where this program's passwords stand, as {secret}"),
  destructive: patterns.default([]).describe("This program's commands that can destroy data"),
  client: client.optional(),
  settings: z
    .strictObject({
      line: patterns.describe("Lines that echo a setting: what follows the match is its name and arguments"),
      harmless: wholePatterns.default([]).describe("Settings whose arguments may be quoted"),
    })
    .optional(),
  unsure: condition.default([]).describe("Posts that may report a failure, and that a moderator should see"),
  doubt: condition.default([]).describe("Posts in which a message with no known pod does not show a failure"),
  silent: condition.default([]).describe("Posts that get no reply, whatever else they hold"),
  ignore: patterns.default([]).describe("Lines that prove nothing, such as scripts and documentation"),
});

export const state = z.strictObject({
  if: condition,
  ...textFields,
  ask: ids.default([]),
  suspects: ids.default([]).describe("The likeliest causes, which an open reply names"),
});

export const template = z.strictObject({
  headings: z.array(z.string().min(1)).default([]),
  boilerplate: patterns.default([]).describe("Lines that the template itself holds"),
});

export type Subject = z.output<typeof subject>;

/** The role of a pod that the knowledge does not know. What it prints is not about the subject. */
export const OTHER_ROLE = "other";

export function isWatched(role: string | undefined, { subject }: { subject: Subject }): boolean {
  return subject.roles[role ?? ""]?.watched === true;
}

/** Whether the client only reads when it is given these arguments. */
export function isReadingCall(args: readonly string[], { options, reads }: z.output<typeof client>): boolean {
  let at = 0;
  while (options.includes(args[at] ?? "") || options.includes(`${args[at]} *`))
    at += options.includes(args[at] ?? "") ? 1 : 2;
  const command = args.slice(at);
  return !command.some((word) => /\s/.test(word)) && matchAny(reads, command.join(" ")) !== null;
}
