import { z } from "zod";
import { type Content, isByBot, type Post, type Scope, type Thread } from "../../forum/index.ts";
import { HASHED_ID_PREFIX } from "../../store/index.ts";
import { shortHash } from "./hash.ts";
import { migrateFormat1 } from "./marker-format-1.ts";

/** Markers stay on the forum for good, so every format must stay readable. */
const FORMAT = 2;

/**
 * Advice gives a diagnosis, asks for output or hands over. "stalled": the posts added nothing. "climbed": the fix did
 * not help. "reopened": the case had been solved. "explained": the asker doubted a confirmed cause.
 */
const ADVICE = ["progress", "stalled", "climbed", "reopened", "explained"] as const;
/** An aside is a line or two that leaves the last advice standing. "referred": a moderator will see the question. */
const ASIDES = [
  "closed",
  "asked-if-solved",
  "asked-if-failing",
  "reminded",
  "asked-for-text",
  "answered",
  "referred",
] as const;

// A marker stores an index into each of these lists, so add only to their ends.
const KINDS = ["answer", "command", "superseded", "withdrawn", "retracted"] as const;
const MOVES = [...ADVICE, ...ASIDES] as const;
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
  evidence: z.string().default(""),
  findings: z.array(z.object({ id: z.string(), confidence: z.string() })).default([]),
  /** The findings that it gives as the diagnosis. */
  faults: z.array(z.string()).default([]),
  requests: z.array(z.string()).default([]),
  /** The causes that it gave up, because their fixes did not help. */
  tried: z.array(z.string()).default([]),
  /** The id of the last post read, how many were read, and whether any held output. */
  read: z.object({ to: z.number(), posts: z.number(), output: z.boolean() }).nullable().default(null),
  language: z.enum(["en", "zh"]).default("en"),
  move: z.enum(MOVES).default("progress"),
  /** Which rung of the fix it gives, from 0. Each "still failing" moves one rung on. */
  rung: z.number().default(0),
  /** Why it hands the case over to a person, if it does. */
  handover: z.literal(HANDOVERS).default(null),
  /** A moderator wrote or changed its text as a whisper, and the bot only published it. */
  adopted: z.boolean().default(false),
  /** A moderator or the asker called for it, which settles that the case is a failure. */
  approved: z.boolean().default(false),
  /** The id of the post whose command it answers, or was written for. */
  command: z.object({ post: z.number() }).nullable().default(null),
  /** For a command about a whole topic: the id of the topic where it was given, since its answer can be moved. */
  topic: z.number().nullable().default(null),
});

/** `v` is the format, and `text` a hash of the text that the bot sent with it. */
const storedSchema = markerSchema.extend({ v: z.number(), text: z.string() });

export type Marker = z.infer<typeof markerSchema>;

/** `intact` is false when a moderator changed the text, or a later release wrote it. The bot must not edit it then. */
export type FoundMarker = Marker & { intact: boolean; text: string };

export function completeMarker(marker: Partial<Marker>): Marker {
  return markerSchema.parse(marker);
}

export function isAside(move: Marker["move"]): boolean {
  return ASIDES.some((aside) => aside === move);
}

/** The diagnosis that a reply gives, with how sure it is of each cause. */
export function listFaults({ findings, faults }: Marker): Marker["findings"] {
  return findings.filter(({ id }) => faults.includes(id));
}

/** Plain-text e-mail shows the marker, so it is short: numbers are in base 36, and ids are five-character hashes. */
export function withMarker(text: string, given: Marker): Content {
  const marker = completeMarker(given);
  const { read, findings } = marker;
  const indexes = [KINDS.indexOf(marker.kind), MOVES.indexOf(marker.move), HANDOVERS.indexOf(marker.handover)];
  const flags = [marker.language === "zh", marker.adopted, marker.approved, read?.output];
  const numbers = [marker.case, read?.to, read?.posts, marker.rung, marker.command?.post, marker.topic];
  const fields = [
    FORMAT,
    [...indexes, ...flags.map((flag) => (flag ? 1 : 0))].map((digit) => digit.toString(36)).join(""),
    numbers.map((value) => value?.toString(36)).join("-"),
    findings.map(({ id, confidence }) => `${hashId(id)}${CONFIDENCES.indexOf(confidence)}`).join(""),
    [marker.faults, marker.requests, marker.tried].map((ids) => ids.map(hashId).join("")).join("-"),
    marker.evidence,
    shortHash(text),
    marker.key,
  ];
  return { text, marker: fields.join("_") };
}

/**
 * Null for other people's posts, and for a post of the bot's whose marker is gone or damaged.
 * The ids of causes and evidence may still be hashed, and `topic` needs the `thread`: `readMarkers` gives both.
 */
export function readMarker(post: Post, scope: Pick<Scope, "botName">, thread?: Thread): FoundMarker | null {
  if (post.marker === null || !isByBot(post, scope)) return null;
  try {
    const stored = /^\d+_/.test(post.marker) ? decode(post.marker) : migrateFormat1(post.marker, post, thread);
    const { v, ...marker } = storedSchema.parse(stored);
    const isUntouched = post.editedByOther === undefined ? marker.text === shortHash(post.text) : !post.editedByOther;
    return { ...marker, intact: v <= FORMAT && !marker.adopted && isUntouched };
  } catch {
    return null;
  }
}

/** The key is taken from the end, so that a later format can add fields before it. */
function decode(stored: string): unknown {
  const [v, digits = "", numbers = "", findings = "", ids = "", evidence, text, ...rest] = stored.split("_");
  const [kind = 0, move = 0, handover = 0, zh, adopted, approved, output] = [...digits].map((digit) =>
    parseInt(digit, 36),
  );
  const [id, to, posts, rung, command, topic] = numbers.split("-").map((part) => (part ? parseInt(part, 36) : null));
  const [faults, requests, tried] = ids.split("-").map((hashes) => hashes.match(/.{5}/g)?.map(toHashedId));
  return {
    v: Number(v),
    kind: KINDS[kind],
    key: z.string().parse(rest.at(-1)),
    case: id,
    evidence,
    findings: findings.match(/.{6}/g)?.map((finding) => ({
      id: toHashedId(finding.slice(0, 5)),
      confidence: CONFIDENCES[Number(finding[5])],
    })),
    faults,
    requests,
    tried,
    read: to === null ? null : { to, posts, output: output === 1 },
    language: zh ? "zh" : "en",
    move: MOVES[move],
    rung,
    handover: HANDOVERS[handover],
    adopted: adopted === 1,
    approved: approved === 1,
    command: command === null ? null : { post: command },
    topic,
    text,
  };
}

/** An id that is known only by its hash keeps that hash, so an edit of the reply loses nothing. */
export function hashId(id: string): string {
  if (id.startsWith(HASHED_ID_PREFIX)) return id.slice(HASHED_ID_PREFIX.length);
  return parseInt(shortHash(id), 16).toString(36).padStart(5, "0").slice(-5);
}

function toHashedId(hash: string): string {
  return HASHED_ID_PREFIX + hash;
}
