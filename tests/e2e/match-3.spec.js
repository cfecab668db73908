// Match-3's rules and clock. The page's clock is frozen, so that every figure is exact.

import { stripes, TOP_ROW, validSwaps } from './support/match-3.js';
import { board, button, cell, cellNames, dialog, drag, figure, news, stat, topTen } from './support/page.js';
import { freezeClock, skipWaits, watchEffects } from './support/senses.js';
import { expect, test } from './support/test.js';

const heading = (page, name) => page.getByRole('heading', { name, exact: true });
const hinted = (page) => page.getByRole('gridcell', { name: /, hint/ });
const figures = (page, ...names) => Promise.all(names.map((name) => figure(page, name)));

/** Clears all ten levels of seed 7. A search three swaps deep found it. */
const WINNING_GAME = [
  'c6-c7 g4-h4 f4-g4 d4-e4 b7-b8 c4-d4 h4-h5 d3-d4 d4-e4 c2-c3 f2-g2 b7-c7 e5-f5 g8-h8 e6-f6',
  'g4-g5 d6-e6 h3-h4 c6-d6 e6-e7 d7-d8 e4-f4 c5-d5 e5-f5 b4-c4 d3-e3 e4-f4 h5-h6 e5-e6 d2-e2',
  'e7-e8 f4-g4 c5-c6 c2-c3 b7-b8 c5-c6 b3-c3 d4-e4 c1-c2 c1-c2 b4-c4 g5-g6 a7-b7 f4-f5 c5-d5',
  'd5-d6 f2-f3 c5-d5 e1-e2 d4-e4 f8-g8 b4-c4 b6-c6 g6-h6 g5-h5 c7-d7 e8-f8 b7-b8 e5-e6 e5-e6',
].flatMap((line) => line.split(' '));

test.beforeEach(({ page }) => freezeClock(page));

async function play(open, link, mode = 'Play') {
  const page = await open(`match-3${link}`);
  await button(page, mode).click();
  await skipWaits(page);
  return page;
}

async function playBest(page) {
  const [best] = await validSwaps(page);
  await drag(page, ...best);
}

/** Plays until a level's banner says that it is cleared. */
async function clearLevel(page) {
  const cleared = page.getByRole('heading', { name: /cleared/ });
  while (!(await cleared.count())) {
    if ((await board(page).getAttribute('aria-busy')) === 'true') await page.clock.fastForward(2000);
    else await playBest(page);
  }
}

test('a game by drags, from the title until time runs out, and a retry', { tag: '@http' }, async ({ open, page }) => {
  const { heard } = await watchEffects(page);
  await open('match-3');
  const atTheStart = () => figures(page, 'level', 'score', 'progress', 'goal', 'time', 'hints');
  expect(await atTheStart()).toEqual([1, 0, 0, 500, 90, 3]);
  await button(page, 'Play').click();
  await expect(heading(page, 'Level 1')).toBeVisible();
  await expect(page.getByRole('grid', { name: 'Match-3 board' })).toBeFocused();
  await skipWaits(page);
  expect((await cellNames(page)).filter((name) => name.endsWith(' flat'))).toHaveLength(64);
  await page.keyboard.press('h');
  await page.clock.runFor(10_000);

  await clearLevel(page);
  const [score, progress, seconds] = await figures(page, 'score', 'progress', 'time');
  expect(progress).toBeGreaterThanOrEqual(500);
  expect(score).toBe(progress + 50 * seconds);
  await page.clock.fastForward(2000);
  await expect(heading(page, 'Level 2')).toBeVisible();
  await expect(news(page)).toContainText('Cross: 20 points');
  await skipWaits(page);
  expect(await atTheStart()).toEqual([2, score, 0, 800, 60, 3]);
  expect((await cellNames(page)).join()).not.toMatch(/circle|square|triangle/);

  await page.clock.runFor(54_500);
  await heard();
  await page.clock.runFor(5000);
  await expect(stat(page, 'time')).toHaveText('1');
  expect((await heard()).filter((wave) => wave === 'triangle'), 'ticks').toHaveLength(5);
  await page.clock.runFor(600);
  await expect(stat(page, 'time')).toHaveText('0');
  await skipWaits(page);
  await expect(heading(page, 'Time’s up')).toBeVisible();
  await expect(topTen(page).first().getByRole('cell')).toHaveText([/new/, score.toLocaleString('en-US'), '2', '1:10']);
  await page.getByLabel('Your name').fill('Ada');

  await button(page, 'Play again').click();
  await skipWaits(page);
  expect(await atTheStart()).toEqual([1, 0, 0, 500, 90, 3]);
  await page.clock.fastForward(90_001);
  await skipWaits(page);
  await expect(topTen(page).first()).toContainText('Ada');
  await expect(page.getByLabel('Your name')).toHaveValue('Ada');
});

