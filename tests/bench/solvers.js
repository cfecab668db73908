// The solvers in a page's own worker, asked directly so that no animation's pause is counted.

import { execFileSync } from 'node:child_process';

import { PERFECT } from '../e2e/support/hi-q.js';
import { newTab, percentile, picker, visit } from './tools.js';

/** The slowest positions that `cargo xtask bench hi-q` has found. */
const HARDEST_STANDARD = [
  'moves=f4-d4,e6-e4,c5-e5,e4-e6,g5-e5,c3-c5,c6-c4,d7-d5,e6-e4,e3-c3,g3-e3,a5-c5,a3-a5',
  'moves=d6-d4,b5-d5,b3-b5,c7-c5,c4-c6,d3-b3,e7-c7,c7-c5,f3-d3,e1-e3,d3-f3,a3-c3,c2-c4',
  'moves=f4-d4,c4-e4,d2-d4,e4-c4,e2-e4,b3-d3,g3-e3,c5-c3,b5-b3,c2-c4,c7-c5,a3-c3,d5-b5,f5-d5',
];
const HARDEST_OTHERS = ['moves=c3-c1,c5-a5,e2-c2,b3-b5,a5-c5&start=diamond', 'moves=e5-g5,f3-f5,c5-c7,e6-c6&start=diamond'];
/** Twelve tokens, so beyond the book, and slow to solve. */
const HARD_OPENINGS = ['771572521726', '577647751231', '117172761627', '233763766617', '276473172112', '732123177771'];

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
      this.addEventListener('message', () => (self.firstAnswerAt ??= performance.now()));
    }
  };
  // Request numbers that the page never reaches, so that it ignores the answers.
  let lastNumber = 1e6;
  self.ask = (question) =>
    new Promise((resolve) => {
      const [asked, since] = [++lastNumber, performance.now()];
      self.solver.onmessage = ({ data }) => {
        const { number, answer, is_final: isFinal } = JSON.parse(data).Answer ?? {};
        if (number === asked && isFinal) resolve({ answer, ms: performance.now() - since });
      };
      self.solver.postMessage(JSON.stringify({ number: asked, question }));
    });
}

const ask = (page, question) => page.evaluate((each) => self.ask(each), question);
const mebibytes = (page) => page.workers()[0].evaluate(() => self.instance.exports.memory.buffer.byteLength / 2 ** 20);

async function openSolver(browser, name, idleMs) {
  const page = await visit(await newTab(browser, probe), name);
  await page.waitForFunction(() => self.firstAnswerAt, null, { polling: 100 });
  await page.waitForTimeout(idleMs);
  return page;
}

async function* connectFour(browser) {
  // Perfect against a player who picks among the three best columns. Each job has a worker of its own,
  // so that neither finds its answers left in the table by the other.
  const [analyst, opponent] = [await openSolver(browser, 'connect-four#moves=', 200), await openSolver(browser, 'connect-four#moves=', 200)];
  const [pick, analyses, replies] = [picker(2026), [], []];
  for (let game = 0; game < 40; game++) {
    for (let moves = '', isOver = false; !isOver; ) {
      const { answer, ms } = await ask(analyst, { Analyse: `moves=${moves}` });
      analyses.push(ms);
      const worths = answer.Results.worths;
      let column = pick([...worths.keys()].filter((each) => worths[each] !== null).sort((a, b) => worths[b] - worths[a]).slice(0, 3));
      if (moves.length % 2 === game % 2) {
        const reply = await ask(opponent, { Reply: { link: `moves=${moves}`, level_index: 4, seed: game } });
        replies.push(reply.ms);
        column = reply.answer.Reply;
      }
      moves += column + 1;
      isOver = worths[column] === 99 || moves.length === 42;
    }
  }
  const note = (times) => `${times.length} positions, worst ${Math.max(...times).toFixed(0)} ms`;
  yield { what: 'connect-four: perfect reply, median', value: percentile(replies, 0.5), unit: 'ms', target: 50 };
  yield { what: 'connect-four: perfect reply, 95th percentile', value: percentile(replies, 0.95), unit: 'ms', target: 500, note: note(replies) };
  yield { what: 'connect-four: all seven scores, 95th percentile', value: percentile(analyses, 0.95), unit: 'ms', target: 100, note: note(analyses) };
  yield { what: 'connect-four: worker memory', value: await mebibytes(analyst), unit: 'MiB', target: 40 };
  await Promise.all([analyst.close(), opponent.close()]);

  const [inBrowser, native] = [[], []];
  for (let run = 0; run < 5; run++) {
    const page = await openSolver(browser, 'connect-four#moves=', 200);
    let total = 0;
    for (const moves of HARD_OPENINGS) total += (await ask(page, { Analyse: `moves=${moves}` })).ms;
    inBrowser.push(total);
    await page.close();
    native.push(Number(execFileSync(process.env.PARLOUR_NATIVE_TIMER, HARD_OPENINGS)));
  }
  const [wasmMs, nativeMs] = [inBrowser, native].map((times) => percentile(times, 0.5));
  yield { what: 'connect-four: browser against native', value: wasmMs / nativeMs, unit: '×', target: 1.3, note: `${wasmMs.toFixed(0)} and ${nativeMs.toFixed(0)} ms` };
}

