import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { analyze } from "../../bot/analyze/index.ts";
import { loadKnowledge } from "../../bot/knowledge/load/index.ts";

const knowledge = loadKnowledge([fileURLToPath(new URL("../fixtures/postgres-knowledge", import.meta.url))]);

it("diagnoses another program from a folder of two entries", () => {
  const { findings, reply } = analyze(
    '$ kubectl -n shop logs postgres-1\nPANIC: could not write to file "pg_wal/xlogtemp.31": No space left on device',
    knowledge,
  );
  expect(findings).toMatchObject([{ id: "wal-disk-full", confidence: "confirmed" }]);
  expect(reply).toContain("`postgres-1` stops when it cannot extend its log.");
  expect(reply).toContain("kubectl -n shop edit pvc data-postgres-1");
  expect(reply).not.toMatch(/redis/i);
});

it("runs a regular expression behind its `with`", () => {
  expect(analyze('postgres FATAL: too many connections for role "web"', knowledge).findings[0].id).toBe(
    "too-many-clients",
  );
  expect(analyze("postgres HINT: too many clients already", knowledge).verdict).toBe("unrelated");
});

it("knows nothing of Redis then", () => {
  expect(analyze("redis-ha-server-0 0/2 Init:ImagePullBackOff 0 4m", knowledge).verdict).toBe("unrelated");
});
