// A camera's `take` plays a screen's steps once, and gives a PNG for each theme and the failure, if there was one.

import { folderUrl, siteFolder } from '../../e2e/support/settings.js';
import { clearWebKit, HAS_WEBKIT, launchWebKit } from '../../e2e/support/webkit.js';
import { grabDisplay } from './display.js';
import { clippedText } from './layout.js';
import { reach } from './steps.js';

const site = folderUrl(siteFolder);

const failureOf = (promise) => promise.then(() => undefined).catch((error) => error);

export function chromiumCamera(browser) {
  return {
    async take(screen, { width, height, hasTouch = false }, themes) {
      const viewport = { width, height };
      const tab = await browser.newPage({ viewport, hasTouch, isMobile: hasTouch });
      const failure = await failureOf(reach(tab, site, screen));
      const pngs = {};
      for (const colorScheme of themes) {
        await tab.emulateMedia({ colorScheme });
        pngs[colorScheme] = await tab.screenshot({ animations: screen.moving ? 'allow' : 'disabled' });
      }
      const clipped = screen.language ? await tab.evaluate(clippedText) : [];
      await tab.close();
      return { pngs, failure, clipped };
    },
  };
}

/** Runs in the page. WebDriver cannot pretend that the system is dark, so this does what Settings does. */
function setTheme(theme) {
  document.documentElement.dataset.theme = theme;
  for (const animation of document.getAnimations()) {
    if (animation.playState === 'running' && animation.effect.getTiming().iterations < Infinity) animation.finish();
  }
}

/** Runs in the page: where it is on the display, once its last change has had time to get there. */
async function paintedArea() {
  for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
  return { left: screenX, top: screenY + outerHeight - innerHeight, width: innerWidth, height: innerHeight };
}

export async function webKitCamera() {
  if (!HAS_WEBKIT) throw new Error('WebKit can be driven only on Linux');
  const { tab, displayFile, close } = await launchWebKit();
  return {
    close,
    async take(screen, size, themes) {
      await clearWebKit(tab, site);
      await tab.setViewport(size);
      const failure = await failureOf(reach(tab, site, screen));
      const pngs = {};
      for (const theme of themes) {
        await tab.evaluate(setTheme, theme);
        pngs[theme] = await grabDisplay(displayFile, await tab.evaluate(paintedArea));
      }
      return { pngs, failure };
    },
  };
}
