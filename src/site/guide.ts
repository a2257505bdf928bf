import type { Block, Guide } from '../locale/guide.js';
import type { T } from '../locale/translate.js';
import { type Markup, markup } from './markup.js';

function blockOf(t: T<string>, block: Block): Markup {
  if ('list' in block) return markup`<ul>${block.list.map((key) => markup`<li>${t(key)}</li>`)}</ul>`;
  if ('keys' in block)
    return markup`<dl>${block.keys.map(([keys, key]) => markup`<dt>${keys}</dt><dd>${t(key)}</dd>`)}</dl>`;
  return 'question' in block
    ? markup`<h3>${t(block.question)}</h3><p>${t(block.answer)}</p>`
    : markup`<p>${t(block.text)}</p>`;
}

/** The help dialog's guide as ordinary text. */
export const guideOf = (t: T<string>, guide: Guide): Markup[] =>
  guide.map(
    ([title, ...blocks]) =>
      markup`<section><h2>${t(title)}</h2>${blocks.map((block) => blockOf(t, block))}</section>\n`,
  );
