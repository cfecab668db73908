// What `cargo xtask` passes down, with defaults for running Playwright by hand.

import { existsSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';

export const checkout = path.resolve(import.meta.dirname, '../../..');
export const targetFolder = path.resolve(checkout, process.env.CARGO_TARGET_DIR || 'target');
/** The folder of the pages under test. */
export const siteFolder = path.resolve(process.env.PARLOUR_SITE || path.join(targetFolder, 'site'));
/** The same pages, packed as `cargo xtask dist` packs them. */
export const siteZip = path.resolve(process.env.PARLOUR_ZIP || path.join(targetFolder, 'site.zip'));
/** For profiles and copies of the site. A browser from a snap cannot see the system's temporary folder. */
export const scratchFolder = path.join(targetFolder, 'tmp');

/** Whether the long sweeps run too, as with `cargo xtask test --all`. */
export const isLongRun = process.env.PARLOUR_ALL === '1';

/** The options of a journey that is one of many like it. Only the first, with `index` 0, is in the usual run. */
export const oneOfSweep = (index, ...tags) => ({ tag: index === 0 ? tags : [...tags, '@long'] });

/** A folder's `file:` address, ending in a slash. */
export const folderUrl = (folder) => `${pathToFileURL(folder).href}/`;

/** Each journey has a window of its own, for which Chromium would start these helper processes: a third of the run. */
const UNUSED_PROCESSES = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'SpareRendererForSitePerProcess'];
/** The flag replaces Playwright's own list, so what keeps Chromium off the network is named again. */
const CALLS_HOME = ['MediaRouter', 'NetworkTimeServiceQuerying', 'OptimizationHints', 'HttpsUpgrades'];
/** No other host resolves, so not even the monkey can reach the public relay of live play. */
const ONLY_LOOPBACK = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost';

/** Options for Playwright's `chromium.launch`. */
export function chromiumOptions() {
  const executablePath = program('PARLOUR_CHROME', ['google-chrome', 'chromium', 'chromium-browser']);
  const features = `--disable-features=${[...UNUSED_PROCESSES, ...CALLS_HOME]}`;
  return { executablePath, args: ['--disable-quic', features, ONLY_LOOPBACK] };
}

/** As `chromiumOptions`, for the least processor time. Benchmarks keep to the whole browser, which players have. */
export function leanChromiumOptions() {
  const { executablePath, args } = chromiumOptions();
  // The headless shell is Chromium without its toolbars and services, which every new window would start.
  const shell = process.env.PARLOUR_HEADLESS_SHELL ?? (process.env.PARLOUR_CHROME ? '' : onPath(['chromium-headless-shell']));
  // Without these, a machine with no graphics card imitates one.
  return { executablePath: shell || executablePath, args: [...args, '--disable-gpu', '--disable-software-rasterizer'] };
}

export const firefoxPath = () => program('PARLOUR_FIREFOX', ['firefox', 'firefox-esr']);
export const ntfyPath = () => program('PARLOUR_NTFY', ['ntfy']);
export const webKitDriverPath = () => program('PARLOUR_WEBKIT_DRIVER', ['WebKitWebDriver']);
export const xvfbRunPath = () => program('PARLOUR_XVFB_RUN', ['xvfb-run']);

function onPath(names) {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return candidates.find((candidate) => existsSync(candidate));
}

function program(setting, names) {
  const found = process.env[setting] || onPath(names);
  if (!found) throw new Error(`${names[0]} is not on PATH: set ${setting}, or use \`cargo xtask test journeys\``);
  return found;
}
