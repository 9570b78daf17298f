import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: ["test/support/with-resolvers.ts"],
    testTimeout: 60_000,
    // The first test that needs Redis may have to fetch it.
    hookTimeout: 300_000,
    expect: { poll: { timeout: 20_000, interval: 25 } },
  },
});
