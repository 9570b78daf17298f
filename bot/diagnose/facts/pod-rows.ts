import type { Row } from "../../read/index.ts";

/** How far a pod has got, in the order in which it gets there. */
export const STAGES = ["pending", "waiting", "pulling", "init", "started", "ready"] as const;
export type Stage = (typeof STAGES)[number];

/** How many of a row's containers, or of a workload's pods, are ready. */
export function readiness({ ready }: Row): "all" | "some" | "none" | null {
  if (ready === null) return null;
  const [up, total] = ready.split("/");
  return up === total ? "all" : up === "0" ? "none" : "some";
}

export function isFailingPod(row: Row): boolean {
  return isLivePod(row) && ((readiness(row) ?? "all") !== "all" || (row.status ?? "Running") !== "Running");
}

/** Under two minutes old, with no error and no restart. */
export function isStartingPod({ status, restarts, minutes }: Row): boolean {
  const isOnItsWay = /^(?:Init:\d|ContainerCreating|PodInitializing|Running)/.test(status ?? "");
  return isOnItsWay && restarts === 0 && minutes !== null && minutes < 2;
}

export function isStuckPod(row: Row): boolean {
  return isFailingPod(row) && !isStartingPod(row);
}

export function stageOf(row: Row): Stage | null {
  const { status, restarts } = row;
  if (!isLivePod(row) || status === null) return null;
  if (status === "Pending") return "pending";
  if (status.includes("Image")) return "pulling";
  if (/^(?:Init:0\/|ContainerCreating)/.test(status) && !restarts) return "waiting";
  if (status.startsWith("Init:")) return "init";
  return status === "Running" && readiness(row) === "all" ? "ready" : "started";
}

/** A job's pod that has finished is neither failing nor ready. */
function isLivePod({ table, status }: Row): boolean {
  return table === "pods" && status !== "Completed" && status !== "Succeeded";
}
