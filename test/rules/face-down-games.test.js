/* What holds alike for the games with face-down cards. */
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { originOf } from '../../src/core/engine.ts';
import { History } from '../../src/core/history.ts';
import { formatGame, parseGame } from '../../src/formats/game-text.ts';
import { formatState, parseState } from '../../src/formats/state.ts';
import { replay as replayFreecell } from '../../src/games/freecell/engine/index.ts';
import { cardIds } from '../../src/table/piles.ts';
import { Tableau } from '../../src/table/tableau.ts';
import { dice, wander } from '../support/any-game.js';
import { runs } from '../support/arbitraries.js';
import { jsonLines, withData } from '../support/data.js';
import fc from 'fast-check';

const faultOf = (action) => {
  try {
    return void action();
  } catch (error) {
    expect(error.name, error.stack).toBe('FreecellError');
    return error;
  }
};

describe.each(['klondike', 'spider'])('%s', async (name) => {
  const load = (file) => import(/* @vite-ignore */ `../../src/games/${name}/${file}.ts`);
  const [engine, { ENGINE }, { solve }, { LAYOUT }] = await Promise.all(
    ['engine/index', 'engine/engine', 'solver/index', 'layout'].map(load),
  );
  const { variantName, variants } = ENGINE;
  const isLegal = (position, move) => !ENGINE.refusalOf(position, move);
  const games = dice.map((roll) => {
    const origin = originOf(ENGINE, 1 + roll(2 ** 31 - 1), variants[roll(variants.length)]);
    return { origin, roll, ...wander(engine, origin.start, roll(90), roll) };
  });

  withData('deals as PySolFC does', () => {
    const layouts = jsonLines('more-layouts.jsonl').filter(({ game }) => game === name);
    expect(layouts.length).toBeGreaterThan(6);
    for (const { deal, suits, columns, stock } of layouts)
      expect(engine.deal(deal, { suits })).toMatchObject({ columns, stock });
  });

  it('refuses a deal or a variant that there is not', () => {
    expect([0, 2 ** 31, 1.5, NaN].map((number) => faultOf(() => engine.deal(number)).code)).toEqual(
      Array(4).fill('bad-deal'),
    );
    expect(faultOf(() => engine.deal(1, { [variantName]: 5 })).code).toBe(`bad-${variantName}`);
  });

  it('lists just the moves that it accepts', () => {
    fc.assert(
      fc.property(games, ({ position }) => {
        const counts = Array.from({ length: 25 }, (_, count) => count);
        const all = ENGINE.piles.flatMap((from) =>
          ENGINE.piles.flatMap((to) => counts.map((count) => ({ from, to, count }))),
        );
        const texts = (moves) => moves.map((move) => JSON.stringify(move)).sort();
        expect(texts(engine.legalMoves(position))).toEqual(texts(all.filter((move) => isLegal(position, move))));
      }),
      runs(60, 20),
    );
    expect([null, {}, 'x', { from: 1, to: 2, count: 1 }].map((move) => isLegal(engine.deal(1), move))).not.toContain(
      true,
    );
  });

  it('reads back every board, list of moves, state and game that it writes', () => {
    fc.assert(
      fc.property(games, ({ origin, moves, position, roll }) => {
        expect(engine.parseBoard(engine.formatBoard(position))).toEqual(position);
        expect(engine.parseMoves(origin.start, engine.formatMoves(origin.start, moves))).toEqual(moves);
        const own = { origin: { deal: null, start: position }, moves: wander(engine, position, 10, roll).moves };
        for (const line of [{ origin, moves }, own]) {
          expect(parseState(ENGINE, formatState(ENGINE, line.origin, line.moves))).toEqual(line);
          expect(parseGame(ENGINE, formatGame(ENGINE, line.origin, line.moves), originOf(ENGINE, 1, 1))).toMatchObject(
            line,
          );
        }
        expect(engine.replay(formatState(ENGINE, origin, moves))).toMatchObject({
          position,
          [variantName]: position[variantName],
        });
      }),
      runs(100, 30),
    );
  });

  it('reads a board as people save and type it', () => {
    const start = engine.deal(7);
    const clean = engine.formatBoard(start);
    for (const text of [
      `\ufeff${clean.replaceAll('\n', '\r\n')}\r\n`,
      `My board\n\n${clean.toLowerCase().replace(/\bt(?=[cdhs]\b)/g, '10')}`,
      clean.replaceAll(' ', ',\t').replace('Stock', 'Talon').replace(/^:/gm, ''),
      clean.replaceAll('> <', ' ').replace(/(?<=[\dAJQKT])S\b/g, '♠'),
    ])
      expect(engine.parseBoard(text)).toEqual(start);
  });

  it('names what is wrong with a text, and never throws anything else', () => {
    const clean = engine.formatBoard(engine.deal(7));
    const faults = [
      clean.replace('Stock:', 'Stock: ZZ'),
      clean.replace('Stock:', 'Stock: AS'),
      clean.replace(/Stock: \w\w/, 'Stock:'),
      `${clean}:`,
      ' '.repeat(1e6 + 1),
    ];
    expect(faults.map((text) => faultOf(() => engine.parseBoard(text)).code)).toEqual([
      'unknown-card',
      'duplicate-card',
      'missing-card',
      'column-count',
      'too-large',
    ]);
    expect(faultOf(() => engine.parseMoves(engine.deal(7), 's\ns 11')).detail).toEqual({
      line: 2,
      move: 3,
      text: '11',
    });
    const own = formatState(ENGINE, { deal: null, start: engine.deal(7) }, [engine.legalMoves(engine.deal(7))[0]]);
    fc.assert(
      fc.property(
        fc.constantFrom(clean, own, '#7\ns s 12'),
        fc.nat(),
        fc.nat(3),
        fc.string({ maxLength: 3 }),
        (text, at, cut, added) => {
          const damaged = text.slice(0, at % text.length) + added + text.slice((at % text.length) + cut);
          faultOf(() => parseGame(ENGINE, damaged, originOf(ENGINE, 1, 1)));
          faultOf(() => engine.replay(damaged));
        },
      ),
      runs(400, 100),
    );
  });

  it('solves no position that is malformed', async () => {
    const start = engine.deal(1);
    for (const bad of [
      null,
      {},
      { ...start, hidden: [] },
      { ...start, stock: [] },
      { ...start, columns: start.columns.slice(1) },
      { ...start, [variantName]: 9 },
    ])
      await expect(solve(bad)).rejects.toMatchObject({ name: 'FreecellError' });
  });

  it('refuses the state of another game by name, and has its own refused', () => {
    expect(faultOf(() => engine.replay('v1-4-617')).message).toContain('another game: freecell');
    expect(faultOf(() => replayFreecell(formatState(ENGINE, originOf(ENGINE, 1, 1)))).message).toContain(
      `another game: ${name}`,
    );
  });

  it('opens the states of its first format', () => {
    for (const { state, ...facts } of JSON.parse(readFileSync(`test/fixtures/${name}-1.json`, 'utf8')))
      expect(engine.replay(state)).toMatchObject(facts);
  });

  it('keeps each card’s id through a game, and gives the table no face-down card', () => {
    fc.assert(
      fc.property(games, ({ origin, moves }) => {
        const { start, steps } = new History(ENGINE, origin.start, moves);
        const faces = new Map();
        for (const [count, position] of [start, ...steps.map((step) => step.position)].entries()) {
          const ids = cardIds(start, steps.slice(0, count));
          const cards = new Tableau({ engine: ENGINE, layout: LAYOUT }, position, false, ids).piles.flatMap(
            (pile) => pile.cards,
          );
          expect(new Set(cards.map(({ id }) => id)).size).toBe(name === 'spider' ? 104 : 52);
          expect(cards.filter(({ face }) => !face)).toHaveLength(
            position.hidden.reduce((a, b) => a + b, position.stock.length),
          );
          for (const { id, face } of cards.filter((card) => card.face))
            if (faces.set(id, faces.get(id) ?? face).get(id) !== face) throw new Error(`Card ${id} changed.`);
        }
      }),
      runs(20),
    );
  });

  it('deals, solves, checks and surveys on the command line', () => {
    const flags = ['--game', name, `--${variantName}`, String(variants[1])];
    const run = (args, input) =>
      spawnSync(process.execPath, ['dist/lib/cli.js', ...args, ...flags], { input, encoding: 'utf8' });
    const solution = run(['solve', '-', '--first'], run(['deal', '2']).stdout).stdout;
    expect(run(['check', '2', '-'], solution)).toMatchObject({ status: 0, stdout: expect.stringContaining('Won in') });
    expect(JSON.parse(run(['survey', '2', '3', '--verify', '--json']).stdout)).toMatchObject({
      [variantName]: variants[1],
      solved: 2,
    });
    expect(run(['deal', '2', '--cells', '1'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--cells goes with --game freecell'),
    });
  });
});
