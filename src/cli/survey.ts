import { once } from 'node:events';
import { setImmediate as breathe } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { parseDeal } from '../formats/numbers.js';
import type { ListedGame } from '../games/list.js';
import { type Options, UsageError } from './arguments.js';
import { print } from './output.js';
import { counted, EXIT, type Report } from './report.js';
import { type Finding, type Job, openSurveyor, type Surveyor } from './surveyor.js';

const CLEAR_LINE = '\r\x1b[K';

/** Hands out blocks to whichever surveyor is free, and passes on their findings in the order of the deals. */
async function share(
  from: number,
  to: number,
  blockSize: number,
  surveyors: readonly Surveyor[],
  pass: (findings: readonly Finding[], last: number) => void,
): Promise<void> {
  const waiting = new Map<number, Finding[]>();
  const endOf = (start: number): number => Math.min(start + blockSize - 1, to);
  let next = from;
  let due = from;
  const work = async (surveyor: Surveyor): Promise<void> => {
    while (next <= to) {
      const start = next;
      next += blockSize;
      waiting.set(start, await surveyor({ from: start, to: endOf(start) }));
      for (let findings; (findings = waiting.get(due)); due += blockSize) {
        waiting.delete(due);
        pass(findings, endOf(due));
      }
      await breathe();
    }
  };
  await Promise.all(surveyors.map(work));
}

const surveyorOn =
  (thread: Worker): Surveyor =>
  async (block) => {
    thread.postMessage(block);
    const [findings] = (await once(thread, 'message')) as [Finding[]];
    return findings;
  };

export async function survey(
  { engine, blockSize }: ListedGame,
  operands: readonly string[],
  options: Options,
): Promise<Report> {
  const [from, to] = operands.map((operand) => parseDeal(engine, operand));
  const { variant = engine.variants[0], memoryLimit, verify } = options;
  const job: Job = { game: engine.name, variant, memoryLimit, verify };
  if (from > to) throw new UsageError(`The range runs backwards: ${from} is after ${to}.`);
  const deals = to - from + 1;
  const jobs = Math.min(options.jobs, Math.ceil(deals / blockSize));
  const startThread = (): Worker => new Worker(new URL('survey-thread.js', import.meta.url), { workerData: job });
  const threads = jobs > 1 ? Array.from({ length: jobs }, startThread) : [];
  const progress = (text: string): unknown => process.stderr.isTTY && process.stderr.write(CLEAR_LINE + text);
  const found = { impossible: [] as number[], unknown: [] as number[] };
  try {
    await share(
      from,
      to,
      blockSize,
      jobs > 1 ? threads.map(surveyorOn) : [await openSurveyor(job)],
      (findings, last) => {
        progress('');
        for (const [deal, status] of findings) found[status].push(deal);
        if (findings.length && !options.json) print(findings.map((finding) => finding.join(' ')).join('\n'));
        progress(`${last - from + 1} of ${counted(deals, 'deal')}`);
      },
    );
  } finally {
    progress('');
    await Promise.all(threads.map((thread) => thread.terminate()));
  }
  const { impossible, unknown } = found;
  const solved = deals - impossible.length - unknown.length;
  return {
    exit: unknown.length ? EXIT.unknown : EXIT.done,
    text: `${counted(deals, 'deal')}: ${solved} solved, ${impossible.length} impossible, ${unknown.length} unknown`,
    json: { from, to, [engine.variantName]: variant, solved, impossible, unknown },
  };
}
