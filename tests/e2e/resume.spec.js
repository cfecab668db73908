// A real reload, in the middle of a real animation. What a save keeps is tested natively.

import * as games from './support/games.js';
import { board, settled } from './support/page.js';
import { oneOfSweep } from './support/settings.js';
import { reload, storedGames } from './support/shell.js';
import { expect, test } from './support/test.js';

test.use(games.PHONE);

for (const [index, game] of games.GAMES.entries()) {
  test(`${game.title} shows the settled board after a reload in mid-animation`, oneOfSweep(index), async ({ open }) => {
    const page = await open(game.slug);
    await game.begin(page);
    const before = await games.position(page);
    // The animation's own timers are held back, so that the reload is sure to fall inside it.
    await page.evaluate(() => void (window.setTimeout = () => 0));
    await game.move(page);
    await expect(board(page)).toHaveAttribute('aria-busy', 'true');
    await reload(page);
    await game.carryOn(page);
    await settled(page);
    const resumed = await games.position(page);
    expect(resumed).not.toEqual(before);
    await open(`${game.slug}#${(await storedGames(page, game.slug))[0].round}`);
    await game.enterLink(page);
    await games.expectPosition(page, resumed);
  });
}
