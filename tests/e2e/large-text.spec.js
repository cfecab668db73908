// Every page on a small phone whose owner has doubled the size of text.

import { dismiss, enterPlayers, playTurns } from './support/connect-four.js';
import { choose, HI_Q, MATCH_THREE, playToEnd } from './support/games.js';
import { button, dialog, settled } from './support/page.js';
import { REDUCED_MOTION } from './support/senses.js';
import { expect, test } from './support/test.js';

test.use({ ...REDUCED_MOTION, viewport: { width: 360, height: 640 } });

test.beforeEach(async ({ page }) => {
  // The browser's own setting, which media queries follow too.
  const session = await page.context().newCDPSession(page);
  await session.send('Page.enable');
  await session.send('Page.setFontSizes', { fontSizes: { standard: 32, fixed: 26 } });
});

/** Runs in the page, and lists the words and controls that pass the window's sides. A table may scroll sideways. */
function cutOffSideways() {
  const parts = document.querySelectorAll('h1, h2, p, a, button, input, label, [role=grid], [data-stat]');
  const isCutOff = (part) => {
    const { left, right, width } = part.getBoundingClientRect();
    const spills = part.matches('h1, h2, button') && part.scrollWidth > part.clientWidth + 2;
    return width > 1 && (left < -0.5 || right > innerWidth + 0.5 || spills);
  };
  return [...parts]
    .filter((part) => part.checkVisibility() && !part.closest('table, .unseen') && isCutOff(part))
    .map((part) => part.getAttribute('aria-label') ?? part.textContent);
}

/** Fails if anything is cut off sideways, or if `main` or a button of the header cannot be pressed. */
async function expectUsable(page, main) {
  await main.waitFor();
  await expect(page.locator('html')).toHaveCSS('font-size', '32px');
  expect(await page.evaluate(cutOffSideways), 'cut off sideways').toEqual([]);
  const header = (await dialog(page).isVisible()) ? [] : await page.getByRole('banner').locator('a, button').all();
  for (const control of [...header, main]) {
    await control.click({ trial: true });
    await expect(control).toBeInViewport({ ratio: 0.9 });
  }
}

test('the home page and its settings', async ({ open }) => {
  const page = await open('index');
  await expectUsable(page, page.getByRole('main').getByRole('link').first());
  await button(page, 'Settings').click();
  await expectUsable(page, button(page, 'Close'));
});

test('Connect Four, from the form to the result', async ({ open }) => {
  const page = await open('connect-four');
  await expectUsable(page, button(page, 'Next'));
  await enterPlayers(page);
  await expectUsable(page, button(page, 'OK'));
  await dismiss(page);
  await expectUsable(page, button(page, 'New game'));
  await page.keyboard.press('1');
  await playTurns(page, '212121');
  await expectUsable(page, button(page, 'OK'));
  await dismiss(page);
  await expectUsable(page, button(page, 'Rematch'));
});

test('Match-3, from the title to the result', async ({ open }) => {
  const page = await open('match-3');
  await expectUsable(page, button(page, 'Play'));
  await MATCH_THREE.approachEnd(page);
  await expectUsable(page, button(page, 'Hint'));
  await choose(page, 'Pause');
  await expectUsable(page, button(page, 'Resume'));
  await MATCH_THREE.end(page);
  await expectUsable(page, button(page, 'Play again'));
});

test('Hi-Q, from the board to the result', async ({ open }) => {
  const page = await open('hi-q');
  await settled(page);
  await expectUsable(page, button(page, 'Hint'));
  await playToEnd(HI_Q, page);
  await expectUsable(page, button(page, 'Play again'));
});
