// Chromium as players have it. Playwright switches the back-forward cache off, and cannot drive a page that comes from it.

import { chromiumOptions } from './settings.js';

/** Starts it, headless and with a new profile. Returns Puppeteer's `browser`, and `close`. */
export async function launchWholeChromium() {
  const { launch } = await import('puppeteer-core');
  const { executablePath, args } = chromiumOptions();
  const browser = await launch({
    executablePath,
    // As in Playwright, there is no sandbox: it cannot start as root or in most containers.
    args: [...args, '--no-sandbox', '--disable-gpu', '--disable-software-rasterizer'],
    defaultViewport: { width: 1280, height: 720 },
    timeout: 60_000,
  });
  return { browser, close: () => browser.close() };
}
