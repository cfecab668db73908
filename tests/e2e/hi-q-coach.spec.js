// Hi-Q's coach, the classic starts and the puzzles.

import { followHints, jump, SHORTEST } from './support/hi-q.js';
import { button, cellNames, dialog, figure, news, stat, topTen } from './support/page.js';
import { freezeClock, skipWaits } from './support/senses.js';
import { expect, test } from './support/test.js';

const main = (page) => page.getByRole('main');
const REWIND = 'Back to my last winning position';
/** After these the best finish has two pegs. */
const SPOILED = 'd2-d4 d5-d3 f4-d4 d4-d2 e2-e4 f5-d5 d6-d4'.split(' ');

async function choose(page, name) {
  await button(page, 'More boards').click();
  await dialog(page).getByRole('button', { name }).click();
}

test('the coach follows each jump, and leads back to a winning position', { tag: '@http' }, async ({ open }) => {
  const page = await open('hi-q');
  await expect(main(page)).toContainText('A perfect finish is still possible.');
  await expect(stat(page, 'best')).toHaveText('1');
  await jump(page, ...SPOILED);
  await expect(stat(page, 'best')).toHaveText('2');
  await expect(main(page)).toContainText('The centre finish is out of reach.');

  await page.getByRole('checkbox', { name: 'Coach' }).uncheck();
  await expect(stat(page, 'best')).toBeHidden();
  await button(page, REWIND).click();
  await expect(news(page)).toContainText('Back before jump');
  await page.getByRole('checkbox', { name: 'Coach' }).check();
  await expect(main(page)).toContainText('A perfect finish is still possible.');
  await expect(button(page, REWIND)).toBeDisabled();
  await button(page, 'Redo').click();
  await expect(main(page)).toContainText('The centre finish is out of reach.');
});

test('a finished game lists its jumps with the costly ones marked, each a press away', async ({ open }) => {
  const page = await open('hi-q');
  await jump(page, ...SHORTEST);
  await expect(topTen(page).first()).not.toContainText('assisted');
  const jumps = page.getByRole('button', { name: /^\d+\. / });
  await expect(jumps).toHaveText([/d2-d4$/, /d5-d3$/, /d7-d5$/, /b4-d4/, /e4-c4/, /g4-e4 cost \d+ pegs$/]);
  await jumps.nth(2).click();
  await expect(stat(page, 'pegs')).toHaveText('30');
  await jumps.nth(5).click();
  await expect(stat(page, 'pegs')).toHaveText('27');
});

test('"Show me" plays on, pauses and steps, and its game makes no entry', async ({ open, page }) => {
  await freezeClock(page);
  await open('hi-q');
  await choose(page, /^Plus/);
  await button(page, 'Show me').click();
  await button(page, 'Show me anyway').click();
  await expect(stat(page, 'pegs')).toHaveText('8');
  await expect(main(page)).toContainText('Unranked');
  await expect(button(page, 'Pause')).toBeFocused();
  await page.keyboard.press('Enter');
  await page.clock.runFor(5000);
  await button(page, 'Step').click();
  await expect(stat(page, 'pegs')).toHaveText('7');
  await page.clock.runFor(5000);
  await expect(stat(page, 'pegs')).toHaveText('7');
  await button(page, 'Show me').click();
  await expect(async () => {
    await skipWaits(page);
    expect(await figure(page, 'pegs')).toBe(1);
  }).toPass({ intervals: [20] });
  await expect(main(page)).toContainText('Perfect!');
  await expect(topTen(page).first()).toContainText('--');
});

test('each classic start has its pegs, the coach and its own record, where hints count as help', async ({ open }) => {
  const page = await open('hi-q');
  const starts = {
    Diamond: 'd1 c2 d2 e2 b3 c3 d3 e3 f3 a4 b4 c4 e4 f4 g4 b5 c5 d5 e5 f5 c6 d6 e6 d7',
    Arrow: 'd1 c2 d2 e2 b3 c3 d3 e3 f3 d4 d5 c6 d6 e6 c7 d7 e7',
    Pyramid: 'd2 c3 d3 e3 b4 c4 d4 e4 f4 a5 b5 c5 d5 e5 f5 g5',
    Fireplace: 'c1 d1 e1 c2 d2 e2 c3 d3 e3 c4 e4',
    Plus: 'd2 d3 b4 c4 d4 e4 f4 d5 d6',
    Cross: 'd2 c3 d3 e3 d4 d5',
  };
  for (const [name, pegs] of Object.entries(starts)) {
    await choose(page, new RegExp(`^${name}`));
    const filled = (await cellNames(page)).filter((each) => each.includes('peg'));
    expect(filled.map((each) => each.slice(0, 2)).join(' ')).toBe(pegs);
    await expect(main(page)).toContainText('A perfect finish is still possible.');
    await expect(page.getByRole('table')).toHaveAccessibleName(new RegExp(name, 'i'));
  }
  await followHints(page);
  await expect(topTen(page).first()).toContainText(/1 centre.*assisted/);
  await button(page, 'More boards').click();
  await expect(dialog(page).getByRole('button', { name: /Perfect in/ })).toHaveText([/^Cross/]);
});

test('puzzles of each grade can be solved, and "New game" on one can be undone', async ({ open }) => {
  const page = await open('hi-q');
  await choose(page, 'Hard');
  const first = await cellNames(page);
  await button(page, 'New game').click();
  await button(page, 'Bring back').click();
  expect(await cellNames(page)).toEqual(first);
  for (const grade of ['Easy', 'Medium', 'Hard']) {
    await choose(page, grade);
    await expect(page.getByRole('heading', { name: `Hi-Q ${grade} puzzle` })).toBeVisible();
    await expect(main(page)).toContainText('A perfect finish is still possible.');
  }
  await followHints(page);
  await expect(main(page)).toContainText('Perfect!');
});
