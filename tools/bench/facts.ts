/* The published facts about the deals, found again by the command line, and how the difficulty measure splits them. */
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { difficultyOf } from '../../src/games/freecell/coach/difficulty.js';
import { heading, megabytes, range, row } from './figures.js';

const SURVEYS = [
  [1_000_000, 4],
  [32_000, 0],
  [32_000, 2],
];
const HARD_FOR_PEOPLE = [169, 178, 258, 454, 617, 718, 1941, 10692];
const MOST_LISTED = 10;
const RETRY_MEGABYTES = 1000;
const SAMPLE_MS = 1000;

interface Survey {
  readonly solved: number;
  readonly impossible: number[];
  readonly unknown: number[];
}

/** Only Linux tells. */
function residentBytes(pid?: number): number | undefined {
  try {
    return Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) * 1024;
  } catch {
    return undefined;
  }
}

/** Runs the command line, and samples its memory as it goes. */
async function survey(from: number, to: number, ...flags: string[]): Promise<Survey & { samples: number[] }> {
  const args = ['dist/lib/cli.js', 'survey', String(from), String(to), '--jobs=1', '--json', ...flags];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const samples: number[] = [];
  const timer = setInterval(() => samples.push(residentBytes(child.pid) ?? NaN), SAMPLE_MS);
  const found = JSON.parse(await text(child.stdout)) as Survey;
  clearInterval(timer);
  return { ...found, samples };
}

const listed = (deals: readonly number[], verdict: string): string =>
  `${deals.length} ${verdict}${deals.length && deals.length <= MOST_LISTED ? ` (${deals.join(', ')})` : ''}`;

const totals = ({ solved, impossible, unknown }: Survey): string =>
  `${solved} solved, ${listed(impossible, 'impossible')}, ${listed(unknown, 'unknown')}`;

/** Surveys a range with the default memory, then whatever is left unknown with far more. */
async function settle(to: number, cells: number): Promise<void> {
  const { samples, ...first } = await survey(1, to, `--cells=${cells}`);
  row(`deals 1–${to}, ${cells} cells`, totals(first));
  const quarters = [0.25, 0.5, 0.75, 0.95].map((share) => samples[Math.floor(share * samples.length)]);
  if (samples.length > MOST_LISTED && quarters.every(Boolean))
    row('  process memory, by quarters', quarters.map(megabytes).join(', '));
  if (!first.unknown.length) return;
  const all: Survey[] = [{ ...first, unknown: [] }];
  for (const deal of first.unknown)
    all.push(await survey(deal, deal, `--cells=${cells}`, `--memory=${RETRY_MEGABYTES}`));
  const solved = all.reduce((sum, each) => sum + each.solved, 0);
  const [impossible, unknown] = [all.flatMap((each) => each.impossible), all.flatMap((each) => each.unknown)];
  row(`  with --memory ${RETRY_MEGABYTES} for those`, totals({ solved, impossible, unknown }));
}

export async function facts(): Promise<void> {
  heading('Surveys');
  for (const [to, cells] of SURVEYS) await settle(to, cells);

  heading('Difficulty');
  const levels = { easy: 0, medium: 0, hard: 0 };
  for (const number of range(1, 1000)) levels[await difficultyOf(number)]++;
  row('deals 1–1000', JSON.stringify(levels));
  for (const number of HARD_FOR_PEOPLE) row(`deal ${number}`, await difficultyOf(number));
}
