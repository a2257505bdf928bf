import { html, type TemplateResult } from 'lit';
import type { Order } from '../coach/strategy.js';
import { FreecellError } from '../core/errors.js';
import type { Origin } from '../core/rules.js';
import { sayGame, sayScore } from '../locale/phrases.js';
import { type T, wording } from '../locale/translate.js';
import type { Unfinished } from '../play/unfinished.js';
import { button } from './controls.js';
import type { Panel } from './dialog.js';
import { choice, complaint, form, variantChoice, type Variants } from './fields.js';

export interface NewGameProps {
  readonly variants: Variants;
  readonly variant: number;
  readonly difficulty: Order['difficulty'];
  readonly offersUnchecked?: boolean;
  readonly calendar: () => void;
  readonly unfinished: readonly Unfinished[];
  readonly hasDifficulties: (variant: number) => boolean;
  /** Throws a `FreecellError` for a text that names no deal. */
  readonly readDeal: (text: string, variant: number) => Origin;
  readonly sayFault: (t: T, error: FreecellError) => string;
  readonly start: (origin: Origin) => void;
  readonly random: (order: Order) => void;
  readonly daily: (variant: number) => void;
  readonly restart: (variant: number) => void;
  readonly resume: (game: Unfinished) => void;
  readonly redraw: () => void;
}

const DIFFICULTIES = [undefined, 'easy', 'medium', 'hard'] as const;

function continuing(t: T, { unfinished, variants, resume }: NewGameProps): TemplateResult {
  const entry = (game: Unfinished): TemplateResult =>
    button(
      html`<span>${variants.say(t, sayGame(t, game.deal, game.record), game.variant)}</span>
        <span class="aside">${sayScore(t, game)}</span>`,
      () => resume(game),
    );
  return html`<h3>${t('resume')}</h3>
    <div class="list">${unfinished.map(entry)}</div>`;
}

export function newGamePanel(props: NewGameProps): Panel {
  let order: Order = {
    variant: props.variant,
    difficulty: props.hasDifficulties(props.variant) ? props.difficulty : undefined,
  };
  let fault: FreecellError | undefined;
  const change = (changed: Partial<Order>): void => {
    const { variant, difficulty } = { ...order, ...changed };
    order = { variant, difficulty: props.hasDifficulties(variant) ? difficulty : undefined };
    props.redraw();
  };
  const numbered = (text: string): void => {
    try {
      props.start(props.readDeal(text, order.variant));
    } catch (error) {
      if (!(error instanceof FreecellError)) throw error;
      fault = error;
      props.redraw();
    }
  };
  const difficulties = (t: T): TemplateResult =>
    choice(
      t('difficulty'),
      [...DIFFICULTIES, ...(props.offersUnchecked ? (['unchecked'] as const) : [])].map((level) => [
        level,
        t(level ?? 'any'),
      ]),
      order.difficulty,
      (difficulty) => change({ difficulty }),
    );
  const body = (t: T): TemplateResult =>
    html`<div class="row">
        ${variantChoice(t, props.variants, order.variant, (variant) => change({ variant }))}
        ${props.hasDifficulties(order.variant) ? difficulties(t) : ''}
      </div>
      ${button(t('randomDeal'), () => props.random(order), 'main')}
      <div class="row">
        ${button(t('daily'), () => props.daily(order.variant))}${button(t('calendar'), props.calendar)}${button(t('restart'), () => props.restart(order.variant))}
      </div>
      ${form(
        'row',
        (field) => numbered(field('deal')),
        html`<label class="field">
            ${t('dealNumber')}
            <input
              name="deal"
              inputmode="numeric"
              autocomplete="off"
              aria-describedby="complaint"
              aria-invalid=${fault ? 'true' : 'false'}
            />
          </label>
          <button class="short" part="button">${t('play')}</button>`,
      )}
      ${complaint(fault && props.sayFault(t, fault))} ${props.unfinished.length ? continuing(t, props) : ''}`;
  return { title: wording('newGame'), body };
}
