/* What is downloaded right after the first card, which can be read and played without it. */
import type { LitElement } from 'lit';
import type { Messages } from '../locale/message.js';
import { markHelp } from '../locale/phrases.js';
import type { T, Wording } from '../locale/translate.js';
import { winStyles } from '../panels/styles/win.js';
import type { Change } from '../play/changes.js';
import type { Owner } from '../play/owner.js';
import { bestWins } from '../storage/best-wins.js';
import { COURTS } from '../table/courts.js';
import { cursorStyles } from '../table/cursor-styles.js';
import { drawHint, hintStyles } from '../table/hint-overlay.js';
import { largePrintStyles } from '../table/large-print.js';
import { afterNextFrame } from '../table/motion.js';
import type { Advisor } from './advisor.js';
import type { Announcer } from './announcer.js';
import { FocusKeeper } from './focus.js';
import { cover, coverStyles } from './frame/cover.js';
import { type KeyListener, type KeyPorts, listenToKeys } from './keys.js';
import { warnOfUnknownKeys } from './message-check.js';
import { NoticeRoom } from './notice-room.js';
import { adopt } from './sheets.js';
import type { Handling, Solitaire } from './solitaire.js';
import { guardTaps } from './tap-guard.js';

export interface ExtraPorts extends Omit<KeyPorts, 'say' | 'shortcuts' | 'focusOn'> {
  readonly host: LitElement & KeyPorts['host'] & { readonly messages?: Messages };
  readonly solitaire: Solitaire;
  readonly advisor: Pick<Advisor, 'pointing'>;
  readonly owner: Pick<Owner, 'game' | 'stores' | 'waiting' | 'settings' | 'play'>;
  readonly announcer: Pick<Announcer, 'notice' | 'notify' | 'say'>;
}

export class Extras {
  readonly keys: KeyListener;
  readonly focus: FocusKeeper;
  readonly handling: Handling;
  readonly #ports: ExtraPorts;
  readonly #companion?: (change?: Change) => void;
  #checked?: Messages;
  #t?: T;

  constructor(ports: ExtraPorts, handling: Handling) {
    const { host, announcer, owner, table } = ports;
    this.#ports = ports;
    this.handling = handling;
    this.keys = listenToKeys({
      ...ports,
      focusOn: (selector) =>
        void host.updateComplete.then(() => host.renderRoot.querySelector<HTMLElement>(selector)?.focus()),
      shortcuts: (...given) => handling.shortcut(owner.game.position, ...given),
      say: (text) => announcer.say(text),
    });
    this.focus = new FocusKeeper(host);
    const lengths = (): number[] => table.hand.tableau.piles.map(({ upper, cards }) => (upper ? 1 : cards.length));
    new NoticeRoom(host, () => Math.max(...lengths()));
    guardTaps(host.renderRoot);
    // A new sheet restyles every card, which is least felt now.
    adopt(host, [coverStyles, cursorStyles, largePrintStyles, hintStyles, ...winStyles]);
    host.addController({ hostUpdated: () => void this.#drawHint() });
    this.#recall();
    this.#companion = handling.accompany?.(ports);
    this.#companion?.();
    // A pause outlasts a reload, or the clock would run on while the player is away.
    host.paused ||= Boolean(owner.game.tally.paused);
    host.addController({ hostUpdate: () => (owner.game.tally.paused = host.paused) });
  }

  follow(change: Change): void {
    if (change.kind === 'deal') this.#recall();
    this.#companion?.(change);
  }

  /** Tells of an earlier win of the deal that has just opened, beside whatever else was said of it. */
  #recall(): void {
    const { owner, announcer } = this.#ports;
    const { deal, variant, moveCount } = owner.game;
    // A game that is under way looks too, which spares its winning move the reading.
    const [best] = deal && !owner.waiting ? bestWins(owner.stores.results.all(variant, deal)) : [];
    if (!best || moveCount) return;
    const text: Wording = (t) => markHelp(t, t('wonBefore', { n: best.moveCount }), best);
    const { notice } = announcer;
    // The rest of the notice stays next to its buttons.
    const detail: Wording = (t) => [notice?.text(t), notice?.detail?.(t)].join(' ').trim();
    announcer.notify(notice ? { ...notice, text, detail } : { text });
  }

  render(t: T): unknown[] {
    const { host, solitaire } = this.#ports;
    this.#t = t;
    if (host.messages && host.messages !== this.#checked) void warnOfUnknownKeys(host.messages, solitaire);
    this.#checked = host.messages;
    return [COURTS, host.paused ? cover(t, () => (host.paused = false)) : ''];
  }

  /** A hint's words and marks come first, and what lies over the board in the frame after. It goes at once. */
  async #drawHint(): Promise<void> {
    const { table, advisor } = this.#ports;
    if (advisor.pointing) await afterNextFrame();
    const { pointing } = advisor;
    if (table.board && this.#t) drawHint(table.board, pointing && table.hand.tableau, pointing?.move, this.#t);
  }
}
