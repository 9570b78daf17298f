import { defineConfig } from "vitest/config";

// The shipping tests install packages, so they need the network and take minutes.
export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === "shipping" ? "test/shipping/*.ts" : "test/**/*.test.ts"],
    // Packing rebuilds `dist`.
    fileParallelism: mode !== "shipping",
    globalSetup: ["test/support/compile.ts"],
    setupFiles: ["test/support/with-resolvers.ts"],
    testTimeout: 60_000,
    // The first test that needs Redis may have to fetch it.
    hookTimeout: 300_000,
    expect: { poll: { timeout: 20_000, interval: 25 } },
  },
}));
