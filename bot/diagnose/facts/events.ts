import {
  type ClusterEvent,
  type Line,
  mayShareNamespace,
  type Reading,
  type Row,
  type Table,
  workloadOf,
} from "../../read/index.ts";
import { stageOf } from "./pod-rows.ts";
import { groupByPost } from "./snapshots.ts";

/** Kubernetes keeps an event for an hour, so a listing also shows faults that are over. */
interface EventLines {
  /** The lines of events that no longer describe their object. */
  over: ReadonlySet<Line>;
  /** The lines of `Normal` events that a healthy pod has too. */
  routine: ReadonlySet<Line>;
}

/** The events and rows of one object. */
interface History {
  /** By reason, the age of the newest event. */
  newest: Map<string, number>;
  row?: Row;
}

const SCHEDULING = /^FailedScheduling$/;
const BEFORE_START = /^Failed(?:Scheduling|Mount|AttachVolume|MapVolume|CreatePodSandBox)$|^NetworkNotReady$/;
/** The statuses of a pod with a container that the kubelet still cannot create. */
const CANNOT_CREATE = /Image|Container\w*Error|StartError/;
const PROVISIONING = /^(?:ProvisioningFailed|FailedBinding|ExternalProvisioning|WaitForFirstConsumer)$/;
/** For the reasons of a failure, the reason of a later event that ends it. */
const ENDED_BY: readonly [RegExp, string][] = [
  [/./, "Scheduled"],
  [BEFORE_START, "Started"],
  [PROVISIONING, "ProvisioningSucceeded"],
  [/^FailedCreate$/, "SuccessfulCreate"],
  [/./, "PodCreated"],
];
const POD_CREATED = /\b(?:create Pod|Created pod:) ([a-z0-9.-]{1,253})/;
const NORMAL_FAILURE = /^(?:Failed|BackOff|NodeNotReady|Preempt|Evict|TaintManagerEviction)/;
/** Events of one moment are printed with ages that differ by a second or two. */
const SAME_MOMENT = 2.5 / 60;
/** A table may have been listed some minutes before the events that are pasted below it. */
const PASTING_MINUTES = 5;
/** The kubelet tries again within this time, so a pod that is still stuck has a newer event. */
const RETRY_MINUTES = 0.5;
/** A healthy pod stalls now and then, and misses the few probes that fall within this time. */
const STALL_MINUTES = 0.5;
const MANY_RESTARTS = 3;

export function judgeEvents(readings: readonly Reading[], rows: readonly Row[]): EventLines {
  const over = new Set<Line>();
  const routine = new Set<Line>();
  // A row from an earlier post is older than the events, so it cannot show that one is over.
  let current = rows;
  for (const post of groupByPost(readings)) {
    for (const reading of post.filter(({ events }) => events.length > 0)) {
      const historyOf = indexHistories(reading.events, current);
      const isGone = createGoneCheck(reading.tables);
      const hasEnded = (event: ClusterEvent): boolean =>
        isEndedByEvent(event, historyOf(event)) || isEndedByRow(event, historyOf(event).row) || isGone(event);
      const ended = new Set(reading.events.filter(hasEnded));
      const passed = [...ended].filter((event) => historyOf(event).row?.status === "Running");
      const hasEndedForOthers = createSharedEndCheck(passed);
      for (const event of reading.events) {
        const { row } = historyOf(event);
        const isOver = ended.has(event) || (!row && hasEndedForOthers(event));
        const kind = isOver ? over : isRoutine(event, row) ? routine : undefined;
        for (const line of event.lines) kind?.add(line);
      }
    }
    current = current.filter((row) => !post.some(({ blockOf }) => blockOf.has(row.line)));
  }
  return { over, routine };
}

function indexHistories(events: readonly ClusterEvent[], rows: readonly Row[]): (event: ClusterEvent) => History {
  const named = new Map<string, Row[]>();
  for (const row of rows) {
    if (row.table === "pods" || row.table === "pvc") named.set(row.name, [...(named.get(row.name) ?? []), row]);
  }
  const histories = new Map<string, History>();
  const historyOf = (object: ClusterEvent["object"]): History => {
    if (!object) return { newest: new Map() };
    const { kind, name, namespace } = object;
    const key = `${namespace} ${kind} ${name}`;
    if (!histories.has(key)) {
      // A StatefulSet's claim is named after its pod: `data-` and the pod's name.
      const claimant = kind === "persistentvolumeclaim" ? named.get(name.replace(/^[^-]+-/, "")) : undefined;
      const [row, namesake] = (named.get(name) ?? claimant ?? []).filter((candidate) =>
        mayShareNamespace(candidate, object),
      );
      histories.set(key, { newest: new Map(), row: namesake ? undefined : row });
    }
    return histories.get(key) as History;
  };
  const note = ({ newest }: History, reason: string, minutes: number): void => {
    newest.set(reason, Math.min(minutes, newest.get(reason) ?? Infinity));
  };
  for (const { object, reason, minutes, lines } of events) {
    if (minutes === null) continue;
    note(historyOf(object), reason, minutes);
    const name = reason === "SuccessfulCreate" ? POD_CREATED.exec(lines[0]?.text ?? "")?.[1] : undefined;
    if (name) note(historyOf({ kind: "pod", name, namespace: object?.namespace }), "PodCreated", minutes);
  }
  return ({ object }) => historyOf(object);
}

