// Playing Connect Four against a friend, by link or live.

import { column, field, tokens } from './connect-four.js';
import { board, button, settled } from './page.js';
import { expect, ready } from './test.js';

export const linkBox = (page) => field(page, 'Link to send');

/** Begins a game from the first screen. It is live if the address of a relay is given. */
export async function invite(page, name, relay) {
  await button(page, 'Play a friend').click();
  // Until the extras have loaded, the box for a name is still player one's.
  await page.getByRole('heading', { name: 'Play a friend' }).waitFor();
  if (relay) {
    await page.getByRole('checkbox', { name: 'Live', exact: true }).check();
    await field(page, 'Relay').fill(relay);
  }
  await field(page, 'Name').fill(name);
  await field(page, 'Name').press('Enter');
  await board(page).waitFor();
}

/** Opens a link as a chat program would: in a page that loads afresh. */
export async function openLink(page, link) {
  await page.goto('about:blank');
  await page.goto(link);
  await ready(page);
}

/** Opens a link on a device that has not seen its game. */
export async function join(page, link, name) {
  await openLink(page, link);
  await field(page, 'Name').fill(name);
  await field(page, 'Name').press('Enter');
  await board(page).waitFor();
}

/** Drops a token with the mouse, once it is this player's turn. */
export async function move(page, digit) {
  await expect(page).toHaveTitle(/^Your turn/);
  await settled(page);
  const count = await tokens(page).count();
  await column(page, digit).click();
  await expect(tokens(page)).toHaveCount(count + 1);
}
