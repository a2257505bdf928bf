import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { deal, formatBoard } from '../../src/games/freecell/engine/index.ts';
import { numbersIn, withData } from '../support/data.js';
import { slow } from '../support/long.js';

const folder = mkdtempSync(join(tmpdir(), 'freecell-'));
afterAll(() => rmSync(folder, { recursive: true }));

const run = (args, input) => spawnSync(process.execPath, ['dist/lib/cli.js', ...args], { input, encoding: 'utf8' });
const json = (...args) => JSON.parse(run([...args, '--json']).stdout);

function file(contents) {
  const name = join(folder, `${Math.random()}.txt`);
  writeFileSync(name, contents);
  return name;
}

it('prints help', () => {
  expect(run(['--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('survey FROM TO') });
});

it('prints its version', () => {
  expect(run(['--version']).stdout).toBe(`${JSON.parse(readFileSync('package.json')).version}\n`);
});

it.runIf(existsSync('/dev/full'))(
  'keeps its exit code when the reader goes away, and has another for a failed write',
  () => {
    const shell = (line) =>
      spawnSync('bash', ['-c', `"${process.execPath}" dist/lib/cli.js ${line}`], { encoding: 'utf8' });
    expect(shell('solve 11982 | true; exit ${PIPESTATUS[0]}')).toMatchObject({ status: 1, stderr: '' });
    expect(shell('solve 1 > /dev/full')).toMatchObject({
      status: 4,
      stderr: 'freecell-game: Cannot write the output: the disk is full.\n',
    });
  },
);

it('takes the cell count from a board that names it, and reads suit symbols', () => {
  const board = file(`# (2 cells) Роздача\n${formatBoard(deal(1, { cells: 2 })).replaceAll('JD', 'J♦')}`);
  expect([json('solve', board, '--first').cells, json('solve', board, '--first', '--cells', '3').cells]).toEqual([
    2, 3,
  ]);
});

it('passes the cell count from `deal` to `solve`', () => {
  expect(run(['solve', '-'], run(['deal', '1', '--cells', '0']).stdout).status).toBe(1);
});

it('prints a deal', () => {
  expect(run(['deal', '#617']).stdout).toBe(formatBoard(deal(617)));
  expect(json('deal', '1', '--cells', '2')).toEqual({ deal: 1, cells: 2, position: deal(1, { cells: 2 }) });
});

describe('solve and check', () => {
  const solution = run(['solve', '617']).stdout;

  it('agree with each other', () => {
    expect(run(['check', '617', file(solution)])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^Won in \d+ moves/),
    });
    expect(run(['check', file(formatBoard(deal(617))), '-'], solution).status).toBe(0);
  });

  it('read standard input, and UTF-16 in either byte order', () => {
    const board = formatBoard(deal(617));
    const little = () => Buffer.from(`\ufeff${board}`, 'utf16le');
    expect(run(['solve', '-'], board).stdout).toBe(solution);
    for (const bytes of [little(), little().swap16()]) expect(run(['solve', file(bytes)]).stdout).toBe(solution);
  });

  it('read a board under a title in Windows-1251', () => {
    const title = Buffer.from([0xd0, 0xee, 0xe7, 0xe4, 0xe0, 0xf7, 0xe0, 0x0a]);
    expect(run(['solve', file(Buffer.concat([title, Buffer.from(formatBoard(deal(617)))]))]).stdout).toBe(solution);
  });

  it('exit with 1 where there is no win, and 3 where it is not known', () => {
    expect(run(['solve', '11982'])).toMatchObject({ status: 1, stdout: expect.stringContaining('impossible') });
    expect(run(['solve', '982', '--cells', '2', '--memory', '1']).status).toBe(3);
    expect(run(['check', '1', file('1a 2b')])).toMatchObject({
      status: 1,
      stdout: 'Legal, but not won after 2 moves.\n',
    });
    expect(run(['check', '1', file('1a 2a')])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('Move 2 (2a)'),
    });
  });
});

it.each([
  [[], 'Name a command'],
  [['play'], 'no command "play"'],
  [['deal'], 'deal N'],
  [['deal', '0'], '1 to 8,589,934,591'],
  [['solve', '-1'], '1 to 8,589,934,591'],
  [['solve', '1.5'], '1 to 8,589,934,591'],
  [['deal', '1', '--cells', '5'], '0 to 4'],
  [['deal', '1', '--fast'], '--fast'],
  [['solve', 'no-such-file'], 'no such file'],
  [['solve', file('x'.repeat(1_000_001))], 'over 1 MB'],
  [['survey', '9', '1'], 'backwards'],
  [['survey', '1', '9', '--jobs', '0'], '--jobs'],
])('%j exits with 2 and says why', (args, message) => {
  expect(run(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});

describe('survey', () => {
  slow('solves deals 1 to 32,000 but 11982, with lines that the engine accepts', () => {
    expect(run(['survey', '1', '32000', '--verify'])).toMatchObject({
      status: 0,
      stdout: '11982 impossible\n32000 deals: 31999 solved, 1 impossible, 0 unknown\n',
    });
  });

  slow('prints the same, in order, on any number of threads', () => {
    const [one, three] = ['1', '3'].map(
      (jobs) => run(['survey', '1101', '2400', '--cells', '0', '--jobs', jobs]).stdout,
    );
    expect(three).toBe(one);
    expect(one.split('\n').length).toBeGreaterThan(1000);
  });

  withData('finds the deals up to 8,000 that need no cell', () => {
    const { impossible, unknown } = json('survey', '1', '8000', '--cells', '0');
    const lost = new Set(impossible);
    const won = Array.from({ length: 8000 }, (_, index) => index + 1).filter((number) => !lost.has(number));
    expect({ won, unknown }).toEqual({
      won: numbersIn('zero-cell-winnable.txt').filter((number) => number <= 8000),
      unknown: [],
    });
  });
});
