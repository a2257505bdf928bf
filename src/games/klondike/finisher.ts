import { isFoundation, STOCK } from '../../core/position.js';
import type { Change } from '../../play/changes.js';
import type { AutoplayPorts } from '../../shell/description.js';
import { finishingLine, safeMove } from './engine/finish.js';
import type { Move, Position } from './engine/position.js';
import { say } from './texts/en.js';

/** Long enough to see the player's own card land. */
const FIRST_WAIT_MS = 280;
const NEXT_WAIT_MS = 90;

/**
 * Makes moves for the player: the finish once it is sure, and safe cards home if the setting asks. A finish that turns
 * the waste over costs points which good play might save, so it is only offered.
 */
export function autoplay({ host, owner, announcer }: AutoplayPorts): void {
  let due: Move | undefined;
  let timer: ReturnType<typeof setTimeout>;
  /** Whether the player has taken up the offer. */
  let isAsked = false;

  const playDue = (): boolean => {
    if (host.paused) return false;
    const move = due;
    due = undefined;
    return Boolean(move && owner.play(move, 'auto'));
  };

  function playLater(wait: number): void {
    clearTimeout(timer);
    timer = setTimeout(playDue, wait);
  }

  function offer([first]: readonly Move[]): void {
    const press = (): void => {
      isAsked = true;
      owner.play(first, 'player');
    };
    announcer.notify({
      text: say('sureToWin'),
      actions: [{ label: say('finish'), press }],
      lasting: true,
    });
  }

  function changed(change: Change): void {
    const { game, settings } = owner;
    const move = change.kind === 'move' ? change : undefined;
    const isResumed = change.kind === 'deal' && game.tally.played && game.moveCount > 0 && !game.canRedo;
    clearTimeout(timer);
    due = undefined;
    if (!move) isAsked = false;
    if (move ? move.source === 'solver' : !isResumed) return;
    const position = game.position as Position;
    const line = finishingLine(position);
    if (line && (isAsked || !line.some(({ to }) => to === STOCK))) due = line.at(0);
    // A card that the player has just taken back is not sent straight home again.
    else if (settings.safeHome && move && !isFoundation(move.step.move.from)) due = safeMove(position);
    if (due) playLater(move?.source === 'auto' ? NEXT_WAIT_MS : FIRST_WAIT_MS);
    else if (line?.length) offer(line);
  }

  // A page that closes during the finish has won.
  const hurry = (): void => {
    while (playDue());
  };
  let wasPaused = false;
  host.addController({
    hostUpdated() {
      if (wasPaused && !host.paused) playLater(FIRST_WAIT_MS);
      wasPaused = host.paused;
    },
    hostConnected: () => addEventListener('pagehide', hurry),
    hostDisconnected() {
      removeEventListener('pagehide', hurry);
      hurry();
    },
  });
  owner.subscribe(changed);
}
