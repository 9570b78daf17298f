import type { OpenPost, OpenThread } from "../../bot/converse/index.ts";
import type { TopicRecord } from "../../bot/store/index.ts";

export const NOW = Date.parse("2026-03-01T12:00:00Z");

export function makePost(fields: Partial<OpenPost> = {}): OpenPost {
  const number = fields.number ?? 1;
  return {
    id: 100 + number,
    number,
    author: "asker",
    staff: false,
    kind: "regular",
    text: "",
    marker: null,
    source: fields.text ?? "",
    uploads: [],
    attachments: [],
    replyTo: null,
    createdAt: NOW,
    updatedAt: NOW,
    hidden: false,
    deleted: false,
    ...fields,
  };
}

export function makeThread(fields: Partial<OpenThread> = {}): OpenThread {
  const state = { private: false, closed: false, archived: false, solution: null, slowModeMs: 0 };
  return { id: 7, title: "Help", categoryId: 1, ...state, posts: [], ...fields };
}

export function makeRecord(fields: Partial<TopicRecord> = {}): TopicRecord {
  return { topicId: 7, loadedAt: NOW, claims: {}, cases: [], reanalysis: null, outcome: null, ...fields };
}
