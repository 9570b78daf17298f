import { parentPort, workerData } from "node:worker_threads";
import { inspectKnowledge } from "./load.ts";

// Loads one snapshot for `followKnowledge`, and ends.
const { knowledge, problems } = inspectKnowledge(workerData);
parentPort?.postMessage({ knowledge, problems });