test('each new pattern has its banner, and clearing level 10 wins', async ({ open, page }) => {
  const playSwap = async (number) => {
    await play(open, `#seed=7&moves=${WINNING_GAME.slice(0, number - 1)}`);
    await drag(page, ...WINNING_GAME[number - 1].split('-'));
    await skipWaits(page);
  };
  const levels = [
    [5, 'Level 3: Reach 1,400 points. Circle: 30 points.', 'circle cross flat'],
    [7, 'Level 4: Reach 2,200 points. Square: 40 points.', 'circle cross flat square'],
    [10, 'Level 5: Reach 3,200 points. Triangle: 50 points.', 'circle cross flat square triangle'],
  ];
  for (const [number, banner, patterns] of levels) {
    await playSwap(number);
    await expect(news(page)).toContainText(banner);
    const dealt = new Set((await cellNames(page)).map((name) => name.split(' ')[2]));
    expect([...dealt].sort().join(' ')).toBe(patterns);
  }
  await playSwap(WINNING_GAME.length);
  await expect(heading(page, 'You won!')).toBeVisible();
  await expect(page.getByRole('main')).toContainText('110,540 points, level 10');
});

test('the first wave scores as the rules say, and a star fires along its run', async ({ open, page }) => {
  const { heard, seen } = await watchEffects(page);
  const cases = [
    { tiles: { b3: 'p', d3: 'p', e3: 'p', c4: 'p', c5: 'p' }, swap: ['b3', 'c3'], points: 50, cleared: 5 },
    { tiles: TOP_ROW, swap: ['c2', 'c1'], points: 30, cleared: 3 },
    { tiles: { ...TOP_ROW, a1: 'P' }, swap: ['c2', 'c1'], points: 130, cleared: 8, line: 'row' },
    { tiles: { a1: 'P', a2: 'p', b3: 'p' }, swap: ['b3', 'a3'], points: 130, cleared: 8, line: 'column' },
  ];
  for (const { tiles, swap, points, cleared, line } of cases) {
    await play(open, `#board=${stripes(tiles)}`);
    await drag(page, ...swap);
    await page.clock.fastForward(2000);
    expect(await figures(page, 'score', 'progress')).toEqual([points, points]);
    expect((await heard()).includes('sawtooth'), 'a laser').toBe(Boolean(line));
    const tweens = await seen();
    expect(tweens).toEqual(expect.arrayContaining(['particles scale', 'floating translate']));
    expect(tweens.includes('beam scale'), 'a flash').toBe(Boolean(line));
    // The pop, and then the first refill, which brings a star to a board with none.
    await page.clock.fastForward(2000);
    expect((await cellNames(page)).join()).toContain('star');
    await skipWaits(page);
    await expect(news(page)).toContainText(`${cleared} tiles cleared for ${points}.`);
    if (line) await expect(news(page)).toContainText(`destroyed its ${line}`);
    await expect(page.locator('.tile:visible')).toHaveCount(64);
  }
});

test('a board with no move says so and shuffles, for free', async ({ open }) => {
  const page = await open(`match-3#board=${stripes()}`);
  await button(page, 'Play').click();
  await page.clock.fastForward(2000);
  await expect(heading(page, 'No moves left')).toBeVisible();
  await skipWaits(page);
  expect(await validSwaps(page)).not.toEqual([]);
  expect(await figures(page, 'score', 'time', 'hints')).toEqual([0, 90, 3]);
});

test('the clock runs through a refused swap, and stops for a cascade and a pause', async ({ open, page }) => {
  const { heard, seen } = await watchEffects(page);
  await play(open, `#board=${stripes(TOP_ROW)}`);
  const before = await cellNames(page);
  await page.clock.runFor(900);
  await drag(page, 'e5', 'f5');
  await expect(board(page)).toHaveAttribute('aria-busy', 'true');
  expect(await heard()).toContain('square');
  expect(await seen()).toEqual(expect.arrayContaining(['e5 translate', 'f5 translate', 'e5 rotate']));
  await page.clock.runFor(200);
  expect(await figures(page, 'score', 'time')).toEqual([0, 89]);
  // To the very millisecond at which the clock turns to 88, which is just before its tick.
  await page.clock.runFor(900);
  expect(await cellNames(page)).toEqual(before);

  await drag(page, 'c2', 'c1');
  await page.clock.fastForward(20_000);
  await expect(page.getByText('+1 s')).toBeAttached();
  await expect(stat(page, 'time')).toHaveText('89');
  await skipWaits(page);
  await expect(stat(page, 'time')).toHaveText('89');

  for (const way of ['p', 'Escape', 'button']) {
    await (way === 'button' ? button(page, 'Pause').click() : page.keyboard.press(way));
    await expect(board(page)).toBeHidden();
    await expect(button(page, 'Resume')).toBeFocused();
    await page.clock.fastForward(200_000);
    await page.keyboard.press('p');
    await expect(board(page)).toBeFocused();
  }
  await page.clock.runFor(1100);
  await expect(stat(page, 'time')).toHaveText('88');
});

