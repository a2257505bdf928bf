import { suitOf } from '../core/cards.js';
import type { Block, Guide, Picture } from '../locale/guide.js';
import { signOf } from '../locale/moves.js';
import type { T } from '../locale/translate.js';
import { type Markup, markup } from './markup.js';

const pictureOf = (t: T<string>, { stacked, cards }: Picture): Markup =>
  markup`<div class="sample${stacked && ' stacked'}" aria-hidden="true">${cards.map((card) =>
    card ? markup`<b class="${suitOf(card)}">${signOf(t, card)}</b>` : markup`<i></i>`,
  )}</div>`;

function blockOf(t: T<string>, block: Block): Markup | false {
  if ('list' in block) return markup`<ul>${block.list.map((key) => markup`<li>${t(key)}</li>`)}</ul>`;
  if ('question' in block) return markup`<h3>${t(block.question)}</h3><p>${t(block.answer)}</p>`;
  return 'text' in block && markup`${block.picture && pictureOf(t, block.picture)}<p>${t(block.text)}</p>`;
}

/** The help dialog's guide as ordinary text, without its table of keys. */
export const guideOf = (t: T<string>, guide: Guide): Markup[] =>
  guide
    .filter(([, first]) => !('keys' in first))
    .map(
      ([title, ...blocks]) =>
        markup`<section><h2>${t(title)}</h2>${blocks.map((block) => blockOf(t, block))}</section>\n`,
    );
