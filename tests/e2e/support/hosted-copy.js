// A copy of the site on a host, to which a test can upload later releases.

import { createHash } from 'node:crypto';
import { cp, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';

import { siteFolder } from './settings.js';

const RELEASE_LINE = /(?<=^const RELEASE = ).*(?=;)/m;
/** How long the worker lets a page wait for a new release. */
const DEADLINES = /(?<=^const (ASK|DOWNLOAD)_MS = )\d+/gm;

const digest = (text) => createHash('sha256').update(text.replaceAll('\r', '')).digest('hex').slice(0, 16);

export class HostedCopy {
  /** The address of its folder. */
  url;
  /** Each file's digest by its path, as sw.js lists them. */
  files;

  #folder;
  #worker;

  static async create(host, prefix, folder) {
    const copy = new HostedCopy();
    copy.url = host.mount(prefix, folder);
    copy.#folder = folder;
    copy.#worker = await readFile(path.join(siteFolder, 'sw.js'), 'utf8');
    copy.files = JSON.parse(RELEASE_LINE.exec(copy.#worker)[0]).files;
    for (const name of ['sw.js', ...Object.keys(copy.files)]) {
      await cp(path.join(siteFolder, name), path.join(folder, name));
    }
    return copy;
  }

  get tables() {
    return Object.keys(this.files).filter((name) => name.startsWith('assets/'));
  }

  /**
   * Uploads a release in which the pages, the bundle and the tables each tell `edition`: see `editionsOf`.
   * Files in `withheld` are listed but keep their old contents, as in the middle of an upload, and those in `emptied` have none.
   * Unless it `keepsDeadlines`, the worker waits for a release however busy the machine is.
   */
  async publish(edition, { withheld = [], emptied = [], keepsDeadlines = false } = {}) {
    for (const name of Object.keys(this.files)) {
      const isScript = name.startsWith('www/bundle/') || this.tables.includes(name);
      if (!isScript && !name.endsWith('.html')) continue;
      const original = await readFile(path.join(siteFolder, name), 'utf8');
      const marked = isScript
        ? `${original}\n(self.editions ??= {})['${name}'] = '${edition}';\n`
        : original.replace('<html', `<html data-edition="${edition}"`);
      this.files[name] = digest(marked);
      if (!withheld.includes(name)) await writeFile(path.join(this.#folder, name), emptied.includes(name) ? '' : marked);
    }
    const release = JSON.stringify({ build: digest(JSON.stringify(this.files)), files: this.files });
    const worker = keepsDeadlines ? this.#worker : this.#worker.replace(DEADLINES, '600_000');
    await writeFile(path.join(this.#folder, 'sw.js'), worker.replace(RELEASE_LINE, release));
  }
}

/** The different editions among the page, its bundle, and the `tables`, which it loads now. */
export function editionsOf(page, tables = []) {
  return page.evaluate(async (names) => {
    for (const src of names) {
      await new Promise((onload, reject) => {
        const onerror = () => reject(new Error(`${src} did not load`));
        document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror }));
      });
    }
    const { page: name, edition } = document.documentElement.dataset;
    const scripts = [`www/bundle/${name}.js`, ...names].map((script) => self.editions[script]);
    return [...new Set([edition, ...scripts].map(String))];
  }, tables);
}
