// What fails any journey: a console error, an uncaught error, or a request that leaves the folder.

export class Problems {
  #seen = [];
  #folders = [];
  #allowed = [];
  #expected = [];

  /** Lets requests go to the folder with this address. */
  allowFolder(address) {
    this.#folders.push(address);
  }

  /** Lets problems that match the regular expression pass. */
  allow(pattern) {
    this.#allowed.push(pattern);
  }

  /** As `allow`, and fails the test if there is none. */
  expect(pattern) {
    this.allow(pattern);
    this.#expected.push(pattern);
  }

  /** Watches every page of a Playwright context. */
  watchContext(context) {
    this.#watch(context);
    context.on('weberror', (event) => this.#seen.push(`page error: ${event.error().message}`));
  }

  /** Watches a Puppeteer page. */
  watchPage(page) {
    this.#watch(page);
    page.on('pageerror', (error) => this.#seen.push(`page error: ${error.message}`));
  }

  /** One line for each thing that is wrong. */
  list() {
    const unexpected = this.#seen.filter((line) => !this.#allowed.some((pattern) => pattern.test(line)));
    const absent = this.#expected.filter((pattern) => !this.#seen.some((line) => pattern.test(line)));
    return [...unexpected, ...absent.map((pattern) => `expected, but never seen: ${pattern}`)];
  }

  #watch(source) {
    source.on('console', (message) => {
      if (message.type() !== 'error') return;
      this.#seen.push(`console error: ${message.text()} (${message.location().url})`);
    });
    source.on('request', (request) => {
      const url = request.url();
      const inside = /^(about|blob|data):/.test(url) || this.#folders.some((folder) => url.startsWith(folder));
      if (!inside) this.#seen.push(`request outside the folder: ${url}`);
    });
  }
}
