// The real localStorage, blocked or full. What the pages do about that, and about damage, is tested natively.

import * as games from './support/games.js';
import { notices } from './support/shell.js';
import { expect, test } from './support/test.js';

const { entries, HI_Q, playToEnd } = games;

test.use({ reducedMotion: 'reduce' });

function block() {
  const get = () => {
    throw new DOMException('Access is denied for this document.', 'SecurityError');
  };
  Object.defineProperty(window, 'localStorage', { get });
}

/** Fills storage to its last character, as another site's page on the same disk could. */
function fill() {
  for (let size = 1 << 22; size >= 1; size >>= 1) {
    try {
      localStorage.ballast = (localStorage.ballast ?? '') + 'x'.repeat(size);
    } catch {
      // That much did not fit; half may.
    }
  }
}

for (const [state, prepare] of Object.entries({ blocked: block, full: fill })) {
  test(`a game is played to its end with storage ${state}, and says so`, async ({ page, open }) => {
    await page.addInitScript(prepare);
    await open('hi-q');
    await expect(notices(page).getByRole('alert')).toContainText('scores will not be kept');
    await playToEnd(HI_Q, page);
    await expect(entries(page)).toHaveCount(1);
  });
}
