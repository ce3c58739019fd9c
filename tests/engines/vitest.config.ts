import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    globalSetup: ["tests/engines/prepare.ts"],
    maxWorkers: 2,
    projects: ["Firefox", "WebKit"].map((name) => ({
      test: {
        name,
        env: { ENGINE: name },
        include: ["tests/engines/*.engines.ts"],
        // Generous, because no test judges speed: these only stop a hang.
        testTimeout: 180_000,
        hookTimeout: 180_000,
        expect: { requireAssertions: true, poll: { timeout: 60_000, interval: 100 } },
      },
    })),
  },
});