function isEndedByEvent({ reason, minutes }: ClusterEvent, { newest, row }: History): boolean {
  const minutesBefore = (end: string): number => (minutes ?? 0) - (newest.get(end) ?? Infinity);
  // Each attempt to schedule a pod replaces the one before, even within the same second.
  if (SCHEDULING.test(reason) && minutesBefore(reason) > 0) return true;
  // In a pod with several containers, it may be another one that started.
  if (reason === "Failed" && !CANNOT_CREATE.test(row?.status ?? "") && minutesBefore("Started") > SAME_MOMENT)
    return true;
  return ENDED_BY.some(([reasons, end]) => reasons.test(reason) && minutesBefore(end) > SAME_MOMENT);
}

/** Whether the row shows a pod that is younger than the event, or past the stage at which the event stopped it. */
function isEndedByRow(
  { reason, minutes, firstMinutes, object, isListed }: ClusterEvent,
  row: Row | undefined,
): boolean {
  if (!row?.status) return false;
  if (object?.kind !== "pod") return PROVISIONING.test(reason) && row.status !== "Pending" && row.status !== "Lost";
  // Ages are rounded down, to as little as two figures.
  if (isListed && (minutes ?? 0) > (row.minutes ?? Infinity) * 1.5 + PASTING_MINUTES) return true;
  if (SCHEDULING.test(reason)) return row.status !== "Pending";
  if (BEFORE_START.test(reason)) return row.status === "Running" || row.status === "CrashLoopBackOff";
  const isBrief = (firstMinutes ?? 0) - (minutes ?? 0) < STALL_MINUTES;
  if (reason === "Unhealthy") return stageOf(row) === "ready" && isBrief && !keepsRestarting(row, minutes ?? 0);
  return reason === "Failed" && row.status === "Running";
}

/** Between restarts, a pod with no readiness probe is Ready. Older versions of kubectl do not say when the last one was. */
function keepsRestarting({ restarts, minutesSinceRestart, minutes }: Row, sinceMinutes: number): boolean {
  const lastRestart = minutesSinceRestart ?? minutes ?? Infinity;
  return (restarts ?? 0) >= MANY_RESTARTS && lastRestart <= sinceMinutes + PASTING_MINUTES;
}

/** A pod is gone when a complete table lists others of its workload, and not itself. */
function createGoneCheck(tables: readonly Table[]): (event: ClusterEvent) => boolean {
  const rows = tables.flatMap(({ kind, complete, rows }) => (kind === "pods" && complete ? rows : []));
  const pods = new Set(rows.map(({ name }) => name));
  const workloads = new Set(rows.map(({ name }) => workloadOf(name)));
  return ({ object, isListed }) =>
    isListed && object?.kind === "pod" && !pods.has(object.name) && workloads.has(workloadOf(object.name));
}

/** Where a pod's row is not shown, its fault is over when another pod met the same one, as lately, and got past it. */
function createSharedEndCheck(passed: readonly ClusterEvent[]): (event: ClusterEvent) => boolean {
  const faultOf = ({ object, lines }: ClusterEvent): string | undefined =>
    object && `${object.namespace} ${lines[0]?.text.split(object.name).slice(1).join().trim()}`;
  const newest = new Map<string | undefined, number>();
  for (const event of passed) {
    newest.set(faultOf(event), Math.min(event.minutes ?? Infinity, newest.get(faultOf(event)) ?? Infinity));
  }
  return (event) => event.isListed && (event.minutes ?? 0) >= (newest.get(faultOf(event)) ?? Infinity) - RETRY_MINUTES;
}

/** Kubernetes reports some failures as `Normal`. A wait for a volume that goes on is a failure too. */
function isRoutine({ type, reason, firstMinutes, lines }: ClusterEvent, row: Row | undefined): boolean {
  if (type !== "Normal" || NORMAL_FAILURE.test(reason) || lines[0]?.text.includes(" failed ")) return false;
  return !(PROVISIONING.test(reason) && (firstMinutes !== null || row?.status === "Pending"));
}
