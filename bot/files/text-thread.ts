import { parentPort, workerData } from "node:worker_threads";
import { readGzipFile, readTextFile } from "./text-file.ts";

// Reads one large or packed text file for `readFile`, and ends.

export type TextRequest = { kind: "text" | "gzip"; bytes: Uint8Array; maxLength: number };

const { kind, bytes, maxLength }: TextRequest = workerData;
parentPort?.postMessage(kind === "gzip" ? await readGzipFile(bytes, maxLength) : readTextFile(bytes, maxLength));
