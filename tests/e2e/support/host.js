// A static host on loopback, with the habits and the bad days of real ones.

import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import path from 'node:path';

const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
  '.webmanifest': 'application/manifest+json',
};

export class Host {
  /** 'up'; 'down' to drop every connection; or 'silent' to take requests and never answer. */
  state = 'up';
  /** Whether `x.html` redirects to `x`, and `index.html` to its folder. */
  dropsExtensions = false;
  /** The path of each file that has been served. */
  served = [];

  #folders = new Map();
  #server = createServer((request, response) => this.#answer(request, response));

  static async start() {
    const host = new Host();
    await once(host.#server.listen(0, '127.0.0.1'), 'listening');
    return host;
  }

  /** Serves `folder` under `prefix`, which starts and ends with a slash, and returns its address. */
  mount(prefix, folder) {
    this.#folders.set(prefix, folder);
    return `http://127.0.0.1:${this.#server.address().port}${prefix}`;
  }

  async stop() {
    this.#server.close().closeAllConnections();
    await once(this.#server, 'close');
  }

  async #answer(request, response) {
    if (this.state === 'silent') return;
    if (this.state === 'down') return void request.socket.destroy();
    // Parsing removes any "..", so the path cannot leave its folder.
    const { pathname, search } = new URL(request.url, 'http://127.0.0.1');
    if (this.dropsExtensions && pathname.endsWith('.html')) {
      return void response.writeHead(308, { location: pathname.replace(/(index)?\.html$/, '') + search }).end();
    }
    const file = this.#locate(pathname);
    const contents = file && (await readFile(file).catch(() => undefined));
    if (!contents) return void response.writeHead(404).end();
    this.served.push(pathname);
    const type = TYPES[path.extname(file)] ?? 'application/octet-stream';
    // Browsers may keep each file for ten minutes, as on GitHub Pages.
    response.writeHead(200, { 'content-type': type, 'cache-control': 'max-age=600' }).end(contents);
  }

  #locate(pathname) {
    const prefix = [...this.#folders.keys()].sort().findLast((mounted) => pathname.startsWith(mounted));
    if (!prefix) return undefined;
    const name = pathname.slice(prefix.length) || 'index.html';
    const bare = this.dropsExtensions && !path.extname(name);
    return path.join(this.#folders.get(prefix), bare ? `${name}.html` : name);
  }
}
