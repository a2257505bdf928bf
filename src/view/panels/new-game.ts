import { html, type TemplateResult } from 'lit';
import type { Order } from '../../games/freecell/coach/difficulty.js';
import type { DialogT } from '../../locale/dialogs.js';
import { button } from '../controls.js';
import { choice, complaint, onSubmit } from '../fields.js';
import { sayResult } from '../frame.js';
import { sayDeal } from '../speech.js';

export interface Unfinished {
  readonly deal: number | null;
  readonly cells: number;
  readonly moveCount: number;
  readonly elapsed: number;
  readonly resume: () => void;
}

export interface NewGameProps extends Order {
  readonly problem?: string;
  readonly unfinished: readonly Unfinished[];
  readonly change: (order: Partial<Order>) => void;
  readonly random: () => void;
  readonly daily: () => void;
  readonly restart: () => void;
  readonly numbered: (text: string) => void;
}

export const CELL_CHOICES = [4, 3, 2, 1, 0].map((cells) => [cells, String(cells)] as const);
const DIFFICULTIES = [undefined, 'easy', 'medium', 'hard'] as const;

const entry = (t: DialogT, game: Unfinished): TemplateResult =>
  button(
    html`<span>${sayDeal(t, game.deal)}${game.cells < 4 ? ` · ${t('cellCount')}: ${game.cells}` : ''}</span>
      <span class="aside">${sayResult(t, game)}</span>`,
    game.resume,
  );

export function newGameForm(t: DialogT, props: NewGameProps): TemplateResult {
  const { cells, difficulty, change, unfinished, problem } = props;
  const difficulties = DIFFICULTIES.map((level) => [level, t(level ?? 'any')] as const);
  return html`${button(t('randomDeal'), props.random, 'main')}
    <div class="row">
      ${choice(t('cellCount'), CELL_CHOICES, cells, (value) => change({ cells: value }))}
      ${cells === 4 ? choice(t('difficulty'), difficulties, difficulty, (value) => change({ difficulty: value })) : ''}
    </div>
    <div class="row">${button(t('daily'), props.daily)}${button(t('restart'), props.restart)}</div>
    <form class="row" @submit=${onSubmit((field) => props.numbered(field('deal')))}>
      <label class="field">
        ${t('dealNumber')}
        <input
          name="deal"
          inputmode="numeric"
          autocomplete="off"
          aria-describedby="complaint"
          aria-invalid=${problem ? 'true' : 'false'}
        />
      </label>
      <button class="short" part="button">${t('play')}</button>
    </form>
    ${complaint(problem)}
    ${
      unfinished.length
        ? html`<h3>${t('resume')}</h3>
            <div class="list">${unfinished.map((game) => entry(t, game))}</div>`
        : ''
    }`;
}
