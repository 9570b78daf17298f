import { readFileSync } from "node:fs";
import semver from "semver";
import { expect, test } from "vitest";

// Fastify's light-my-request is pinned in package.json for this: from 6.8 on, it brings a cookie that needs Node 22.
test("every package that an installation gets runs on each Node that `engines` allows", () => {
  const { "": own, ...packages } = JSON.parse(readFileSync(new URL("../package-lock.json", import.meta.url))).packages;
  const installed = Object.entries(packages).filter(([, { dev, optional }]) => !dev && !optional);
  const stricter = installed.filter(([, { engines }]) => !semver.subset(own.engines.node, engines?.node ?? "*"));
  expect(stricter.map(([path, { engines }]) => `${path} ${engines.node}`)).toEqual([]);
});
