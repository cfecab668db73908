// Random clicks, drags, keys, resizes and reloads. `cargo xtask monkey` runs many more.

import { GAMES } from './support/games.js';
import { Monkey } from './support/monkey.js';
import { observe, Oracle } from './support/oracle.js';
import { followLink, stored } from './support/shell.js';
import { expect, test } from './support/test.js';

const IS_ASKED_FOR = Boolean(process.env.PARLOUR_MONKEY_STEPS);
const STEPS = Number(process.env.PARLOUR_MONKEY_STEPS ?? 120);
const SEED = Number(process.env.PARLOUR_MONKEY_SEED ?? 1);
const FRONT_PAGE = { title: 'The front page', slug: 'index', link: 'moves=' };

/** The way to each mode: a link, and then the buttons to press. Only `cargo xtask monkey` has time for them. */
const WAYS = {
  'connect-four': {
    'quick game': ['', 'New game', 'Quick game'],
    'game by link': ['', 'New game', 'Play a friend'],
    review: ['moves=44533276', 'Find a better move'],
    lessons: ['lesson=block'],
    drills: ['drill=forcing&side=defence&seed=5'],
    'rated puzzles': ['', 'New game', 'Puzzles and lessons', 'Rated puzzles'],
  },
  'match-3': { journey: ['', 'Journey', 'Play level', 'Play'], 'last level': ['level=60', 'Play'], puzzles: ['puzzle=60'] },
  'hi-q': {
    'French board': ['', 'Boards', 'French', 'Play'],
    triangle: ['board=triangle'],
    editor: ['', 'Boards', 'Make your own'],
    course: ['', 'Boards', 'Learn', 'Play puzzle'],
  },
};
const modesOf = (game) => Object.entries(WAYS[game.slug]).map(([mode, way]) => ({ ...game, title: `${game.title}’s ${mode}`, way }));
const MODES = IS_ASKED_FOR ? GAMES.flatMap(modesOf) : [];

for (const game of [...GAMES, FRONT_PAGE, ...MODES]) {
  const steps = GAMES.includes(game) ? STEPS : Math.ceil(STEPS / 5);

  test(`${game.title} stands ${steps} random steps from seed ${SEED}`, { tag: IS_ASKED_FOR ? [] : '@long' }, async ({ page, open, browser }) => {
    test.setTimeout(180_000 + steps * 2000);
    const witness = await open(game.slug, await browser.newPage());
    const oracle = new Oracle(game.slug, (fragment) => followLink(witness, fragment).then(() => witness));
    const monkey = await Monkey.create(page, game, SEED);
    await open(game.slug);
    if (game.way) await monkey.enter();
    const [shown, compared] = [new Set(), new Set()];
    // What a step meets depends on the machine's speed, so a run that has hardly played goes on until it has.
    const hasPlayed = () => game === FRONT_PAGE || steps < 100 || (game.way ? shown : compared).size > 1;

    for (let step = 1; step <= steps || (!hasPlayed() && step <= 10 * steps); step += 1) {
      // Some buttons lead to another page, which can cut a step short.
      const unlessLeft = (error) => expect(error.message, `step ${step}`).toContain('navigation');
      const action = `step ${step}, ${await monkey.act().catch(unlessLeft)}`;
      const seen = await observe(page, game.slug).catch(unlessLeft);
      if (!page.url().includes(`/${game.slug}.html`)) {
        await open(game.slug);
        continue;
      }
      expect(seen?.misdrawn ?? [], `${action}: cells that do not look as they are named`).toEqual([]);
      if (seen) shown.add(seen.names.join());
      if (!seen?.save || (game.slug === 'match-3' && seen.save.stage === 'over')) continue;
      expect(seen.names, `${action}: the board after ${seen.save.round}`).toEqual(await oracle.namesAfter(seen.save));
      compared.add(seen.names.join());
    }

    console.log(`${game.title}: ${shown.size} different boards were shown, and ${compared.size} matched their saves`);
    expect(hasPlayed()).toBe(true);
    await expect(page.locator('body')).toHaveAttribute('data-ready');
    expect(Object.keys(await stored(page)).filter((key) => key.includes('set-aside'))).toEqual([]);
    await witness.close();
  });
}
