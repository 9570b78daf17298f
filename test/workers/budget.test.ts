import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { createBudget } from "../../workers/index.ts";
import { useRedis } from "../support/redis.ts";

vi.mock("node:timers/promises", { spy: true });

const server = useRedis();

/** Two workers' views of one budget. Their waits end at once. */
async function open(requestsPerMinute) {
  const [{ redis, prefix }, other] = [await server.connect(), await server.connect()];
  sleep.mockResolvedValue();
  onTestFinished(() => sleep.mockReset());
  const options = { prefix, requestsPerMinute, stopping: new AbortController().signal };
  const booked = async () => (await redis.lrange(`${prefix}:requests`, 0, -1)).map(Number).reverse();
  return { budgets: [createBudget(redis, options), createBudget(other.redis, options)], booked };
}

test("lets a burst through, a quarter each second, and makes the next request wait out the minute", async () => {
  const { budgets, booked } = await open(8);
  for (let index = 0; index < 8; index++) await budgets[index % 2].take();
  const burst = await booked();
  expect(burst.slice(2).every((time, index) => time - burst[index] >= 1000)).toBe(true);

  await budgets[0].take();
  const ninth = (await booked()).at(-1);
  expect(ninth).toBe(burst[0] + 60_000);
  expect(Date.now() + sleep.mock.lastCall[0]).toBeGreaterThanOrEqual(ninth);
});

test("a pause holds for every worker, and a shorter one does not end it", async () => {
  const { budgets } = await open(100);
  await budgets[0].pause(60_000);
  await budgets[0].pause(1);
  await expect(budgets[1].take()).rejects.toMatchObject({ kind: "site-limit" });
});

test("a pause also stops a request that had booked its time", async () => {
  const { budgets } = await open(1);
  await budgets[0].take();
  sleep.mockImplementationOnce(() => budgets[1].pause(60_000));
  await expect(budgets[0].take()).rejects.toMatchObject({ kind: "site-limit" });
});
