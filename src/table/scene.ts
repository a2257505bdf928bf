import type { Card } from '../core/cards.js';
import type { Grip, Move } from '../core/position.js';
import { letterOf } from '../locale/phrases.js';
import type { T } from '../locale/translate.js';
import type { Metrics } from './metrics.js';
import { cascadeDelay } from './motion.js';
import type { Look } from './painter.js';
import type { CardIds } from './piles.js';
import { spotsOf } from './spots.js';
import type { Tableau } from './tableau.js';

/** What a hint points at. */
export interface Pointing {
  readonly move?: Move;
  readonly card?: Card;
  /** The column that its words name by number. */
  readonly column?: string;
}

/** All that decides how the table looks. */
export interface Scene {
  readonly t: T;
  readonly tableau: Tableau;
  readonly metrics: Metrics;
  /** The cards of the step just made or taken back. */
  readonly moved: readonly number[];
  /** The cards of each automatic move that followed that step. */
  readonly auto: CardIds['carried'];
  readonly isWon: boolean;
  readonly held?: Grip;
  readonly dragging: boolean;
  /** The places where the held cards may go. */
  readonly targets: readonly string[];
  readonly cursor?: Grip;
  readonly hint?: Pointing;
  readonly peek?: number;
  readonly marksWanted: boolean;
}

/** A card by its id, or an empty pile by its place. */
type Thing = number | string;

/* Stacking: columns, then foundations, which cards fly to over the columns, then the cards that moved last. */
const HOME_LAYER = 60;
const MOVED_LAYER = 80;
const PEEK_LAYER = 200;

/** Gives the class names of any card or empty pile. */
export function marker(scene: Scene): (thing: Thing) => string {
  const { tableau, held, cursor, hint } = scene;
  const idsIn = (grip?: Grip): number[] => (grip ? tableau.cardsOf(grip).map(({ id }) => id) : []);
  const topOf = (place: string): Thing => tableau.pileAt(place).cards.at(-1)?.id ?? place;
  const named = tableau.piles.flatMap(({ cards }) =>
    cards.flatMap(({ id, face }) => (face && face === hint?.card ? id : [])),
  );
  const marks = Object.entries<readonly (Thing | undefined)[]>({
    held: idsIn(held),
    target: scene.targets.map(topOf),
    hinted: hint?.move ? idsIn(hint.move) : named,
    named: hint?.move ? named : [],
    goal: hint?.move ? [topOf(tableau.landing(hint.move))] : [],
    cursor: [idsIn(cursor).at(0) ?? cursor?.from],
    moved: scene.isWon ? [] : scene.moved,
    next: scene.marksWanted ? tableau.wanted : [],
    peek: [scene.peek],
  });
  return (thing) => marks.reduce((names, [name, things]) => (things.includes(thing) ? `${names} ${name}` : names), '');
}

export function looksOf(scene: Scene): Look[] {
  const { tableau, metrics, moved, auto, peek, held, dragging } = scene;
  const marksOf = marker(scene);
  return tableau.piles.flatMap((pile) => {
    const spots = spotsOf(metrics, pile);
    return pile.cards.map(({ id, face, style }, depth): Look => {
      const isHome = pile.kind === 'foundation';
      const isCovered =
        depth < pile.cards.length - 1 &&
        !(dragging && held?.from === pile.place && depth === pile.cards.length - 1 - held.count);
      const turn = auto.findLastIndex((ids) => ids.includes(id));
      const flies = turn >= 0 || moved.includes(id);
      return {
        id,
        face,
        hasBack: Boolean(tableau.position.stock ?? tableau.position.hidden),
        letter: face ? letterOf(scene.t, face) : '',
        isNarrow: metrics.shape === 'narrow',
        at: `${pile.place}-${depth}`,
        classes: `card ${isHome ? 'home' : isCovered ? 'covered' : ''} ${style} ${marksOf(id)}`,
        spot: spots[depth],
        layer: face && id === peek ? PEEK_LAYER : 1 + depth + (flies ? MOVED_LAYER : isHome ? HOME_LAYER : 0),
        delay: isHome && turn >= 0 ? cascadeDelay(turn, auto.length) : 0,
      };
    });
  });
}
