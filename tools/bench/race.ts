/* Our command line against fc-solve, in turns, on the same deals. */
import { execFileSync } from 'node:child_process';
import { findProgram } from '../browsers.js';
import { heading, quantile, row } from './figures.js';

const PEER = 'freecell-solver-range-parallel-solve';
const DEALS = 32_000;
const FIRST_DEALS = [1, 500_001, 50_000_001];
const ROUNDS = 5;

/** User and system time of a whole process, in seconds. The last line of `times` is that of the shell's children. */
function cpuTime(command: readonly (string | number)[]): number {
  const report = execFileSync('sh', ['-c', '"$@" > /dev/null; times', 'sh', ...command.map(String)], {
    encoding: 'utf8',
  });
  const spans = [...report.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2);
  return spans.reduce((sum, [, minutes, seconds]) => sum + Number(minutes) * 60 + Number(seconds), 0);
}

/** Gives fc-solve's time for one deal in ms, by which other figures are judged; nothing if it is not installed. */
export function race(): number | undefined {
  const hasPeer = Boolean(findProgram(PEER));
  heading(`Any win: CPU time of the whole process, median of ${ROUNDS}`);
  if (!hasPeer) console.log('  fc-solve is not installed (Debian: freecell-solver-bin), so this is our side alone.');
  const peerTimes = FIRST_DEALS.map((from) => {
    const to = from + DEALS - 1;
    const rounds = Array.from({ length: ROUNDS }, () => [
      cpuTime([process.execPath, 'dist/lib/cli.js', 'survey', from, to, '--jobs', 1]),
      hasPeer ? cpuTime([PEER, from, to, DEALS, '-l', 'lg']) : NaN,
    ]);
    const [ours, theirs] = [0, 1].map((side) =>
      quantile(
        rounds.map((round) => round[side]),
        0.5,
      ),
    );
    const versus = hasPeer ? `, fc-solve ${theirs.toFixed(2)} s: ${(theirs / ours).toFixed(1)}× as fast` : '';
    row(`deals ${from}–${to}`, `${ours.toFixed(2)} s${versus}`);
    return theirs;
  });
  return hasPeer ? (peerTimes[0] * 1000) / DEALS : undefined;
}
