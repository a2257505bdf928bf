/* Whatever a parser is given, it ends, and either gives a sound result or throws a FreecellError. */
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { checkedCopy } from '../../src/core/board.ts';
import { originOf } from '../../src/core/engine.ts';
import { formatGame, parseGame } from '../../src/formats/game-text.ts';
import { formatLink, parseLink } from '../../src/formats/link.ts';
import { formatState } from '../../src/formats/state.ts';
import { ENGINE } from '../../src/games/freecell/engine/engine.ts';
import {
  deal,
  formatBoard,
  formatMoves,
  FreecellError,
  parseBoard,
  parseMoves,
  play,
  replay,
} from '../../src/games/freecell/engine/index.ts';
import { CHOICES } from '../../src/storage/settings.ts';
import { game, runs } from '../support/arbitraries.js';
import { Browser } from '../support/tabs.js';
import { slow } from '../support/long.js';

const splinter = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 3 }),
  fc.constantFrom(...'0 1 9 b h v K S - : # _ , \n \t <b> __proto__ 99999999999'.split(' '), ' ', ''),
);
const edits = fc.array(fc.tuple(fc.noBias(fc.nat(999)), fc.nat(3), splinter), { maxLength: 4 });

function damage(text, list) {
  return list.reduce((now, [place, length, insert]) => {
    const at = Math.floor((place / 1000) * (now.length + 1));
    return now.slice(0, at) + insert + now.slice(at + length);
  }, text);
}

function soundOrRefused(read) {
  let position;
  try {
    position = read();
  } catch (error) {
    expect(error).toBeInstanceOf(FreecellError);
    expect(error.message.length).toBeLessThan(250);
    return;
  }
  checkedCopy(ENGINE, position);
}

const stateOf = ({ number, start, moves }) => formatState(ENGINE, { deal: number % 2 ? number : null, start }, moves);

const PARSERS = {
  state: [stateOf, (text) => replay(text).position],
  link: [
    (each) => formatLink('freecell', { state: stateOf(each), challenge: { moveCount: 50, elapsed: 9000 } }),
    (text) => replay(parseLink('freecell', text)?.state).position,
  ],
  board: [({ end }) => formatBoard(end), (text) => parseBoard(text)],
  moves: [
    ({ start, moves }) => formatMoves(start, moves),
    (text, { start }) => parseMoves(start, text).reduce(play, start),
  ],
  paste: [
    ({ number, start, moves }) => formatGame(ENGINE, { deal: number % 2 ? number : null, start }, moves),
    (text) => {
      const { origin, moves } = parseGame(ENGINE, text, originOf(ENGINE, 1, 4));
      return moves.reduce(play, origin.start);
    },
  ],
};

it.each(Object.keys(PARSERS))('a damaged %s is sound or refused', (name) => {
  const [write, read] = PARSERS[name];
  fc.assert(
    fc.property(game, edits, fc.string({ unit: 'binary' }), (each, list, junk) => {
      soundOrRefused(() => read(damage(write(each), list), each));
      soundOrRefused(() => read(junk, each));
    }),
    runs(300, 100),
  );
});

// Time that grew with the square of the length would run into the test's limit many times over.
slow.each([' ', '\n', '\t', ',', '1', '#', '0', 'A', 'AS ', '1a', '-', ': ', '1,', 'moves ', '12 ', 'Freecells: -\n'])(
  'a flood of %j is dealt with',
  (unit) => {
    const flood = unit.repeat(Math.floor(300_000 / unit.length));
    for (const text of ['', 'v1-4-b', 'Freecells:'].map((start) => `${start}${flood}!`)) {
      for (const [, read] of Object.values(PARSERS)) soundOrRefused(() => read(text, { start: deal(1) }));
    }
  },
);

it('any stored record gives usable games, settings and statistics', () => {
  const names = [
    'id',
    'state',
    'rows',
    'row',
    'carried',
    'pages',
    'time',
    'challenge',
    'cursor',
    'elapsed',
    'saved',
    'left',
    'played',
    'won',
    'theme',
    'language',
    'timer',
  ];
  const fields = fc.dictionary(fc.constantFrom(...names), fc.jsonValue({ maxDepth: 1 }));
  fc.assert(
    fc.property(game, fields, edits, (each, junk, list) => {
      const record = damage(JSON.stringify({ v: 1, state: stateOf(each), ...junk }), list.slice(2));
      const browser = new Browser();
      const tab = browser.tab();
      for (const name of ['game:a', 'settings', 'statistics:4', 'results:4:open-a', 'clock'])
        browser.local.map.set(`freecell-game:${name}`, record);
      tab.session.map.set(
        'freecell-game:tab:0',
        `{"v":1,"visits":[{"address":"/","game":${record}}],"unsaved":[${record}],"unwritten":[${record}]}`,
      );
      const { owner } = tab.load();
      checkedCopy(ENGINE, owner.game.position);
      expect(owner.game.elapsed).toBeGreaterThanOrEqual(0);
      for (const [name, values] of Object.entries(CHOICES)) expect(values).toContain(owner.settings[name]);
      expect(Object.values(owner.totals(4)).every(Number.isSafeInteger)).toBe(true);
    }),
    runs(300, 100),
  );
});
