// Random clicks, drags, keys, resizes and reloads. `cargo xtask monkey` runs many more.

import { GAMES } from './support/games.js';
import { Monkey } from './support/monkey.js';
import { observe, Oracle } from './support/oracle.js';
import { followLink, stored } from './support/shell.js';
import { expect, test } from './support/test.js';

const STEPS = Number(process.env.PARLOUR_MONKEY_STEPS ?? 120);
const SEED = Number(process.env.PARLOUR_MONKEY_SEED ?? 1);
const FRONT_PAGE = { title: 'The front page', slug: 'index', link: 'moves=' };

for (const game of [...GAMES, FRONT_PAGE]) {
  const steps = game === FRONT_PAGE ? Math.ceil(STEPS / 5) : STEPS;

  test(`${game.title} stands ${steps} random steps from seed ${SEED}`, async ({ page, open, browser }) => {
    test.setTimeout(90_000 + steps * 1000);
    const witness = await open(game.slug, await browser.newPage());
    const oracle = new Oracle(game.slug, (fragment) => followLink(witness, fragment).then(() => witness));
    const monkey = await Monkey.create(page, game, SEED);
    await open(game.slug);
    const compared = new Set();

    for (let step = 1; step <= steps; step += 1) {
      const action = `step ${step}, ${await monkey.act()}`;
      const seen = await observe(page, game.slug);
      expect(seen?.misdrawn ?? [], `${action}: cells that do not look as they are named`).toEqual([]);
      if (!seen?.save || (game.slug === 'match-3' && seen.save.stage === 'over')) continue;
      expect(seen.names, `${action}: the board after ${seen.save.round}`).toEqual(await oracle.namesAfter(seen.save));
      compared.add(seen.names.join());
    }

    if (game !== FRONT_PAGE && steps >= 100) {
      console.log(`${game.title}: ${compared.size} different boards matched their saves`);
      expect(compared.size).toBeGreaterThan(1);
    }
    await expect(page.locator('body')).toHaveAttribute('data-ready');
    expect(Object.keys(await stored(page)).filter((key) => key.includes('set-aside'))).toEqual([]);
    await witness.close();
  });
}
