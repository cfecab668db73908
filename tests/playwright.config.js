import { availableParallelism } from 'node:os';
import path from 'node:path';

import { defineConfig } from '@playwright/test';

import { leanChromiumOptions, targetFolder } from './e2e/support/settings.js';

export default defineConfig({
  testDir: 'e2e',
  outputDir: path.join(targetFolder, 'journeys'),
  fullyParallel: true,
  workers: Math.min(availableParallelism(), 4),
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: { launchOptions: leanChromiumOptions(), screenshot: 'only-on-failure' },
  // Every journey runs from disk. The tag @http adds a run over HTTP, and @hosted makes that the only one.
  projects: [
    { name: 'disk', grepInvert: /@hosted/ },
    { name: 'http', grep: /@http|@hosted/, use: { hosted: true } },
  ],
});
