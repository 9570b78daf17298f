import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createEarlyReads } from "../../workers/index.ts";

beforeEach(() => void vi.useFakeTimers({ toFake: ["performance"] }));
afterEach(() => void vi.useRealTimers());

const opened = (topicId, post = {}) => ({
  change: "created",
  topicId,
  post: { number: 1, text: "Redis is down", uploads: [], ...post },
});
const record = (topicId, more = {}) => ({
  topicId,
  loadedAt: 5000,
  claims: {},
  outcome: null,
  reanalysis: null,
  ...more,
});

function open() {
  const read = [];
  return { read, ...createEarlyReads({ readThread: async (topicId) => void read.push(topicId) }, 500) };
}

test("hands a read to its own job, once, with the record dated before it", () => {
  const { read, begin, take } = open();
  begin(opened(1));
  expect(read).toEqual([1]);
  vi.advanceTimersByTime(40);
  expect(take(record(2))).toBeUndefined();
  expect(take(record(1)).record.loadedAt).toBe(4960);
  expect(take(record(1))).toBeUndefined();
});

test.each([
  ["a later post", opened(1, { number: 2 })],
  ["an edit", { ...opened(1), change: "edited" }],
  ["a post with a file", opened(1, { uploads: [{ name: "redis.log", ref: "a.log" }] })],
  ["a large post", opened(1, { text: "redis ".repeat(5000) })],
])("begins none for %s", (_, notice) => {
  const { read, begin } = open();
  begin(notice);
  expect(read).toEqual([]);
});

test("spends no request on a repeated webhook", () => {
  const { read, begin, take } = open();
  begin(opened(1));
  begin(opened(1));
  expect(take(record(1))).toBeDefined();
  begin(opened(1));
  expect(read).toEqual([1]);
});

test("begins none while another is untaken, or a job runs", async () => {
  const { read, begin, take, skipDuring } = open();
  begin(opened(1));
  begin(opened(2));
  const job = Promise.reject(new Error("Redis is away"));
  skipDuring(job);
  take(record(1));
  begin(opened(3));
  await job.catch(() => {});
  begin(opened(4));
  expect(read).toEqual([1, 4]);
});

test.each([
  ["the job came late", () => vi.advanceTimersByTime(501), {}],
  ["another post came meanwhile", (begin) => begin(opened(1, { number: 2 })), {}],
  ["a job has run before", () => {}, { outcome: { status: "done" } }],
  ["a reply is claimed", () => {}, { claims: { key: { state: "pending" } } }],
  ["a re-analysis is requested", () => {}, { reanalysis: "id" }],
])("does not use a read if %s", (_, meanwhile, stored) => {
  const { begin, take } = open();
  begin(opened(1));
  meanwhile(begin);
  expect(take(record(1, stored))).toBeUndefined();
});

test("wastes one request an hour while other processes take the jobs", () => {
  const { read, begin } = open();
  for (let minute = 1; minute <= 120; minute++) {
    begin(opened(minute));
    vi.advanceTimersByTime(60_000);
  }
  expect(read).toEqual([1, 62]);
});

test("does not use a read if another process has heard of an edit", () => {
  const { begin, take } = open();
  begin(opened(1));
  expect(take(record(1), 1)).toBeUndefined();
});
