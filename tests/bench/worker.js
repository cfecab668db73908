// Asking a page's own worker directly, so that no animation's pause is counted.

import { newTab, visit } from './tools.js';

function probe() {
  const keepMemory = `const { Instance } = WebAssembly;
    WebAssembly.Instance = function (...parts) { return (self.instance = new Instance(...parts)); };
    WebAssembly.Instance.prototype = Instance.prototype;`;
  self.Blob = class extends Blob {
    constructor(parts, options) {
      super(options?.type === 'text/javascript' ? [keepMemory, ...parts] : parts, options);
    }
  };
  self.Worker = class extends Worker {
    constructor(url) {
      super(url);
      self.solver = this;
      this.addEventListener('message', () => (self.hasAnswered = true));
    }
  };
  // Request numbers that the page never reaches, so that it ignores the answers.
  let lastNumber = 1e6;
  self.ask = (question, waitsForLast) =>
    new Promise((resolve) => {
      const [number, since] = [++lastNumber, performance.now()];
      let firstMs;
      self.solver.onmessage = ({ data }) => {
        const report = JSON.parse(data).Answer;
        if (report?.number !== number) return;
        const ms = performance.now() - since;
        firstMs ??= ms;
        if (report.is_final || !waitsForLast) resolve({ firstMs, ms, answer: report.answer });
      };
      self.solver.postMessage(JSON.stringify({ number, question }));
    });
}

export async function openSolver(browser, name, idleMs) {
  const page = await visit(await newTab(browser, probe), name);
  await page.waitForFunction(() => self.hasAnswered, null, { polling: 100 });
  await page.waitForTimeout(idleMs);
  return page;
}

/** The answer, with the times until the first and until this one. */
export const ask = (page, question, waitsForLast = true) => page.evaluate((parts) => self.ask(...parts), [question, waitsForLast]);

/** The answers to many questions, asked one after another without leaving the page. */
export function askAll(page, questions) {
  return page.evaluate(async (all) => {
    const answers = [];
    for (const question of all) answers.push(await self.ask(question, true));
    return answers;
  }, questions);
}

export const mebibytes = (page) => page.workers()[0].evaluate(() => self.instance.exports.memory.buffer.byteLength / 2 ** 20);
