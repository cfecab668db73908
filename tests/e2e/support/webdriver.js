// A small WebDriver client. Its methods are named as Puppeteer's are, so that one journey can drive either.

import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 60_000;
const KEYS = { Tab: '\uE004', Enter: '\uE007', Escape: '\uE00C', ArrowLeft: '\uE012', ArrowRight: '\uE014' };

/** Calls `attempt` until it gives something true. */
export async function retry(what, attempt) {
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await sleep(50)) {
    if (await attempt()) return;
  }
  throw new Error(`timed out waiting for ${what}`);
}

async function send(method, address, parameters) {
  const request = { method, body: parameters && JSON.stringify(parameters), signal: AbortSignal.timeout(PATIENCE_MS) };
  const response = await fetch(address, request).catch((cause) => {
    throw new Error(`WebDriver did not answer ${method} ${address}`, { cause });
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebDriver: ${value.error}: ${value.message}`);
  return value;
}

/** Runs in the page. WebDriver has no events, so the page has to keep its own errors. */
function keepErrors() {
  if (self.keptErrors) return;
  const errors = (self.keptErrors = []);
  addEventListener('error', ({ message }) => errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
  addEventListener('securitypolicyviolation', ({ blockedURI }) => errors.push(`blocked: ${blockedURI}`));
  console.error = (...parts) => errors.push(parts.join(' '));
}

/** The one tab of a WebDriver session. */
export class WebDriverTab {
  #session;
  #address = 'about:blank';
  #errors = [];

  keyboard = {
    press: (key) => this.keyboard.type(KEYS[key] ?? key),
    type: (text) => {
      const actions = [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })));
      return this.#post('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
  };

  mouse = {
    move: (x, y) => this.#point({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) }),
    down: () => this.#point({ type: 'pointerDown', button: 0 }),
    up: () => this.#point({ type: 'pointerUp', button: 0 }),
  };

  /** Starts a browser through the driver at this address. */
  static async open(driver) {
    const { sessionId } = await send('POST', `${driver}/session`, { capabilities: {} });
    const tab = new WebDriverTab();
    tab.#session = `${driver}/session/${sessionId}`;
    return tab;
  }

  close() {
    return send('DELETE', this.#session);
  }

  url() {
    return this.#address;
  }

  async goto(url) {
    await this.#collectErrors();
    await this.#post('url', { url });
    this.#address = url;
    await this.evaluate(keepErrors);
  }

  async reload() {
    await this.#collectErrors();
    await this.#post('refresh', {});
    await this.evaluate(keepErrors);
  }

  /** The errors that pages have had, once loaded, since the last call. */
  async takeErrors() {
    await this.#collectErrors();
    return this.#errors.splice(0);
  }

  /** Sizes the window so that the page has this much room, as far as the browser allows. */
  async setViewport({ width, height }) {
    const frame = await this.evaluate(() => ({ width: outerWidth - innerWidth, height: outerHeight - innerHeight }));
    await this.#post('window/rect', { width: width + frame.width, height: height + frame.height });
    await this.waitForFunction((wanted) => innerHeight === wanted, {}, height);
  }

  evaluate(inPage, ...args) {
    return this.#post('execute/sync', { script: `return (${inPage})(...arguments);`, args });
  }

  $eval(selector, inPage) {
    return this.evaluate(`(selector) => (${inPage})(document.querySelector(selector))`, selector);
  }

  $$eval(selector, inPage) {
    return this.evaluate(`(selector) => (${inPage})([...document.querySelectorAll(selector)])`, selector);
  }

  waitForFunction(inPage, _options, ...args) {
    return retry(`${inPage} with ${JSON.stringify(args)}`, () => this.evaluate(inPage, ...args));
  }

  waitForSelector(selector) {
    return this.waitForFunction((wanted) => document.querySelector(wanted) !== null, {}, selector);
  }

  async #collectErrors() {
    this.#errors.push(...(await this.evaluate(() => self.keptErrors?.splice(0) ?? [])));
  }

  #point(action) {
    return this.#post('actions', { actions: [{ type: 'pointer', id: 'mouse', actions: [action] }] });
  }

  #post(command, parameters) {
    return send('POST', `${this.#session}/${command}`, parameters);
  }
}
