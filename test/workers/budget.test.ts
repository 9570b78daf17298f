import { expect, onTestFinished, test } from "vitest";
import { createBudget } from "../../workers/index.ts";
import { useRedis } from "../support/redis.ts";

const server = useRedis();

/** Two workers' views of one budget. */
async function open(requestsPerMinute) {
  const [{ redis, prefix }, other] = [await server.connect(), await server.connect()];
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  const options = { prefix, requestsPerMinute, stopping: stop.signal };
  const booked = async () => (await redis.lrange(`${prefix}:requests`, 0, -1)).map(Number).reverse();
  return { budgets: [createBudget(redis, options), createBudget(other.redis, options)], stop, booked };
}

test("lets a burst through, a quarter each second, and makes the next request wait out the minute", async () => {
  const { budgets, stop, booked } = await open(8);
  for (let index = 0; index < 8; index++) await budgets[index % 2].take();
  const burst = await booked();
  expect(burst.slice(2).every((time, index) => time - burst[index] >= 1000)).toBe(true);

  const ninth = budgets[0].take();
  await expect.poll(async () => (await booked()).at(-1)).toBe(burst[0] + 60_000);
  stop.abort();
  await expect(ninth).rejects.toMatchObject({ name: "AbortError" });
});

test("a pause holds for every worker, and a shorter one does not end it", async () => {
  const { budgets } = await open(100);
  await budgets[0].pause(60_000);
  await budgets[0].pause(1);
  await expect(budgets[1].take()).rejects.toMatchObject({ kind: "site-limit" });
});

test("a pause also stops a request that had booked its time", async () => {
  const { budgets, booked } = await open(4);
  await budgets[0].take();
  const waiting = Promise.allSettled([budgets[0].take(), budgets[0].take(), budgets[0].take()]);
  await expect.poll(booked).toHaveLength(4);
  await budgets[1].pause(60_000);
  expect((await waiting).at(-1)).toMatchObject({ reason: { kind: "site-limit" } });
});
