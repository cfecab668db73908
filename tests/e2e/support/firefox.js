// Playwright drives only its own build of Firefox. Puppeteer drives the one that is installed.

import { firefoxPath } from './settings.js';

/** Starts Firefox, headless and with a new profile, and returns Puppeteer's `Browser`. */
export async function launchFirefox() {
  // Imported late, since most journeys do without it.
  const { launch } = await import('puppeteer-core');
  return launch({
    browser: 'firefox',
    executablePath: firefoxPath(),
    defaultViewport: { width: 1280, height: 720 },
    // Puppeteer's default lets files share an origin, which no player's Firefox does.
    extraPrefsFirefox: { 'security.fileuri.strict_origin_policy': true },
    timeout: 60_000,
  });
}
