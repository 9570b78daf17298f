import type { CaseRecord } from "../../bot/store/index.ts";

export function makeCase(fields: Partial<CaseRecord> = {}): CaseRecord {
  return {
    ...{ case: 101, postNumber: 1, author: "asker", evidence: "e", revision: "r", title: "Help", at: 1 },
    ...{ verdict: "diagnosed", findings: [{ id: "disk-full", confidence: "confirmed" }], requests: [] },
    ...{ reply: "The disk is full.", planned: null, feedback: [], mode: "reply", delivery: "posted" },
    ...fields,
  };
}

export function reportCases(store, topicId, ...cases) {
  const outcome = { at: 1, status: "done", detail: "", writes: [] };
  return store.report(topicId, { outcome, cases, dealtWith: null, reanalysis: null });
}
