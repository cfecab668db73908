// How screen readers press, and what they are told.

import { outwaitDoubleClick } from './support/any-browser.js';
import { dismiss, enterPlayers, tokens } from './support/connect-four.js';
import { start, stripes, TOP_ROW } from './support/match-3.js';
import { button, cell, settled, stat } from './support/page.js';
import { oneOfSweep } from './support/settings.js';
import { openSheet } from './support/shell.js';
import { expect, test } from './support/test.js';

test.use({ reducedMotion: 'reduce' });

const MOUSE = { pointerId: 1, pointerType: 'mouse', isPrimary: true };
const TOUCH = { pointerId: 2, pointerType: 'touch', isPrimary: true, width: 1 / 3, height: 1 / 3, pressure: 0 };

/** A screen reader presses a cell without moving any pointer there, and each engine tells the page in its own way. */
const PRESSES = {
  'Chromium’s, a pointer sequence and a counted click': [
    { type: 'pointerdown', ...MOUSE },
    { type: 'mousedown', detail: 0 },
    { type: 'pointerup', ...MOUSE },
    { type: 'mouseup', detail: 0 },
    { type: 'click', detail: 1 },
  ],
  'a bare click, as voice control sends': [{ type: 'click', detail: 0 }],
  'Firefox’s, a counted click with no pointer events': [
    { type: 'mousedown', detail: 1 },
    { type: 'mouseup', detail: 1 },
    { type: 'click', detail: 1 },
  ],
  'VoiceOver’s, a touch and then a click': [
    { type: 'pointerdown', ...TOUCH },
    { type: 'pointerup', ...TOUCH },
    { type: 'mousedown', detail: 0 },
    { type: 'mouseup', detail: 0 },
    { type: 'click', detail: 0 },
  ],
};

/** Runs in the page. */
function dispatch(target, events) {
  const { x, y, width, height } = target.getBoundingClientRect();
  const shared = { bubbles: true, cancelable: true, clientX: x + width / 2, clientY: y + height / 2 };
  for (const { type, ...fields } of events) {
    const Kind = type.startsWith('mouse') ? MouseEvent : PointerEvent;
    target.dispatchEvent(new Kind(type, { ...shared, buttons: type.endsWith('down') ? 1 : 0, ...fields }));
  }
}

for (const [index, [title, events]] of Object.entries(PRESSES).entries()) {
  test(`one press is one action: ${title}`, oneOfSweep(index), async ({ page, open }) => {
    // Nothing is tried twice, so that a press that is lost or doubled shows.
    const press = (name) => cell(page, name).evaluate(dispatch, events);

    await open('hi-q');
    await press('d2');
    await press('d4');
    await expect(stat(page, 'pegs')).toHaveText('31');

    await start(await open(`match-3#board=${stripes(TOP_ROW)}`));
    await outwaitDoubleClick(page);
    await press('c2');
    await press('c1');
    await expect(stat(page, 'score')).toHaveText(/[1-9]/);

    await enterPlayers(await open('connect-four'));
    await dismiss(page);
    await outwaitDoubleClick(page);
    await press('D6');
    await expect(cell(page, 'D1, red')).toBeVisible();
    await settled(page);
    await expect(tokens(page)).toHaveCount(1);
  });
}

test.describe('an open dialog, which makes the rest of the page inert, speaks', () => {
  const spoken = (sheet) => sheet.locator('[aria-live]');

  test('the news', async ({ page, open }) => {
    await page.addInitScript(() => (navigator.clipboard.writeText = async () => {}));
    const share = await openSheet(await open('hi-q'), 'Share');
    await outwaitDoubleClick(page);
    await button(page, 'Copy link').click();
    await expect(spoken(share)).toContainText('Copied');
  });

  test('a notice that appears behind it', async ({ page, open }) => {
    const settings = await openSheet(await open('index'), 'Settings');
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await outwaitDoubleClick(page);
    await settings.getByRole('checkbox', { name: 'Music' }).check();
    await expect(spoken(settings)).toHaveText(await page.locator('.notice p').textContent());
  });
});
