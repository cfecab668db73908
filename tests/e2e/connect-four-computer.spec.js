// Playing alone: the computer, the review and puzzles.

import { column, dismiss, drop, enterPlayers, playComputer, playTurns, tokens } from './support/connect-four.js';
import { board, button, cell, cellNames, dialog, news, settled, topTen } from './support/page.js';
import { REDUCED_MOTION } from './support/senses.js';
import { expect, test } from './support/test.js';

test.use(REDUCED_MOTION);

const text = (page, words) => page.getByRole('main').getByText(words);
const hinted = (page) => page.getByRole('gridcell', { name: /hint/ });
const verdicts = async (page) =>
  (await cellNames(page)).filter((name) => /wins|draws|loses/.test(name)).sort().map((name) => name.split(', ').at(-1));

async function followHints(page) {
  while (!(await dialog(page).count())) {
    await page.keyboard.press('h');
    await drop(page, (await hinted(page).getAttribute('aria-label'))[0]);
  }
}

/** Keeps the book from arriving, and so the engine from answering, until the returned function is called. */
async function holdBook(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/connect-four-book.js', (route) => released.then(() => route.continue()));
  return release;
}

test('hints beat the perfect level, and keep the game off its top 10', { tag: '@http' }, async ({ open }) => {
  const page = await open('connect-four');
  await button(page, 'Play the computer').click();
  await expect(page.getByRole('textbox', { name: 'Birthday' })).toHaveCount(0);
  for (const level of ['Beginner', 'Casual', 'Skilled', 'Expert', 'Perfect']) {
    await page.getByRole('radio', { name: level }).check();
    await expect(page.getByRole('table')).toHaveAccessibleName(new RegExp(`^Top 10.*${level}`));
  }
  await button(page, 'Start').click();
  await expect(board(page)).toBeFocused();
  await button(page, 'Hint').click();
  await expect(hinted(page)).toHaveAccessibleName(/^D1/);
  await expect(text(page, 'Unranked')).toBeVisible();
  await followHints(page);
  await expect(dialog(page)).toContainText('Congratulations! You won in');
  await dismiss(page);
  await expect(topTen(page)).toHaveText(Array(10).fill(/--/));
});

test('the computer starts when asked, and punishes careless play', async ({ open }) => {
  const page = await open('connect-four');
  await playComputer(page, 5, 'The computer');
  await expect(cell(page, 'D1, black')).toBeVisible();
  await expect(news(page)).toContainText('The computer played D1');
  await expect(button(page, 'Undo')).toBeDisabled();
  while (!(await dialog(page).count())) {
    await drop(page, (await cellNames(page)).find((name) => /6, empty/.test(name))[0]);
  }
  await expect(dialog(page)).toContainText('The computer won');
  await dismiss(page);
  await expect(topTen(page).first()).toContainText('--');
  await button(page, 'Rematch').click();
  await expect(tokens(page)).toHaveCount(1);
});

test('the computer varies its replies between games', async ({ open }) => {
  const page = await open('connect-four');
  const openings = new Set();
  for (let game = 0; game < 30 && openings.size < 2; game++) {
    await playComputer(page, 1, 'The computer');
    openings.add(await tokens(page).getAttribute('aria-label'));
    await button(page, 'New game').click();
  }
  expect(openings.size).toBe(2);
});

test('an unaided win enters the top 10 of its level alone', async ({ open, page, context }) => {
  await open('connect-four');
  await playComputer(page, 1);
  // The player cheats, with an analysis board in another tab.
  const [adviser, moves] = [await open('connect-four#moves=', await context.newPage()), []];
  while (!(await dialog(page).count())) {
    const [best] = await adviser.locator('.cell.best').first().getAttribute('aria-label');
    await drop(page, best);
    const [reply] = await page.getByLabel(/last move/).getAttribute('aria-label');
    moves.push(best, reply);
    await drop(adviser, best + reply);
    await expect(adviser.locator('.turn')).toHaveText(/wins in \d|has won/);
  }
  await expect(dialog(page), moves.join('')).toContainText('You won');
  await dismiss(page);
  await page.getByRole('textbox', { name: 'Your name' }).fill('Ada');
  await button(page, 'Levels and puzzles').click();
  await expect(topTen(page).first()).toContainText(/\d:\d\d/);
  await page.getByRole('radio', { name: 'Casual' }).check();
  await expect(topTen(page).first()).toContainText('--');
});

test('undo during a search discards its answer, and later takes back both tokens', async ({ open, page }) => {
  const release = await holdBook(page);
  await open('connect-four');
  await playComputer(page, 5);
  await column(page, 1).click();
  await expect(text(page, 'Thinking…')).toBeVisible();
  await page.keyboard.press('b');
  await expect(tokens(page)).toHaveCount(1);
  await button(page, 'Undo').click();
  await expect(text(page, 'Unranked')).toBeVisible();
  release();
  // The engine answers in order, so by the hint any stale reply would have come.
  await button(page, 'Hint').click();
  await expect(hinted(page)).toHaveAccessibleName(/^D1/);
  await expect(tokens(page)).toHaveCount(0);
  await drop(page, '4');
  await expect(tokens(page)).toHaveCount(2);
  await page.keyboard.press('Control+z');
  await expect(tokens(page)).toHaveCount(0);
});

