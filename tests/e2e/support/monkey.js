// Random input for a page. A seed fixes the deals and the dice, but not where in an animation a step falls.

import { validSwaps } from './match-3.js';
import { cell, cellNames } from './page.js';
import { followLink, reload, setHidden } from './shell.js';
import { ready } from './test.js';

/** Mulberry32, which is in the public domain. It also travels to the page as text, so it stands alone. */
function dice(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), 1 | seed);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

function seedPage(makeDice, seed) {
  sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
  const roll = makeDice(seed + 7919 * sessionStorage.loads);
  crypto.getRandomValues = (bytes) => bytes.forEach((_, index) => (bytes[index] = roll() * 256));
}

/** Each page has a monkey of its own. */
function keepOnPage() {
  addEventListener('click', (event) => event.target.closest('a[href*=".html"]') && event.preventDefault());
}

/** Live play would aim at the public relay, which no test may contact. The box is found in any language. */
function keepOffRelay() {
  const isLiveBox = (target) => target.closest('form:has(#explanation) label:has([type=checkbox])');
  addEventListener('click', (event) => isLiveBox(event.target) && event.preventDefault(), true);
}

const KEYS = [
  ...['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Enter', 'Enter', 'Space', 'Escape', 'Escape', 'Tab'],
  ...['Shift+Tab', 'Control+z', 'Control+Shift+z', 'Home', 'End', 'Backspace', ...'wasdhhpg147'],
];
const CONTROLS = 'button, input:not([type="file"]), summary, a[href^="#"]';

export class Monkey {
  #roll;
  #page;
  #game;

  static async create(page, game, seed) {
    const monkey = new Monkey();
    [monkey.#roll, monkey.#page, monkey.#game] = [dice(seed), page, game];
    await page.addInitScript(`if (location.href !== 'about:blank') (${seedPage})(${dice}, ${seed})`);
    await page.addInitScript(keepOnPage);
    await page.addInitScript(keepOffRelay);
    return monkey;
  }

  /** Does one thing, and returns its name. */
  async act() {
    const weights = { play: 36, control: 16, key: 20, click: 8, doubleClick: 3, drag: 8, wait: 3 };
    const rare = { resize: 2, hide: 1, link: 1, reload: 2, back: 1, enter: this.#game.way ? 4 : 0 };
    const name = this.#pick(Object.entries({ ...weights, ...rare }).flatMap(([each, n]) => Array(n).fill(each)));
    await this[name]();
    return name;
  }

  #below = (limit) => Math.floor(this.#roll() * limit);
  #pick = (choices) => choices[this.#below(choices.length)];

  #anywhere() {
    const { width, height } = this.#page.viewportSize();
    return [this.#below(width), this.#below(height)];
  }

  /** The middle of one of the matching elements that can be pressed, or any place if there is none. */
  async #aimAt(targets) {
    const places = await targets.evaluateAll((elements) =>
      elements.flatMap((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const place = [x + width / 2, y + height / 2];
        return width > 0 && element.contains(document.elementFromPoint(...place)) ? [place] : [];
      }),
    );
    return this.#pick(places) ?? this.#anywhere();
  }

  /** Blind input seldom gets past a form or finds a match, so some of it has a purpose. */
  async play() {
    const page = this.#page;
    if (await page.locator('html:not([lang="en"])').count()) {
      await page.evaluate(() => localStorage.removeItem('parlour.shared.settings'));
      return this.reload();
    }
    if (await page.locator('dialog[open]').count()) return page.keyboard.press('Escape');
    if (await page.getByLabel('Birthday').count()) {
      await page.getByLabel('Name', { exact: true }).fill(this.#pick(['Ada', 'ada', '<i>', 'שרה', '🎲'.repeat(40)]));
      await page.getByLabel('Birthday').fill(`${1 + this.#below(12)}/${1 + this.#below(31)}/1990`);
      return page.keyboard.press('Enter');
    }
    if (await page.getByRole('button', { name: 'Start the game' }).count()) {
      await page.getByLabel('Name', { exact: true }).fill(this.#pick(['Ada', '<i>', 'שרה']));
      return page.keyboard.press('Enter');
    }
    if (!(await page.locator('[role="grid"]').isVisible())) return this.#press(page.locator(`main :is(${CONTROLS})`));
    if (this.#game.slug === 'connect-four') return page.keyboard.press(`${1 + this.#below(7)}`);
    if (this.#game.slug === 'match-3') {
      for (const place of this.#pick(await validSwaps(page)) ?? []) await this.#press(cell(page, place));
      return;
    }
    if (!(await cellNames(page)).some((name) => name.includes('can jump'))) return this.control();
    for (const state of ['can jump', 'can land']) await this.#press(page.locator(`[aria-label*="${state}"]`));
  }

  async #press(targets) {
    await this.#page.mouse.click(...(await this.#aimAt(targets)));
  }

  control = () => this.#press(this.#page.locator(CONTROLS));
  key = () => this.#page.keyboard.press(this.#pick(KEYS));
  click = () => this.#page.mouse.click(...this.#anywhere(), { button: this.#pick(['left', 'left', 'right']) });
  wait = () => this.#page.waitForTimeout(this.#below(300));
  resize = () => this.#page.setViewportSize({ width: 320 + this.#below(1200), height: 320 + this.#below(700) });
  reload = () => reload(this.#page);

  async doubleClick() {
    await this.#page.mouse.dblclick(...(await this.#aimAt(this.#page.locator(`${CONTROLS}, [role="gridcell"]`))));
  }

  /** From a cell to a cell or to anywhere, at times with a key on the way. */
  async drag() {
    const { mouse } = this.#page;
    const cells = this.#page.locator('[role="gridcell"]');
    await mouse.move(...(await this.#aimAt(cells)));
    await mouse.down();
    await mouse.move(...(this.#below(3) ? await this.#aimAt(cells) : this.#anywhere()), { steps: 2 });
    if (!this.#below(3)) await this.key();
    await mouse.up();
  }

  async hide() {
    await setHidden(this.#page, true);
    await setHidden(this.#page, false);
  }

  /** The browser's Back, and a return to the page if that has left it. */
  async back() {
    const address = this.#page.url();
    await this.#page.goBack();
    // The page may go further back by itself.
    await this.#page.waitForTimeout(300);
    if (!this.#page.url().includes('.html')) await this.#page.goto(address);
    await ready(this.#page);
  }

  /** Goes to the mode under test, which random presses soon leave. */
  async enter() {
    const page = this.#page;
    const [link, ...labels] = this.#game.way;
    await followLink(page, link);
    for (const label of labels) {
      const button = page.getByRole('button', { name: label }).first();
      // As a screen reader presses. A button may be missing, as when another game has been resumed.
      await button.dispatchEvent('click', {}, { timeout: 500 }).catch(() => {});
    }
  }

  link() {
    return followLink(this.#page, this.#pick([this.#game.link, `${this.#game.link}x`, 'daily=2026-01-05', '']));
  }
}
