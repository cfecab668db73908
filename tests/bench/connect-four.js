// Connect Four's engine in the page's own worker.

import { execFileSync } from 'node:child_process';

import { percentile, picker } from './tools.js';
import { ask, mebibytes, openSolver } from './worker.js';

/** Twelve tokens, so beyond the book, and slow to solve. */
const HARD_OPENINGS = ['771572521726', '577647751231', '117172761627', '233763766617', '276473172112', '732123177771'];

export async function* connectFour(browser) {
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
  for (let run = 0; run < 3; run++) {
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
