import { availableParallelism } from "node:os";
import { defineConfig, type ViteUserConfig } from "vitest/config";

type TestOptions = NonNullable<ViteUserConfig["test"]>;

const COMPILE = "test/support/compile.ts";
const WITH_RESOLVERS = "test/support/with-resolvers.ts";

const common: TestOptions = {
  setupFiles: [WITH_RESOLVERS],
  // These limits only end a test that hangs, so they leave room for a very slow machine.
  testTimeout: 180_000,
  expect: { poll: { timeout: 100_000, interval: 25 } },
  // The first test that needs Redis may have to fetch it.
  hookTimeout: 300_000,
};

/** These need the build, Redis, a browser or another program. */
const INTEGRATION_TESTS = [
  "test/{chart,docs,e2e,workers}/**/*.test.ts",
  "test/bot/console/{access,approval,pages}.test.ts",
  "test/bot/files/read-file.test.ts",
  "test/bot/knowledge/{live,weights}.test.ts",
  "test/cli/{analyze,doctor,doctor-flarum,environment,inspect,inspect-shell,replay}.test.ts",
  "test/knowledge/{cluster,failing-steps,kubectl,owners,real-redis,redis-guards}.test.ts",
  "test/lab/shell.test.ts",
  "test/practice-forum/page.test.ts",
];

/** These take most of the time that is left: each loads the knowledge many times, or runs all of its examples. */
const SLOW_TESTS = [
  "test/bot/properties.test.ts",
  "test/bot/knowledge/{load,released}.test.ts",
  "test/bot/workbench/{check,draft}.test.ts",
];

/** These mock HTTP for their whole process. */
const CLIENT_TESTS = "test/bot/forum/**/*.test.ts";

const withoutPrograms: TestOptions = {
  ...common,
  setupFiles: [WITH_RESOLVERS, "test/support/forbid-programs.ts", "test/support/remember-yaml.ts"],
};

function listUnitProjects(leftOut: string[]): { test: TestOptions }[] {
  const exclude = [...INTEGRATION_TESTS, CLIENT_TESTS, ...leftOut];
  return [
    // These files share a process, so the code and the knowledge are loaded once and not for each of them.
    { test: { ...withoutPrograms, name: "unit", include: ["test/**/*.test.ts"], exclude, isolate: false } },
    { test: { ...withoutPrograms, name: "clients", include: [CLIENT_TESTS] } },
  ];
}

const unit: TestOptions = { projects: listUnitProjects(SLOW_TESTS) };

const all: TestOptions = {
  // The default leaves one core free, and the integration tests spend much of their time waiting.
  maxWorkers: availableParallelism() + 1,
  globalSetup: [COMPILE],
  projects: [...listUnitProjects([]), { test: { ...common, name: "integration", include: INTEGRATION_TESTS } }],
};

/** These install packages, so they need the network and take minutes. */
const shipping: TestOptions = {
  ...common,
  globalSetup: [COMPILE],
  include: ["test/shipping/*.ts"],
  // Packing rebuilds `dist`.
  fileParallelism: false,
};

const MODES: Record<string, TestOptions> = { unit, shipping };

export default defineConfig(({ mode }) => ({ test: MODES[mode] ?? all }));
