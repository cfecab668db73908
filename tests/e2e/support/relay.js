// The real ntfy server on loopback, as the relay of live play.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { devNull, tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

import { ntfyPath } from './settings.js';

export const HAS_RELAY = process.platform === 'linux';

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export class Relay {
  #port;
  #server;
  #cacheFolder;

  static async start(...options) {
    const relay = new Relay();
    relay.#port = await freePort();
    await relay.restart(...options);
    return relay;
  }

  get address() {
    return `http://127.0.0.1:${this.#port}`;
  }

  /** Starts it afresh at the same address, with no messages. `options` are those of `ntfy serve`. */
  async restart(...options) {
    await this.stop();
    this.#cacheFolder = await mkdtemp(path.join(tmpdir(), 'parlour-relay-'));
    // The public relay writes its cache in batches like these.
    const cache = ['--cache-file', path.join(this.#cacheFolder, 'cache.db'), '--cache-batch-timeout', '1500ms'];
    // With no configuration and no environment, it cannot be told to pass messages on to another server.
    const words = ['serve', '--config', devNull, '--listen-http', `127.0.0.1:${this.#port}`, ...cache, ...options];
    const server = spawn(ntfyPath(), words, { env: {}, stdio: ['ignore', 'ignore', 'pipe'] });
    this.#server = server;
    let log = '';
    server.stderr.on('data', (text) => (log += text));
    await once(server, 'spawn');
    while (!(await fetch(`${this.address}/v1/health`).then(({ ok }) => ok, () => false))) {
      if (server.exitCode !== null) throw new Error(`ntfy did not start: ${log}`);
      await sleep(20);
    }
  }

  async stop() {
    if (this.#server?.kill('SIGKILL')) await once(this.#server, 'close');
    if (this.#cacheFolder) await rm(this.#cacheFolder, { recursive: true, force: true });
    this.#server = undefined;
  }

  /** The texts in its cache for the game of this link. The latest may not be there yet. */
  async messages(link) {
    const lines = await (await fetch(`${this.#topic(link)}/json?poll=1`)).text();
    return lines.split('\n').filter(Boolean).map((line) => JSON.parse(line).message);
  }

  /** Publishes as someone who knows the topic, but not the key. */
  async publish(link, body) {
    await fetch(this.#topic(link), { method: 'POST', body });
  }

  #topic(link) {
    return `${this.address}/parlour-${/game=(\w+)/.exec(link)[1]}`;
  }
}
