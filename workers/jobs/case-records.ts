// A plan describes each case as it will be once its writes have gone through. Here the job adds what really happened.
import { isDeepStrictEqual } from "node:util";
import { type PlanSettings, readMarker } from "../../bot/converse/index.ts";
import type { Thread } from "../../bot/forum/index.ts";
import {
  type CaseOutcome,
  type CaseRecord,
  type Delivery,
  isFromBacklog,
  type Source,
  type TopicRecord,
} from "../../bot/store/index.ts";
import { findOwner, type RunPlan, type TopicPlanner } from "./plan-run.ts";
import type { WriteResult } from "./write.ts";

export type FinishedRun = RunPlan & {
  thread: Thread;
  record: TopicRecord;
  planner: TopicPlanner;
  settings: Pick<PlanSettings, "mode" | "botName">;
  results: WriteResult[];
  mask(text: string): string;
};

/** The cases that the plan describes, and those of the record's that the run has changed. */
export async function describeCases(run: FinishedRun): Promise<CaseRecord[]> {
  const { thread, record, plan, settings } = run;
  const cases: CaseRecord[] = [];
  for (const id of new Set([...plan.cases, ...record.cases].map((supportCase) => supportCase.case))) {
    const recorded = record.cases.find((supportCase) => supportCase.case === id);
    const planned = plan.cases.find((supportCase) => supportCase.case === id);
    const known = planned ? { ...planned, title: thread.title, mode: settings.mode, at: Date.now() } : recorded;
    if (!known) continue;
    const own = run.results.filter(({ write }) => findOwner(write, record, plan) === id);
    const { unsent, ...diagnosis } = await findUnsent(known, recorded, own, run);
    const described = {
      ...known,
      ...diagnosis,
      ...describeReplies(id, recorded, run),
      unsent,
      failure: findFailure(own, unsent && recorded?.failure, run),
      closed: thread.closed || thread.archived,
    };
    if (planned || !isDeepStrictEqual(described, recorded)) cases.push(described);
  }
  return cases;
}

/** For a job that failed for good: each case whose write was waiting has now failed. */
export function giveUp(described: CaseRecord[], record: TopicRecord, reason: string): CaseRecord[] {
  const cases = new Map([...record.cases, ...described].map((supportCase) => [supportCase.case, supportCase]));
  const wasWaiting = (supportCase: CaseRecord): boolean =>
    supportCase.delivery === "waiting" ||
    (isFromBacklog(supportCase) && record.approvals?.[0]?.case === supportCase.case);
  return [...cases.values()].map((supportCase) =>
    wasWaiting(supportCase) ? { ...supportCase, delivery: "failed", failure: { at: Date.now(), reason } } : supportCase,
  );
}

function describeReplies(
  id: number,
  recorded: CaseRecord | undefined,
  { thread, results, settings }: FinishedRun,
): Pick<CaseRecord, "delivery" | "published" | "whispered"> {
  const own = results.filter(({ write, delivery }) => write.marker.case === id && delivery !== "none");
  const inThread = thread.posts.flatMap((post) => {
    const marker = post.deleted || post.hidden ? null : readMarker(post, settings);
    return marker?.case === id ? { marker, whisper: post.kind === "whisper" } : [];
  });
  const created = own.flatMap(({ write, delivery }) =>
    write.action === "create" && delivery === "posted" ? write : [],
  );
  const replies = [...inThread, ...created].filter(({ marker }) => marker.kind !== "command");

  function findDelivery(): Delivery {
    // The answer to a command is no reply, but a write that is held up makes the next job plan the case again.
    const fresh = own.find(({ jobError }) => jobError) ?? own.find(({ write }) => write.marker.kind !== "command");
    const earlier = recorded?.delivery;
    if (fresh) return fresh.delivery;
    if (earlier === "dry-run" && recorded?.unsent && settings.mode !== "dry-run") return earlier;
    if (replies.length > 0) return earlier === "edited" ? "edited" : "posted";
    return earlier === "held" || earlier === "dry-run" ? earlier : "none";
  }

  return {
    delivery: findDelivery(),
    // A reply that a moderator has since deleted was given all the same.
    published: Math.max(replies.filter(({ whisper }) => !whisper).length, recorded?.published ?? 0),
    whispered: replies.at(-1)?.whisper ?? false,
  };
}

/** What a moderator can have sent. It is planned afresh by every job, so it never quotes a post that has changed. */
async function findUnsent(
  { case: id, attention }: Pick<CaseRecord, "case" | "attention">,
  recorded: CaseRecord | undefined,
  results: WriteResult[],
  { record, planner, mismatch, ...run }: FinishedRun,
): Promise<Pick<CaseRecord, "unsent"> & Partial<CaseOutcome>> {
  const approval = record.approvals?.[0];
  const source = run.source === "backlog" && approval?.case !== id ? "posts" : run.source;
  // An answer of the backlog keeps its place there while it waits.
  const unsentKinds: Delivery[] = source === "backlog" ? ["waiting", "failed"] : ["dry-run", "failed"];
  const left = results.filter(({ delivery }) => unsentKinds.includes(delivery));
  const taken = results.filter((result) => !left.includes(result)).map(({ write }) => write.marker);
  const isRefused = mismatch && (approval?.case ?? id) === id;
  const earlier = isRefused ? approval?.source : recorded?.unsent?.source;

  // An ordinary job does not plan what only a re-analysis would write.
  const isComplete = earlier !== "reanalysis" || source === "reanalysis" || left.some(({ jobError }) => jobError);
  const writes = left.map(({ write }) => write);
  if (writes.length > 0 && isComplete) return { unsent: planner.show(source, writes) };
  if (taken.some(({ kind }) => kind !== "command")) return { unsent: null };

  const wanted: (Source | undefined)[] = [
    earlier === "answer" ? undefined : earlier,
    attention?.why === "may-be-failing" ? "answer" : undefined,
  ];
  for (const from of wanted.filter((from) => from !== undefined)) {
    const plan = await planner.planFrom(from, id);
    const unsent = plan.writes.filter(
      (write) => findOwner(write, record, plan) === id && !taken.some(({ key }) => key === write.marker.key),
    );
    // An ordinary plan does not diagnose an old topic, so the row would show a new text beside the old cause.
    const outcome = from === "backlog" ? plan.cases.find((planned) => planned.case === id) : {};
    if (unsent.length > 0) return { ...outcome, unsent: planner.show(from, unsent) };
  }
  return { unsent: null };
}

/** An earlier failure stands for as long as nothing else has been tried. */
function findFailure(
  results: WriteResult[],
  earlier: CaseRecord["failure"] | undefined,
  { mask }: FinishedRun,
): CaseRecord["failure"] {
  const failed = results.find(({ delivery }) => delivery === "failed")?.jobError;
  // A refusal may quote the post.
  if (failed) return { at: Date.now(), reason: mask(failed.message) };
  return results.length === 0 ? (earlier ?? null) : null;
}
