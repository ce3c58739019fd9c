import { defineConfig } from "vitest/config";

/** One mocks a module, and the other needs the solver's cache to be empty. */
const NEED_FRESH_MODULES = ["tests/rooms/bad-network.test.ts", "tests/rooms/strategies.test.ts"];

const globalSetup = ["tests/support/build-once.ts"];

export default defineConfig({
  test: {
    // Generous, because no test judges speed: these only stop a hang.
    testTimeout: 240_000,
    hookTimeout: 90_000,
    expect: { requireAssertions: true, poll: { timeout: 30_000, interval: 25 } },
    maxWorkers: "100%",
    // Loading the server and Playwright afresh for each file would add a minute.
    isolate: false,
    setupFiles: ["tests/support/seed-properties.ts"],
    projects: [
      { extends: true, test: { name: "unit", include: ["src/**/*.test.ts", "tests/*.test.ts"] } },
      { extends: true, test: { name: "isolated", include: NEED_FRESH_MODULES, isolate: true, globalSetup } },
      {
        extends: true,
        test: {
          name: "built",
          include: ["tests/*/**/*.test.ts"],
          exclude: NEED_FRESH_MODULES,
          globalSetup,
        },
      },
    ],
  },
});