test('a new game during a search discards its answer', async ({ open, page }) => {
  const release = await holdBook(page);
  await open('connect-four');
  await playComputer(page, 5);
  await column(page, 1).click();
  await expect(text(page, 'Thinking…')).toBeVisible();
  await button(page, 'New game').click();
  await playComputer(page, 5);
  release();
  await button(page, 'Hint').click();
  await expect(hinted(page)).toHaveAccessibleName(/^D1/);
  await expect(tokens(page)).toHaveCount(0);
});

test('the review of a two-player game finds the losing move, and offers a second chance', async ({ open }) => {
  const page = await open('connect-four');
  await enterPlayers(page);
  await playTurns(page, '3344556');
  await dismiss(page);
  await button(page, 'Review').click();
  await expect(text(page, /^Move \d threw the game away\. Bob played/)).toBeVisible();
  await expect(page.getByRole('img', { name: /who was winning/ })).toBeVisible();
  await expect(button(page, 'Try again from here')).toBeDisabled();
  await button(page, 'Previous move').click();
  await expect(cell(page, 'F1')).toHaveAccessibleName('F1, empty, wins in 1');
  await button(page, 'First position').click();
  await expect
    .poll(() => verdicts(page))
    .toEqual(['loses in 20', 'loses in 21', 'draws', 'wins in 21', 'draws', 'loses in 21', 'loses in 20']);
  await page.getByRole('slider', { name: 'Move' }).press('ArrowRight');
  await expect(tokens(page)).toHaveCount(1);

  await board(page).press('g');
  await expect(cell(page, 'G1, black')).toBeVisible();
  await button(page, 'Back to the game').click();
  await button(page, 'Go to that move').click();
  const place = await tokens(page).count();
  await expect(text(page, `Move ${place + 1} threw the game away`)).toBeVisible();
  await expect(dialog(page)).toHaveCount(0);
  await button(page, 'Try again from here').click();
  await expect(dialog(page)).toContainText("Bob's turn");
  await dismiss(page);
  await expect(tokens(page)).toHaveCount(place);
  await expect(text(page, 'Unranked')).toBeVisible();
});

test('a link opens an analysis board, which says why a move was wrong', async ({ open }) => {
  const page = await open('connect-four#moves=4453');
  await expect(tokens(page)).toHaveCount(4);
  await expect.poll(async () => (await verdicts(page)).join()).toMatch(/^((draws|\w+ in \d+),?){7}$/);
  await column(page, 1).click();
  await expect(cell(page, 'A1, red')).toBeVisible();
  await expect(page).toHaveURL(/#moves=44531$/);

  const faults = [
    ['4455661', 'Red played A and missed a win in column C'],
    ['445511', 'Black played A and allowed a double threat in column C'],
    ['4141424', /move 6 made it quick. Black played B and left a four open in column D/],
    ['1717161', /threw the game away.*left a four open in column A/],
  ];
  for (const [moves, fault] of faults) {
    await open(`connect-four#moves=${moves}`);
    await expect(page.getByRole('group', { name: 'Review' })).toContainText(fault);
  }
});

test('trying again from a link plays the computer, which takes a win in one', async ({ open }) => {
  const page = await open('connect-four#moves=44556');
  await button(page, 'Try again from here').click();
  await drop(page, '6');
  await expect(dialog(page)).toContainText('The computer won');
  await expect(page.getByLabel(/last move/)).toHaveAccessibleName(/^[CG]1, red/);
});

test('a puzzle takes its one first move only, and is won in its number of moves', async ({ open }) => {
  const page = await open('connect-four#puzzle=42&in=3');
  await expect(text(page, 'Red to win in 3')).toBeVisible();
  const given = await tokens(page).count();
  await page.keyboard.press('h');
  const [answer] = await hinted(page).getAttribute('aria-label');
  const columns = (await cellNames(page)).filter((name) => /6, empty/.test(name)).map(([letter]) => letter);
  for (const wrong of columns.filter((letter) => letter !== answer)) {
    await page.keyboard.press(wrong);
    await expect(text(page, `Column ${wrong} does not win in 3`)).toBeVisible();
  }
  await followHints(page);
  await expect(dialog(page)).toContainText('Solved');
  await expect(tokens(page)).toHaveCount(given + 5);
  await dismiss(page);
  await button(page, 'Levels and puzzles').click();
  await button(page, 'Win in 5').click();
  await settled(page);
  await expect(text(page, 'Red to win in 5')).toBeVisible();
});
