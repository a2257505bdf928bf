import { html } from 'lit';
import type { Formats } from '../core/formats.js';
import { formatLink } from '../core/link-text.js';
import type { Link } from '../core/link.js';
import type { Rules } from '../core/rules.js';
import { formatTime, sayDeal } from '../locale/phrases.js';
import { type T, wording } from '../locale/translate.js';
import type { Game } from '../play/game.js';
import { caveats } from './caveats.js';
import { button } from './controls.js';
import type { Panel } from './dialog.js';
import type { Variants } from './fields.js';
import { copy, type Offer, type Outgoing, outlet } from './outlet.js';

export interface ShareProps {
  readonly rules: Pick<Rules, 'name' | 'formatState'>;
  readonly formats: Pick<Formats, 'formatPosition'>;
  readonly variants: Variants;
  readonly game: () => Game;
  /** Whether this page opens links to a game. */
  readonly hasLinks: () => boolean;
  readonly redraw: () => void;
}

/**
 * The system's share sheet, else the clipboard. Gives nothing if the sheet dealt with it. A sheet with nowhere to share to
 * fails just as one that the player closed, so then the text is offered.
 */
async function send(text: string): Promise<Outgoing | undefined> {
  try {
    await navigator.share({ text });
    return undefined;
  } catch (error) {
    return (error as Error).name === 'AbortError' ? { text } : copy(text);
  }
}

export function sharePanel(props: ShareProps): Panel {
  const { rules, formats, variants, game, redraw } = props;
  // A frame made from `srcdoc`, a blob or a data address has no address that anyone else can open.
  const hasLinks = (): boolean => props.hasLinks() && /^(?:https?|file):/.test(location.protocol);
  let outgoing: Outgoing | undefined;
  const message = (t: T): string => {
    const { deal, variant, won, moveCount, elapsed, tally } = game();
    const name = variants.say(t, sayDeal(t, deal), variant);
    const text = t(won ? 'boast' : 'invitation', {
      game: t('game'),
      deal: name,
      n: moveCount,
      time: formatTime(elapsed),
    });
    return [text, ...(won ? caveats(t, tally) : []).map((caveat) => `${caveat}.`)].join(' ');
  };
  const pointerTo = (link: Link): string => {
    const { deal, start } = game().origin;
    if (hasLinks()) return location.href.split('#')[0] + formatLink(rules.name, link);
    return deal ? '' : formats.formatPosition(start);
  };
  const offers = (t: T): Offer[] => {
    const { origin, won, moveCount, elapsed, state, tally } = game();
    const offer = (link: Link) => async (): Promise<void> => {
      outgoing = await send(`${message(t)}\n${pointerTo(link)}`.trim());
      redraw();
    };
    const score = won && !tally.imported ? { moveCount, elapsed, assisted: tally.assisted } : undefined;
    const whole: Offer = [won ? 'shareResult' : 'shareDeal', offer({ state: rules.formatState(origin), score })];
    return hasLinks() && moveCount && !won ? [whole, ['sharePosition', offer({ state })]] : [whole];
  };
  const copyOut = async (): Promise<void> => {
    outgoing &&= await copy(outgoing.text);
    redraw();
  };
  return {
    title: wording('share'),
    body: (t) =>
      html`<p>${message(t)}</p>
        ${outlet(t, offers(t), outgoing)} ${outgoing && outgoing.copied === undefined ? button(t('copy'), copyOut) : ''}`,
  };
}
