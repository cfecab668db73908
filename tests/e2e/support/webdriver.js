// Selenium's WebDriver client under Puppeteer's method names, so that one journey can drive either.

import { setTimeout as sleep } from 'node:timers/promises';

import { Capabilities, Key, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';

const PATIENCE_MS = 60_000;
const KEYS = { Tab: Key.TAB, Enter: Key.ENTER, Escape: Key.ESCAPE, ArrowLeft: Key.LEFT, ArrowRight: Key.RIGHT };

/** Calls `attempt` until it gives something true. */
export async function retry(what, attempt) {
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await sleep(50)) {
    if (await attempt()) return;
  }
  throw new Error(`timed out waiting for ${what}`);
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
  #driver;
  #address = 'about:blank';
  #errors = [];

  keyboard = {
    press: (key) => this.keyboard.type(KEYS[key] ?? key),
    type: (text) => this.#driver.actions({ async: true }).sendKeys(text).perform(),
  };

  mouse = {
    move: (x, y) => this.#driver.actions({ async: true }).move({ x: Math.round(x), y: Math.round(y), duration: 0 }).perform(),
    down: () => this.#driver.actions({ async: true }).press().perform(),
    up: () => this.#driver.actions({ async: true }).release().perform(),
  };

  /** Starts a browser through the driver at this address. */
  static async open(address) {
    const tab = new WebDriverTab();
    tab.#driver = WebDriver.createSession(new Executor(new HttpClient(address)), new Capabilities());
    await tab.#driver.getSession();
    return tab;
  }

  close() {
    return this.#driver.quit();
  }

  url() {
    return this.#address;
  }

  async goto(url) {
    await this.#collectErrors();
    await this.#driver.get(url);
    this.#address = url;
    await this.evaluate(keepErrors);
  }

  async reload() {
    await this.#collectErrors();
    await this.#driver.navigate().refresh();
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
    await this.#driver.manage().window().setRect({ width: width + frame.width, height: height + frame.height });
    await this.waitForFunction((wanted) => innerHeight === wanted, {}, height);
  }

  evaluate(inPage, ...args) {
    return this.#driver.executeScript(`return (${inPage})(...arguments);`, ...args);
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
}