test('a swap in the last instant finishes and keeps its points, even through a pause', async ({ open }) => {
  const page = await play(open, `#board=${stripes({ ...TOP_ROW, a1: 'P' })}`);
  await page.clock.fastForward(89_990);
  await drag(page, 'c2', 'c1');
  await page.keyboard.press('p');
  await button(page, 'Resume').click();
  const score = await figure(page, 'score');
  expect(score).toBeGreaterThanOrEqual(130);
  await page.clock.runFor(1100);
  await drag(page, ...(await validSwaps(page))[0]);
  await skipWaits(page);
  await expect(page.getByRole('main')).toContainText(`${score} points, level 1`);
  await expect(page.getByRole('main')).toContainText('not ranked');
  await expect(topTen(page).first()).toContainText('--');
});

test('three hints a level, each shown until the next valid swap', async ({ open, page }) => {
  const { seen } = await watchEffects(page);
  await play(open, '#seed=42');
  for (const left of [2, 1, 0]) {
    await page.keyboard.press('h');
    await button(page, 'Hint').click();
    await expect(stat(page, 'hints')).toHaveText(`${left}`);
    const pair = (await cellNames(page)).filter((name) => name.endsWith('hint')).map((name) => name.slice(0, 2));
    const valid = await validSwaps(page);
    expect(valid).toContainEqual(pair);
    const refused = [1, 2, 3, 4, 5, 6].map((row) => [`a${row}`, `b${row}`]).find((swap) => !`${valid}`.includes(swap));
    await drag(page, ...refused);
    await skipWaits(page);
    await expect(hinted(page)).toHaveCount(2);
    await drag(page, ...pair);
    await skipWaits(page);
    await expect(hinted(page)).toHaveCount(0);
  }
  await page.keyboard.press('h');
  await expect(hinted(page)).toHaveCount(0);
  expect(await seen()).toContain('hints translate');
});

test('a move made during a cascade is played only if its tiles stayed', async ({ open }) => {
  const link = `#board=${stripes({ ...TOP_ROW, f8: 'p', g8: 'p', h7: 'p' })}`;
  const page = await play(open, link);
  await drag(page, 'c2', 'c1');
  await drag(page, 'h7', 'h8');
  await expect(cell(page, 'h7, purple')).toBeVisible();
  await skipWaits(page);
  await expect(stat(page, 'time')).toHaveText('92');

  // The bottom row's match brings down the columns above it.
  const lapsed = {
    'a whole move': () => drag(page, 'g2', 'g3'),
    'a selection': () => cell(page, 'g2').click(),
    'a selection of a gap': async () => {
      await page.clock.fastForward(2000);
      await cell(page, 'g8').click();
    },
    'a drag that has begun': async () => {
      await cell(page, 'g2').hover();
      await page.mouse.down();
    },
  };
  for (const [name, input] of Object.entries(lapsed)) {
    await play(open, link);
    await drag(page, 'h7', 'h8');
    await input();
    await skipWaits(page);
    await cell(page, 'g3').hover();
    await page.mouse.up();
    await expect(page.getByRole('gridcell', { selected: true }), name).toHaveCount(0);
    await expect(news(page), name).not.toContainText('no match');
    await expect(board(page), name).toHaveAttribute('aria-busy', 'false');
    await expect(stat(page, 'time'), name).toHaveText('91');
  }
});

test('a relaxed game has no clock, ends when asked, and has its own top 10', async ({ open }) => {
  const page = await play(open, '', 'Relaxed mode');
  await page.clock.fastForward('30:00');
  await expect(stat(page, 'time')).toHaveText('∞');
  await playBest(page);
  await button(page, 'End game').click();
  await dialog(page).getByRole('button', { name: 'Cancel' }).click();
  await skipWaits(page);
  await button(page, 'Pause').click();
  await button(page, 'End game').click();
  await dialog(page).getByRole('button', { name: 'End game' }).click();
  await skipWaits(page);
  await expect(page.getByRole('table')).toHaveAccessibleName(/relaxed/);
  await expect(page.getByRole('columnheader')).toHaveText(['#', 'Name', 'Level', 'Swaps', 'Score']);
  await expect(topTen(page).first().getByRole('cell').nth(2)).toHaveText('1');
  await button(page, 'New game').click();
  await button(page, 'Top 10').click();
  await expect(page.getByRole('table')).toHaveAccessibleName(/timed/);
  await expect(topTen(page).first()).toContainText('--');
});
