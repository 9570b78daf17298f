import { onTestFinished } from "vitest";
import { createFlarum } from "../../../../bot/forum/flarum/index.ts";
import { playRecording } from "./recordings.ts";

/** A connection with no limit, which counts its requests. */
export function countRequests() {
  const requests = [];
  const budget = { take: async () => {}, pause: async () => {} };
  return { requests, connection: { budget, timeoutMs: 20_000, onRequest: (method) => requests.push(method) } };
}

export async function openRecorded(name, options = {}) {
  const { url, apiKey, ...recording } = await playRecording(name);
  const { requests, connection } = countRequests();
  const settings = { url, apiKey, username: "podmedic", staffGroups: [1, 4], tags: null };
  const forum = createFlarum({ ...settings, ...connection, ...options });
  onTestFinished(() => forum.close());
  return { ...recording, url, forum, requests };
}
