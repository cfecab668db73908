// The loader's choice among the browser's languages.

import { expect, test } from './support/test.js';

test('the first of the browser’s languages that there is decides', async ({ open, page }) => {
  const cases = [
    [['fr-CA', 'en'], 'Réglages'],
    [['ja', 'FR'], 'Réglages'],
    [['en-GB', 'fr'], 'Settings'],
    [['ja'], 'Settings'],
  ];
  for (const [tags, name] of cases) {
    await page.addInitScript((value) => Object.defineProperty(navigator, 'languages', { value, configurable: true }), tags);
    await open('index');
    await expect(page.getByRole('button', { name, exact: true }), tags.join()).toBeVisible();
  }
});
