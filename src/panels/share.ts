import { html } from 'lit';
import { hasSecrets } from '../core/position.js';
import { formatPosition } from '../formats/board-writer.js';
import { formatLink, type Link } from '../formats/link.js';

import { formatDate, formatTime, sayCaveats, sayDeal } from '../locale/phrases.js';
import { wording, type T } from '../locale/translate.js';
import { streakOf } from '../play/dailies.js';
import { today } from '../play/deals.js';
import { button } from '../shell/controls.js';
import type { GameDescription } from '../games/description.js';
import { shareAddress } from './share-address.js';
import { copy, copyOut, type CopyButton, type Outgoing } from './copy-out.js';
import type { Panel, PanelPorts } from './dialog.js';

type Ports = Pick<PanelPorts, 'host' | 'owner' | 'may' | 'dialogs' | 'shared'>;

type Kind = 'deal' | 'position' | 'result';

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

export function sharePanel(
  { engine, words }: Pick<GameDescription, 'engine' | 'words'>,
  { host, owner, may, shared, dialogs: { redraw } }: Ports,
): Panel {
  const address = (): string | undefined => (host.shareable ? shareAddress(host.shareUrl) : undefined);
  const isBoast = (): boolean => owner.game.won && !owner.game.isSolversWork;
  let outgoing: Outgoing | undefined;
  let kind: Kind = 'deal';
  let isSending = false;
  const sent = new Set<string>();
  const streak = owner.game.tally.daily ? streakOf(today(), owner.dailyWins(owner.game.variant)) : 0;
  /** What a result adds to its moves and time. */
  const remarks = (t: T): string[] => {
    const { score, tally } = owner.game;
    return [
      ...(score !== undefined && owner.settings.showScore ? [t('score', { n: score })] : []),
      ...sayCaveats(t, tally),
      ...(streak ? [t('dayStreak', { n: streak })] : []),
    ];
  };
  const give = async (text: string, way: typeof send): Promise<void> => {
    // While the share sheet is open, a second call to it would fail, and be taken for a browser that has none.
    if (isSending) return;
    isSending = true;
    outgoing = await way(text);
    isSending = false;
    // A double press shares once.
    if ((!outgoing || outgoing.copied) && sent.size < sent.add(text).size) shared({ kind, text });
    redraw();
  };
  const message = (t: T, isPosition = false): string => {
    const { deal, variant, moveCount, elapsed, tally } = owner.game;
    const won = isBoast();
    const daily = tally.daily && t('dailyOf', { date: formatDate(t, tally.daily, { dateStyle: 'long' }) });
    const start = words.sayVariant(t, daily ?? (deal ? sayDeal(t, deal) : t('sharedBoard')), variant);
    const name = isPosition ? t('sharedPosition', { deal: start, n: moveCount }) : start;
    const text = t(won ? 'boast' : 'invitation', {
      game: t('game'),
      deal: name,
      n: moveCount,
      time: formatTime(elapsed),
    });
    return [text, ...(won ? remarks(t) : []).map((remark) => `${remark}.`)].join(' ');
  };
  const pointerTo = (link: Link): string => {
    const { origin, position } = owner.game;
    if (address()) return address() + formatLink(engine.name, link);
    // A board as text shows the face-down cards, which is help.
    if (origin.deal || (hasSecrets(position) && !may().reveal)) return '';
    if (hasSecrets(position)) owner.assist();
    return formatPosition(engine, origin.start);
  };
  const buttons = (t: T): CopyButton[] => {
    const { start, won, moveCount, elapsed, state, tally } = owner.game;
    const { daily } = tally;
    const sharing = (link: Link, isPosition?: boolean) => (): Promise<void> => {
      if (!isSending) kind = isPosition ? 'position' : isBoast() ? 'result' : 'deal';
      return give(`${message(t, isPosition)}\n${pointerTo(link)}`.trim(), send);
    };
    const challenge = isBoast() && !tally.imported ? { moveCount, elapsed, assisted: tally.assisted } : undefined;
    const whole: CopyButton = [isBoast() ? 'shareResult' : 'shareDeal', sharing({ state: start, daily, challenge })];
    // A page that has locked its deal does not open a link to a position.
    const offersPosition = address() && moveCount && !won && may().otherDeal;
    return offersPosition ? [whole, ['sharePosition', sharing({ state, daily }, true)]] : [whole];
  };
  const copyText = (): unknown => outgoing && give(outgoing.text, copy);
  return {
    title: wording('share'),
    body: (t) =>
      html`<p>${message(t)}</p>
        ${copyOut(t, buttons(t), outgoing)}
        ${outgoing && outgoing.copied === undefined ? button(t('copy'), copyText) : ''}`,
  };
}
