import { expect, it } from 'vitest';
import { summarise } from '../../src/formats/state.ts';
import { ENGINE } from '../../src/games/freecell/engine/engine.ts';
import { chooseGame } from '../../src/play/choose-game.ts';

const record = (id, state, cursor = summarise(ENGINE, state).moveCount) => ({ id, state, cursor, saved: 5 });
const one = record('one', 'v1-4-1-AIAWAk');
const oneUndone = record('one', 'v1-4-1-AIAWAk', 1);
const twelve = record('twelve', 'v1-4-12-AI');
const narrow = record('narrow', 'v1-2-5-AI');

const tab = (game) => ({ reason: 'tab', game });
const saved = (game) => ({ reason: 'saved', game });
const asked = (state, further) => ({ reason: 'asked', state, further });

it.each([
  ['nothing is known', {}, {}, { reason: 'random' }],
  ['the latest saved game', {}, { saved: [twelve, one] }, saved(twelve)],
  ['the tab’s game before a later one', {}, { here: one, saved: [twelve, one] }, tab(one)],
  ['not a game that another element has', {}, { saved: [twelve, one], taken: ['twelve'] }, saved(one)],
  ['not a damaged game', {}, { here: twelve, saved: [one], replays: (game) => game === one }, saved(one)],
  ['only the site’s variant', { variant: 2 }, { here: one, saved: [twelve, narrow] }, saved(narrow)],
  ['the site’s deal, resumed', { start: 'v1-4-1' }, { here: twelve, saved: [twelve, one] }, saved(one)],
  ['the site’s deal, as this tab had it', { start: 'v1-4-1' }, { here: oneUndone, saved: [one] }, tab(oneUndone)],
  [
    'no game older than one that ended',
    {},
    { saved: [one], ended: [{ state: 'v1-2-7', saved: 6 }] },
    { reason: 'random' },
  ],
  [
    'unless that is of another variant',
    { variant: 4 },
    { saved: [one], ended: [{ state: 'v1-2-7', saved: 6 }] },
    saved(one),
  ],
  [
    'a deal afresh once it is won',
    { start: 'v1-4-1' },
    { saved: [one], ended: [{ state: 'v1-4-1', saved: 6 }] },
    asked('v1-4-1'),
  ],
  ['deal 1 is not deal 12', { start: 'v1-4-1' }, { saved: [twelve] }, asked('v1-4-1')],
  ['a link before the site’s deal', { link: 'v1-4-7', start: 'v1-4-1' }, { saved: [one] }, asked('v1-4-7')],
  ['a link that this tab has followed', { link: 'v1-4-1' }, { here: twelve }, tab(twelve)],
  ['a link’s position, with the saved game offered', { link: 'v1-4-1-AI' }, { saved: [one] }, asked('v1-4-1-AI', one)],
  ['the saved game that is at a link’s position', { link: 'v1-4-1-AI' }, { saved: [oneUndone] }, saved(oneUndone)],
  [
    'the site’s state before the tab’s game',
    { state: 'v1-4-1-AI' },
    { here: one, saved: [one] },
    asked('v1-4-1-AI', one),
  ],
])('%s', (_, ask, known, opening) => {
  expect(chooseGame(ENGINE, ask, { saved: [], ended: [], taken: [], replays: () => true, ...known })).toEqual(opening);
});
