import { availableParallelism } from 'node:os';
import path from 'node:path';

import { defineConfig } from '@playwright/test';

import { isLongRun, leanChromiumOptions, targetFolder } from './e2e/support/settings.js';

/** A journey with the tag @long is left to the long run. */
const leftOut = isLongRun ? [] : [/@long/];

export default defineConfig({
  testDir: 'e2e',
  outputDir: path.join(targetFolder, 'journeys'),
  fullyParallel: true,
  workers: Math.min(availableParallelism(), 4),
  forbidOnly: Boolean(process.env.CI),
  // Only a journey that hangs should run out of time, however busy the machine is.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: { launchOptions: leanChromiumOptions(), screenshot: 'only-on-failure' },
  // Every journey runs from disk. With @hosted it runs over HTTP instead, and with @http the long run does both.
  projects: [
    { name: 'disk', grepInvert: [/@hosted/, ...leftOut] },
    { name: 'http', grep: isLongRun ? /@http|@hosted/ : /@hosted/, grepInvert: leftOut, use: { hosted: true } },
  ],
});
