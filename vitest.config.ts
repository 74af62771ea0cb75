import { defineConfig } from "vitest/config";

/** Tests of the packages as they are published. */
function packed(name: string, include: string, testTimeout: number, globalSetup = "test/e2e/install-packages.ts") {
  return {
    test: {
      name,
      include: [include],
      globalSetup,
      testTimeout,
      hookTimeout: testTimeout,
    },
  };
}

export default defineConfig({
  test: {
    globalSetup: "test/support/cache-home.ts",
    projects: [
      {
        test: {
          name: "unit",
          include: ["{packages,servers}/*/src/**/*.test.ts", "scripts/**/*.test.ts", "test/*.test.ts"],
          // Loading the libraries and the grammar anew for each file would take longer than the tests do.
          isolate: false,
          restoreMocks: true,
          unstubEnvs: true,
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
      packed("e2e", "test/e2e/*.test.ts", 120_000),
      packed("slow", "test/slow/*.test.ts", 300_000),
      packed("windows", "test/windows/*.test.ts", 300_000, "test/windows/install-windows.ts"),
      packed("hosts", "test/release/hosts.test.ts", 600_000),
      packed("install", "test/release/install.test.ts", 600_000),
    ],
    // The default leaves one core free, which on two cores doubles the time.
    maxWorkers: "100%",
  },
});
