import { describe, expect, test } from "vitest";
import { fence } from "../../support/output.ts";
import { play } from "../../support/talk.ts";

const FULL = fence("OOM command not allowed when used memory > 'maxmemory'.");
const CANNOT_SAVE = fence(
  "MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk.",
);
const NO_SPACE = fence("31:C 03 Mar 2025 10:02:11.482 # Write error saving DB on disk: No space left on device");

const listing = (rows) =>
  fence(["$ kubectl get pods -A", "NAMESPACE NAME READY STATUS RESTARTS AGE", ...rows].join("\n"));

function opening(...workloads) {
  const rows = workloads.flatMap((workload) => [0, 1].map((n) => `${workload}-${n} 3/3 Running 0 9d`));
  return `Writes to redis-ha fail.\n${FULL}\n${listing(rows)}`;
}

describe("an asker whose listing has two installations", () => {
  const TWO = opening("blog blog-redis-ha-server", "shop-eu cart-redis-ha-server");

  test.each([
    "shop-eu/cart-redis-ha-server",
    "`shop-eu/cart-redis-ha-server`",
    "shop-eu/cart-redis-ha-server is the broken one",
    "It is shop-eu/cart-redis-ha-server.",
    "是 shop-eu/cart-redis-ha-server 这套",
    "cart-redis-ha",
    "cart-redis-ha-server-0",
    "shop-eu",
    "是 shop-eu 那个",
  ])("gets the commands for the one that they name: %s", (words) => {
    const { said } = play([TWO, words]);
    expect(said).toContain("kubectl -n shop-eu exec");
    expect(said).not.toContain("blog");
  });

  test.each(["redis", "redis-ha-server"])("tells two that are both called %s apart by the namespace", (name) => {
    const twins = opening(`shop ${name}`, `my-shop ${name}`);
    expect(play([twins]).said).toContain(`\`shop/${name}\`, \`my-shop/${name}\``);
    const { said } = play([twins, `my-shop/${name}`]);
    expect(said).toContain("kubectl -n my-shop ");
    expect(said).not.toContain("-n shop ");
  });

  test.each([
    "blog/blog-redis-ha-server is fine",
    "It is not blog/blog-redis-ha-server",
    "not the blog-redis-ha one",
    "不是 blog/blog-redis-ha-server",
    "blog-redis-ha 没问题",
    "blog-redis-ha is unrelated",
    "ignore blog-redis-ha",
    "blog-redis-ha 不是我的",
    "the second one",
    "blog works, the shop does not",
    "other/other-redis-server",
  ])("goes to a moderator, with no commands, after: %s", (words) => {
    expect(play([TWO, words])).toMatchObject({ wrote: [], case: { attention: { why: "unclear" } } });
  });

  test.each(["It is not blog-redis-ha.", "不是 blog/blog-redis-ha-server", "blog-redis-ha 不是我的。"])(
    "gets no commands for one that the first post rules out: %s",
    (words) => {
      expect(play([`${TWO}\n${words}`]).said).not.toContain("kubectl -n blog");
    },
  );

  test.each([
    ["mall", "mall-test"],
    ["mall-test", "mall"],
  ])("gets a later fix for %s, whose pod is listed next to its namesake in %s", (meant, other) => {
    const rows = ["mall", "mall-test"].map((namespace) => `${namespace} redis-master-0 1/1 Running 0 9d`);
    const first = `Writes to Redis fail.\n${CANNOT_SAVE}\n${listing(rows)}`;
    expect(play([first]).said).toContain("Your listing has `mall/redis-master`, `mall-test/redis-master`.");
    const { said } = play([first, meant, NO_SPACE]);
    expect(said).toContain(`kubectl -n ${meant} patch`);
    expect(said).not.toContain(`-n ${other} `);
  });

  test.each(["blog", "The namespace is blog."])("can correct the answer %s with another name", (words) => {
    const { said } = play([TWO, words, "shop-eu/cart-redis-ha-server"]);
    expect(said).toContain("kubectl -n shop-eu exec");
    expect(said).not.toContain("-n blog");
  });

  test("is asked again after saying only that it still fails", () => {
    expect(play([TWO, "still failing"]).said).toContain("once I know which pods");
  });
});