/** Every position of a seeded random game from the standard start, as links. */
function randomGame(pick) {
  const holes = [...'abcdefg'].flatMap((column) => [...'1234567'].map((row) => column + row)).filter((hole) => /[c-e3-5]/.test(hole));
  const step = (hole, [across, down], far) => String.fromCharCode(hole.charCodeAt(0) + across * far, hole.charCodeAt(1) + down * far);
  const lines = holes.flatMap((hole) => [[0, 1], [1, 0], [0, -1], [-1, 0]].map((way) => [0, 1, 2].map((far) => step(hole, way, far))));
  const [pegs, jumps] = [new Set(holes.filter((hole) => hole !== 'd4')), []];
  for (;;) {
    const open = lines.filter(([from, over, to]) => pegs.has(from) && pegs.has(over) && holes.includes(to) && !pegs.has(to));
    if (open.length === 0) return jumps.map((_, last) => `moves=${jumps.slice(0, last + 1)}`);
    const [from, over, to] = pick(open);
    pegs.add(to).delete(from);
    pegs.delete(over);
    jumps.push(`${from}-${to}`);
  }
}

async function* hiQ(browser) {
  const firstAnswers = [];
  for (let load = 0; load < 11; load++) {
    const page = await openSolver(browser, 'hi-q', 0);
    firstAnswers.push(await page.evaluate('firstAnswerAt'));
    await page.close();
  }
  yield { what: 'hi-q: navigation to first answer, median', value: percentile(firstAnswers, 0.5), unit: 'ms', target: 200 };

  // A game this far along has the worker decode the rest of its table.
  const page = await openSolver(browser, `hi-q#moves=${PERFECT.slice(0, 7)}`, 4000);
  const timesOf = async (links) => {
    const times = [];
    for (const link of links) times.push((await ask(page, { Advise: link })).ms);
    return times;
  };
  const [hardest, others, pick] = [await timesOf(HARDEST_STANDARD), await timesOf(HARDEST_OTHERS), picker(2026)];
  const times = await timesOf(Array.from({ length: 100 }, () => randomGame(pick)).flat());
  yield { what: 'hi-q: answer, 99th percentile', value: percentile(times, 0.99), unit: 'ms', target: 16, note: `${times.length} positions` };
  yield { what: 'hi-q: answer, worst found', value: Math.max(...hardest, ...times), unit: 'ms', target: 100 };
  yield { what: 'hi-q: answer from a classic start, worst found', value: Math.max(...others), unit: 'ms', target: 1000 };
  yield { what: 'hi-q: worker memory', value: await mebibytes(page), unit: 'MiB', target: 80 };
  await page.close();
}

export async function* solvers(browser) {
  yield* connectFour(browser);
  yield* hiQ(browser);
}
