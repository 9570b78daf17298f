import { createHash } from "node:crypto";
import { z } from "zod";
import { type Content, isByBot, type Post, type Scope } from "../../forum/index.ts";
import type { Knowledge } from "../../knowledge/index.ts";

/** Markers stay on the forum for good, so every format must stay readable. Format 1 was JSON in base64. */
const FORMAT = 2;

// Format 2 stores a place in each of these lists, so only add to their ends.
const KINDS = ["answer", "command", "superseded", "withdrawn", "retracted"] as const;
const MOVES = ["progress", "stalled", "climbed", "reopened", "explained"] as const;
const HANDOVERS = [null, "stuck", "asked", "no-access"] as const;
const CONFIDENCES = ["possible", "likely", "confirmed"];

const markerSchema = z.object({
  /** "withdrawn": someone called it wrong. "retracted": the post that it answered is gone. */
  kind: z.enum(KINDS).default("answer"),
  /** The claim under which the post was created. It is unique in the topic, and an edit keeps it. */
  key: z.string().default(""),
  /** The id of the post that opened the case. */
  case: z.number().nullable(),
  /** A hash of the evidence read. */
  evidence: z.string().default("").transform(shorten),
  findings: z.array(z.object({ id: z.string(), confidence: z.string() })).default([]),
  /** The findings that it gives as the diagnosis. */
  faults: z.array(z.string()).default([]),
  requests: z.array(z.string()).default([]),
  /** The causes that it gave up, because their fixes did not help. */
  tried: z.array(z.string()).default([]),
  /** The id of the last post read, how many were read, and whether any held output. */
  read: z.object({ to: z.number(), posts: z.number(), output: z.boolean() }).nullable().default(null),
  language: z.enum(["en", "zh"]).default("en"),
  /**
   * "stalled": the posts added nothing. "climbed": the fix did not help. "reopened": the case had been solved.
   * "explained": the author doubted the cause, or asked about the fix.
   */
  move: z.enum(MOVES).default("progress"),
  /** How far up the first fault's fix it has gone, from 0. */
  rung: z.number().default(0),
  /** Why it hands the case over to a person, if it does. */
  handover: z.literal(HANDOVERS).default(null),
  /** Its words are a moderator's, which the bot has only published. */
  adopted: z.boolean().default(false),
  /** A moderator asked for it in the console, which settles that the case is a failure. */
  approved: z.boolean().default(false),
  /** The id of the post whose command it answers, or was written for. */
  command: z.object({ post: z.number() }).nullable().default(null),
  /** For a command about a whole topic: which one, since the post can be moved. */
  topic: z.number().nullable().default(null),
});

const sealedSchema = markerSchema.extend({ v: z.number(), text: z.string().transform(shorten) });

export type Marker = z.infer<typeof markerSchema>;

/** `intact` is false when a moderator changed the text, or a later release wrote it. The bot must not edit it then. */
export type FoundMarker = Marker & { intact: boolean; text: string };

export function completeMarker(marker: Partial<Marker>): Marker {
  return markerSchema.parse(marker);
}

/** Plain-text e-mail shows the marker, so it is short: numbers are in base 36, and ids are five-character hashes. */
export function withMarker(text: string, given: Marker): Content {
  const marker = completeMarker(given);
  const { read, findings } = marker;
  const places = [KINDS.indexOf(marker.kind), MOVES.indexOf(marker.move), HANDOVERS.indexOf(marker.handover)];
  const flags = [marker.language === "zh", marker.adopted, marker.approved, read?.output];
  const numbers = [marker.case, read?.to, read?.posts, marker.rung, marker.command?.post, marker.topic];
  const fields = [
    FORMAT,
    [...places, ...flags.map((flag) => (flag ? 1 : 0))].join(""),
    numbers.map((value) => value?.toString(36)).join("-"),
    findings.map(({ id, confidence }) => `${encodeId(id)}${CONFIDENCES.indexOf(confidence)}`).join(""),
    [marker.faults, marker.requests, marker.tried].map((ids) => ids.map(encodeId).join("")).join("-"),
    marker.evidence,
    shortHash(text),
    marker.key,
  ];
  return { text, marker: fields.join("_") };
}

/**
 * Null for other people's posts, and for a post of the bot's whose marker is gone or damaged.
 * An id that the knowledge lacks comes back as `?` and its hash.
 */
export function readMarker(post: Post, scope: Pick<Scope, "botName">, knowledge?: Knowledge): FoundMarker | null {
  if (post.marker === null || !isByBot(post, scope)) return null;
  try {
    const stored = /^\d+_/.test(post.marker) ? openCompact(post.marker, knowledge) : openJson(post.marker);
    const { v, ...marker } = sealedSchema.parse(stored);
    const isUntouched = post.editedByOther === undefined ? marker.text === shortHash(post.text) : !post.editedByOther;
    return { ...marker, intact: v <= FORMAT && !marker.adopted && isUntouched };
  } catch {
    return null;
  }
}

function openJson(text: string): unknown {
  const stored = JSON.parse(Buffer.from(text, "base64url").toString());
  return { ...stored, key: z.string().parse(stored.key), handover: stored.summary ? "stuck" : null };
}

/** A later format may add fields before the key. */
function openCompact(stored: string, knowledge?: Knowledge): unknown {
  const [v, digits = "", numbers = "", findings = "", ids = "", evidence, text, ...rest] = stored.split("_");
  const [kind = 0, move = 0, handover = 0, zh, adopted, approved, output] = [...digits].map(Number);
  const [id, to, posts, rung, command, topic] = numbers
    .split("-")
    .map((digits) => (digits ? parseInt(digits, 36) : null));
  const decodeId = (code: string): string => (knowledge && listIds(knowledge).get(code)) ?? `?${code}`;
  const [faults, requests, tried] = ids.split("-").map((codes) => codes.match(/.{5}/g)?.map(decodeId));
  return {
    ...{ v: Number(v), key: z.string().parse(rest.at(-1)), case: id, evidence, text, faults, requests, tried },
    ...{ kind: KINDS[kind], move: MOVES[move], handover: HANDOVERS[handover], rung, topic },
    ...{ language: zh ? "zh" : "en", adopted: adopted === 1, approved: approved === 1 },
    findings: findings.match(/.{6}/g)?.map((code) => ({
      id: decodeId(code.slice(0, 5)),
      confidence: CONFIDENCES[Number(code[5])],
    })),
    read: to === null ? null : { to, posts, output: output === 1 },
    command: command === null ? null : { post: command },
  };
}

function encodeId(id: string): string {
  if (id.startsWith("?")) return id.slice(1);
  return parseInt(shortHash(id), 16).toString(36).padStart(5, "0").slice(-5);
}

const idsByKnowledge = new WeakMap<Knowledge, Map<string, string>>();

function listIds(knowledge: Knowledge): Map<string, string> {
  const known = idsByKnowledge.get(knowledge);
  if (known) return known;
  const ids = new Map([...knowledge.causes.keys(), ...knowledge.evidence.keys()].map((id) => [encodeId(id), id]));
  idsByKnowledge.set(knowledge, ids);
  return ids;
}

/** Whitespace does not count, because forums normalise it. */
export function hashText(text: string): string {
  const bare = text.replace(/[\s\u180e\u200b]+/g, "");
  return createHash("sha256").update(bare).digest("hex").slice(0, 16);
}

export function shortHash(text: string): string {
  return shorten(hashText(text));
}

/** A marker holds the first half of a hash. */
export function shorten(hash: string): string {
  return hash.slice(0, 8);
}
