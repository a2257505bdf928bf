import { css, type CSSResult, html, nothing, type TemplateResult } from 'lit';
import type { GameDescription } from '../games/description.js';
import type { Block, Picture } from '../locale/guide.js';
import { letterOf } from '../locale/phrases.js';
import { type T, wording } from '../locale/translate.js';
import { face } from '../table/face.js';
import type { Panel, PanelPorts } from './dialog.js';

/** The texts that tell of what a site can switch off. */
const ABOUT_HINTS = ['keyHint', 'tipHelp', 'askLost', 'askRecords', 'hintsTitle'];
const ABOUT_OTHER_DEALS = ['keyWindows', 'askDaily', 'askHarder'];

const picture = (t: T, { stacked, cards }: Picture): TemplateResult =>
  html`<div class="sample ${stacked ? 'stacked' : ''}" aria-hidden="true">
    ${cards.map((card) => html`<div class=${card ? 'paper' : ''} part=${card ? `card ${card}` : nothing}>${card && face(card, letterOf(t, card))}</div>`)}
  </div>`;

function block(t: T<string>, part: Block, applies: (key: string) => boolean): TemplateResult | '' {
  if ('list' in part) {
    return html`<ul>
      ${part.list.filter(applies).map((key) => html`<li>${t(key)}</li>`)}
    </ul>`;
  }
  if ('keys' in part) {
    return html`<dl class="keys">
      ${part.keys
        .filter(([, meaning]) => applies(meaning))
        .map(
          ([keys, meaning]) =>
            html`<dt>${keys.split(' ').map((key) => html`<kbd>${key}</kbd>`)}</dt>
              <dd>${t(meaning)}</dd>`,
        )}
    </dl>`;
  }
  if ('question' in part)
    return applies(part.question) ? html`<p><b>${t(part.question)}</b> ${t(part.answer)}</p>` : '';
  return html`<div class="passage">
    <p>${t(part.text)}</p>
    ${part.picture && picture(t, part.picture)}
  </div>`;
}

const styles: CSSResult = css`
  .passage {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.5em 1em;
  }
  .passage p {
    flex: 1 1 12em;
  }
  .sample {
    display: flex;
    gap: 5px;
    padding: 8px;
    border-radius: 8px;
    background: var(--felt);
    forced-color-adjust: none;
  }
  .sample div {
    position: relative;
    --index: 19px;
    --picture: 0.8;
    width: 44px;
    height: 61.6px;
    border-radius: 4px;
    box-shadow: inset 0 0 0 1px var(--chalk);
  }
  .sample .paper {
    background: var(--paper);
    box-shadow: 0 0 2px #000a;
  }
  .stacked {
    flex-direction: column;
  }
  .stacked div + div {
    margin-top: -47px;
  }
  .body ul {
    display: grid;
    gap: 0.3em;
    padding-left: 1.2em;
  }
  .keys {
    display: grid;
    grid-template-columns: fit-content(35%) 1fr;
    gap: 0.4em 0.8em;
  }
  kbd {
    display: inline-block;
    margin: 0 2px 2px 0;
    padding: 0 0.35em;
    border: 1px solid var(--line);
    border-radius: 0.3em;
    font: inherit;
    background: var(--wash);
  }
`;

export async function helpPanel(
  { texts }: GameDescription,
  { may }: Pick<PanelPorts, 'may'>,
): Promise<Panel | undefined> {
  const guide = (await texts.guide?.load())?.GUIDE;
  if (!guide) return undefined;
  const withheld = [...(may().advice ? [] : ABOUT_HINTS), ...(may().otherDeal ? [] : ABOUT_OTHER_DEALS)];
  const applies = (key: string): boolean => !withheld.includes(key);
  const sections = (t: T<string>): TemplateResult =>
    html`${guide
      .filter(([title]) => applies(title))
      .map(
        ([title, ...blocks]) =>
          html`<h3>${t(title)}</h3>
            ${blocks.map((part) => block(t, part, applies))}`,
      )}`;
  return { title: wording('help'), wide: true, styles, body: (t) => sections(t as T<string>) };
}
