// Playwright drives only its own build of Firefox. Puppeteer drives the one that is installed.

import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import path from 'node:path';

import { firefoxPath, scratchFolder } from './settings.js';

/** Starts Firefox, headless and with a new profile. Returns Puppeteer's `browser`, and `close`. */
export async function launchFirefox() {
  // Imported late, since most journeys do without it.
  const { launch } = await import('puppeteer-core');
  await mkdir(scratchFolder, { recursive: true });
  const profile = await mkdtemp(path.join(scratchFolder, 'firefox-'));
  const browser = await launch({
    browser: 'firefox',
    executablePath: firefoxPath(),
    userDataDir: profile,
    defaultViewport: { width: 1280, height: 720 },
    extraPrefsFirefox: {
      // Puppeteer's default lets files share an origin, which no player's Firefox does.
      'security.fileuri.strict_origin_policy': true,
      // Under Puppeteer, a page with the offline worker is never restored from the back-forward cache. Left alone, it is.
      'dom.serviceWorkers.enabled': false,
      // Spare processes, which no journey would use.
      'dom.ipc.processPrelaunch.enabled': false,
    },
    timeout: 60_000,
  });
  const close = async () => {
    await browser.close();
    await rm(profile, { recursive: true, force: true, maxRetries: 3 });
  };
  return { browser, close };
}
