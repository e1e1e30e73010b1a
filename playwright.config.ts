import { defineConfig } from "@playwright/test";

const port = Number(process.env.TEST_PORT ?? 8391);
const baseURL = `http://127.0.0.1:${port}/games/gobang/`;

export default defineConfig({
  testDir: "tests",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  reporter: "dot",
  use: {
    baseURL,
    locale: "en-US",
    actionTimeout: 30_000,
    // They would take requests out of a test's hands. offline.spec.ts lets them in.
    serviceWorkers: "block",
    viewport: { width: 1440, height: 900 },
    launchOptions: { executablePath: process.env.CHROMIUM || undefined },
  },
  webServer: { command: `node tools/serve.js ${port}`, url: baseURL, cwd: import.meta.dirname },
});
