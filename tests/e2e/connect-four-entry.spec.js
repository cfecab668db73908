// Before a two-player game: names, birthdays, and who starts.

import { ALICE, BOB, dismiss, enterPlayer, enterPlayers, field, playTurns } from './support/connect-four.js';
import { board, button, cell, dialog, topTen } from './support/page.js';
import { REDUCED_MOTION } from './support/senses.js';
import { expect, test } from './support/test.js';

test.use(REDUCED_MOTION);

const form = (page, player) => page.getByRole('form', { name: `Player ${player}` });

test('birthdays are shown back in words, and refusals name their cause and keep the text', async ({ open }) => {
  const page = await open('connect-four');
  await expect(form(page, 'one')).toContainText('red');
  await expect(field(page, 'Name')).toBeFocused();
  await expect(board(page)).toHaveCount(0);

  const birthday = field(page, 'Birthday');
  const numeric = ['01/01/2019', '1/1/2019', '01-01-2019', '1-1-2019', '2019-01-01'];
  const worded = ['Jan. 01, 2019', 'Jan. 1, 2019', 'January 01, 2019', 'January 1, 2019', '1st of january 2019'];
  for (const typed of [...numeric, ...worded]) {
    await birthday.fill('1/1/');
    await expect(birthday).not.toHaveAccessibleDescription(/2019/);
    await birthday.fill(typed);
    await expect(birthday).toHaveAccessibleDescription(/Tuesday, January 1, 2019/);
  }

  const refusals = [
    ['', '1/1/2019', /name is needed/],
    ['x'.repeat(41), '1/1/2019', /40 characters/],
    ['Alice', '', /birthday is needed/i],
    ['Alice', '2/29/1900', /February 1900 has 28 days/],
    ['Alice', '25/12/1990', /month comes first/i],
    ['Alice', '1/2/90', /four digits/],
    ['Alice', '3.4.1990', /March 4 or April 3/],
    ['Alice', '1/1/2999', /future/],
  ];
  for (const [name, typed, cause] of refusals) {
    await enterPlayer(page, { name, birthday: typed });
    await expect(page.getByRole('alert')).toHaveText(cause);
    await expect(field(page, name === 'Alice' ? 'Birthday' : 'Name')).toBeFocused();
    await expect(birthday).toHaveValue(typed);
  }

  await enterPlayer(page, ALICE);
  await expect(form(page, 'two')).toContainText('black');
  await expect(field(page, 'Name')).toHaveValue('');
  await expect(board(page)).toHaveCount(0);
  await button(page, 'Back').click();
  await expect(birthday).toHaveValue(ALICE.birthday);
});

for (const timezoneId of ['Pacific/Kiritimati', 'Pacific/Pago_Pago', 'Pacific/Apia']) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });

    test('a birthday is the same day, and one day older moves first', async ({ open }) => {
      const page = await open('connect-four');
      // Apia had no December 30, 2011, and Kiritimati no December 31, 1994.
      for (const day of ['January 1, 2019', 'December 30, 2011', 'December 31, 1994']) {
        await field(page, 'Birthday').fill(day);
        await expect(field(page, 'Birthday')).toHaveAccessibleDescription(new RegExp(day));
      }
      await enterPlayers(page, { ...ALICE, birthday: '12/31/2011' }, { ...BOB, birthday: '12/30/2011' });
      await expect(dialog(page)).toContainText("Bob's turn");
    });
  });
}

test('an older player two starts with black, and no birthday is stored or shared', async ({ open }) => {
  const page = await open('connect-four');
  const younger = { name: '<b>Zoë</b>', birthday: 'July 23, 1987' };
  await enterPlayers(page, younger, { name: 'ليلى', birthday: '7/22/1987' });
  await expect(dialog(page)).toContainText("Click OK to begin ليلى's turn");
  await playTurns(page, '4');
  await expect(cell(page, 'D1, black')).toBeVisible();
  await expect(dialog(page)).toContainText("Click OK to begin <b>Zoë</b>'s turn");
  await dismiss(page);

  await page.getByRole('button', { name: /link|share/i }).click();
  const link = await field(page, 'Link').inputValue();
  expect(new URL(link).hash).toBe('#moves=4&first=black');
  const stored = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, history.state]));
  expect(stored).toContain('Zoë');
  expect(stored).not.toMatch(/\b1987\b|July/);
});

test('twins of one name are told apart by colour, and player one starts', async ({ open }) => {
  const page = await open('connect-four');
  const twin = { name: '🙂'.repeat(40), birthday: '1/1/2000' };
  await enterPlayers(page, twin, twin);
  await expect(dialog(page)).toContainText(`${twin.name}'s turn (red)`);
  await playTurns(page, '1');
  await expect(dialog(page)).toContainText(`${twin.name}'s turn (black)`);
  await playTurns(page, '212121');
  await expect(dialog(page)).toContainText(`${twin.name} (red) won in`);
  await dismiss(page);
  await expect(topTen(page).first()).toContainText(twin.name);
});

test('a double click or a held Enter submits one form only', async ({ open }) => {
  const page = await open('connect-four');
  await field(page, 'Name').fill(ALICE.name);
  await field(page, 'Birthday').fill(ALICE.birthday);
  await button(page, 'Next').dblclick();
  await expect(form(page, 'two')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);

  await button(page, 'Back').click();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(form(page, 'two')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});
