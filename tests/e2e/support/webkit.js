// WebKitGTK, the build of Safari's engine that Linux has. It cannot run headless, so it gets a display of its own.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import path from 'node:path';

import { scratchFolder, webKitDriverPath, xvfbRunPath } from './settings.js';
import { retry, WebDriverTab } from './webdriver.js';

export const HAS_WEBKIT = process.platform === 'linux';

/** Starts WebKit, with nothing stored. Returns its one `tab`, the `displayFile` that holds its picture, and `close`. */
export async function launchWebKit() {
  const port = await freePort();
  mkdirSync(scratchFolder, { recursive: true });
  const folder = mkdtempSync(path.join(scratchFolder, 'webkit-'));
  const display = ['--auto-servernum', '--server-args=-screen 0 1400x1100x24 -nolisten tcp -nocursor -fbdir .'];
  const driver = spawn(xvfbRunPath(), [...display, 'dbus-run-session', webKitDriverPath(), `--port=${port}`], {
    cwd: folder,
    // A process group of its own, so that the display and the browser can be stopped with it.
    detached: true,
    stdio: 'ignore',
    // There is no graphics card behind the display, and no screen reader on the bus.
    env: { ...process.env, GDK_BACKEND: 'x11', WEBKIT_DISABLE_DMABUF_RENDERER: '1', NO_AT_BRIDGE: '1' },
  });
  await once(driver, 'spawn');
  const stop = () => {
    process.off('exit', stop);
    if (driver.exitCode === null) process.kill(-driver.pid);
    rmSync(folder, { recursive: true, force: true });
  };
  process.on('exit', stop);

  try {
    const address = `http://127.0.0.1:${port}`;
    await retry('WebKitWebDriver to start', () => fetch(`${address}/status`).catch(() => false));
    const tab = await WebDriverTab.open(address);
    await tab.setViewport({ width: 1280, height: 720 });
    return { tab, displayFile: path.join(folder, 'Xvfb_screen0'), close: () => tab.close().finally(stop) };
  } catch (error) {
    stop();
    throw error;
  }
}

/** Leaves the page, which may save as it goes, and empties the storage that all files share. */
export async function clearWebKit(tab, site) {
  await tab.goto(`${site}images/icon.svg`);
  await tab.evaluate(() => localStorage.clear());
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
