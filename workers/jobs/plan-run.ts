import { createHash } from "node:crypto";
import type { Plan, Write } from "../../bot/converse/index.ts";
import type { Thread } from "../../bot/forum/index.ts";
import {
  findMismatch,
  isFromBacklog,
  type Mismatch,
  type Source,
  type TopicRecord,
  type Unsent,
  type UnsentWrite,
} from "../../bot/store/index.ts";
import { type PlanDependencies, type PlanOptions, planTopic } from "./plan-topic.ts";

/** Plans one read of a topic in any of the ways that a moderator can approve, always with the same knowledge. */
export type TopicPlanner = {
  /** The plan of a job that nobody approved. */
  planAsUsual(): Promise<Plan>;
  /** Also plans what was left unsent before. `caseId` names the case to answer, for the source "answer". */
  planFrom(source: Source, caseId: number | null): Promise<Plan>;
  /** The writes as a moderator is shown them. */
  show(source: Source, writes: readonly Write[]): Unsent;
};

/** What a job is to write. */
export type RunPlan = {
  plan: Plan;
  source: Source;
  maySend(write: Write): boolean;
  /** Set if an approval was not carried out. The plan is then that of an ordinary job. */
  mismatch?: Mismatch;
};

export function createTopicPlanner(
  thread: Thread,
  record: TopicRecord,
  dependencies: PlanDependencies,
  options: PlanOptions,
): TopicPlanner {
  const { mode } = dependencies.settings;
  const knowledge = dependencies.getKnowledge();
  const approval = record.approvals?.[0];
  // An approval has a run to itself, so a re-analysis that is also pending waits for the next.
  const reanalysis = approval ? null : record.reanalysis;
  const requestId = approval?.id ?? reanalysis ?? "preview";
  // An answer of the backlog is only ever sent on approval, even after a try that was held up or failed.
  const recorded = record.cases.map((supportCase) =>
    isFromBacklog(supportCase) ? { ...supportCase, delivery: "none" as const } : supportCase,
  );
  // The planner takes up a write that is waiting, and takes one from a dry run as done.
  const reopened = recorded.map((supportCase) =>
    supportCase.unsent && supportCase.delivery === "dry-run"
      ? { ...supportCase, delivery: "waiting" as const }
      : supportCase,
  );
  // The plans share what the language model has read, so that no post is sent twice.
  record.readings ??= {};
  const planWith = (changes: Partial<TopicRecord>, how = options): Promise<Plan> =>
    planTopic(thread, { ...record, ...changes }, { ...dependencies, getKnowledge: () => knowledge }, how);

  return {
    // The end of a dry run must not post all that it left unsent.
    planAsUsual: () => planWith({ reanalysis, cases: mode === "dry-run" ? reopened : recorded }),

    async planFrom(source, caseId) {
      if (source === "posts") return planWith({ cases: reopened, reanalysis: null });
      if (source === "backlog") {
        const others = recorded.filter(({ postNumber }) => postNumber !== 1);
        // `backlog` does not ask the language model, whose reading could change the text that was approved.
        return planWith({ cases: others, reanalysis: null, isBacklog: true }, { ...options, askModel: null });
      }
      if (source === "reanalysis") return planWith({ cases: reopened, reanalysis: requestId });
      return planWith({ cases: reopened, reanalysis: requestId, approved: caseId });
    },

    show: (source, writes) => ({
      source,
      posts: hashPosts(thread),
      revision: knowledge.revision,
      writes: writes.map(showWrite),
    }),
  };
}

/** Carries out the oldest approval if its writes are still those that were shown, and otherwise plans as usual. */
export async function planRun(planner: TopicPlanner, record: TopicRecord, isDryRun: boolean): Promise<RunPlan> {
  const approval = record.approvals?.[0];
  const maySend = (): boolean => !isDryRun;
  if (!approval)
    return { plan: await planner.planAsUsual(), source: record.reanalysis ? "reanalysis" : "posts", maySend };

  const { source, case: caseId } = approval;
  const plan = await planner.planFrom(source, caseId);
  const covered = plan.writes.filter((write) => caseId === null || findOwner(write, record, plan) === caseId);
  const mismatch = findMismatch(approval, planner.show(source, covered));
  // A bulk run obeys a dry run, and may have nothing to write but a new diagnosis to record.
  if (caseId === null && (!mismatch || mismatch === "obsolete")) return { plan, source, maySend };
  if (mismatch) return { plan: await planner.planAsUsual(), source: "posts", maySend, mismatch };
  // What this plan holds for other cases has not been approved. Unless it is due anyway, it stays unsent.
  const due = isDryRun || covered.length === plan.writes.length ? [] : (await planner.planAsUsual()).writes;
  const isDue = ({ text, marker }: Write): boolean =>
    due.some((write) => write.text === text && write.marker.key === marker.key);
  return { plan, source, maySend: (write) => covered.includes(write) || isDue(write) };
}

/** The id of the case that a write is listed under. The answer to a command about a whole topic goes to the first. */
export function findOwner({ marker }: Write, record: TopicRecord, plan: Plan): number | undefined {
  return marker.case ?? (record.cases[0] ?? plan.cases[0])?.case;
}

export function hashPosts({ title, posts }: Thread): string {
  const shown = posts.map(({ id, text, hidden, deleted }) => [id, text, hidden, deleted]);
  return createHash("sha256")
    .update(JSON.stringify([title, shown]))
    .digest("hex")
    .slice(0, 16);
}

function showWrite(write: Write): UnsentWrite {
  const { text } = write;
  return write.action === "edit"
    ? { edits: write.post.number, whisper: write.post.kind === "whisper", text }
    : { edits: null, whisper: write.whisper, text };
}
