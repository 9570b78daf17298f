import { defineConfig, type ViteUserConfig } from "vitest/config";

type TestOptions = NonNullable<ViteUserConfig["test"]>;

const all: TestOptions = {
  include: ["test/**/*.test.ts"],
  globalSetup: ["test/support/compile.ts"],
  setupFiles: ["test/support/with-resolvers.ts"],
  // These limits only end a test that hangs, so they leave room for a very slow machine.
  testTimeout: 180_000,
  expect: { poll: { timeout: 100_000, interval: 25 } },
  // The first test that needs Redis may have to fetch it.
  hookTimeout: 300_000,
};

/** These need the build, Redis, a browser or another program. */
const INTEGRATION_TESTS = [
  "test/{docs,e2e,workers}/**",
  "test/bot/console/{access,approval,pages}.test.ts",
  "test/bot/files/read-file.test.ts",
  "test/bot/knowledge/{live,weights}.test.ts",
  "test/cli/{analyze,doctor,doctor-flarum,environment,inspect,replay}.test.ts",
  "test/knowledge/{cluster,kubectl,real-redis,redis-guards}.test.ts",
  "test/lab/shell.test.ts",
  "test/practice-forum/page.test.ts",
];

/** These take most of the time that is left: each loads the knowledge many times, or tries many random posts. */
const SLOW_TESTS = [
  "test/bot/properties.test.ts",
  "test/bot/knowledge/{load,released}.test.ts",
  "test/bot/workbench/draft.test.ts",
];

/** These mock HTTP for their whole process. */
const CLIENT_TESTS = "test/bot/forum/**/*.test.ts";

const withoutPrograms: TestOptions = {
  ...all,
  globalSetup: [],
  setupFiles: ["test/support/with-resolvers.ts", "test/support/forbid-programs.ts"],
};

const exclude = [...INTEGRATION_TESTS, ...SLOW_TESTS, CLIENT_TESTS];

const unit: TestOptions = {
  projects: [
    // These files share a process, so the knowledge is loaded once and not for each of them.
    { test: { ...withoutPrograms, name: "unit", exclude, isolate: false } },
    { test: { ...withoutPrograms, name: "clients", include: [CLIENT_TESTS] } },
  ],
};

/** These install packages, so they need the network and take minutes. */
const shipping: TestOptions = {
  ...all,
  include: ["test/shipping/*.ts"],
  // Packing rebuilds `dist`.
  fileParallelism: false,
};

const MODES: Record<string, TestOptions> = { unit, shipping };

export default defineConfig(({ mode }) => ({ test: MODES[mode] ?? all }));
