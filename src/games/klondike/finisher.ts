import type { Step } from '../../core/engine.js';
import { isFoundation, STOCK } from '../../core/position.js';
import type { PositionChange } from '../../play/changes.js';
import type { AutoplayPorts } from '../description.js';
import { bestFinish, type Finish, finishingLine, safeMove } from './engine/finish.js';
import type { Move, Position } from './engine/position.js';
import { say } from './texts/en.js';

/** Long enough to see the player's own card land. */
const FIRST_WAIT_MS = 280;
const NEXT_WAIT_MS = 90;

/**
 * Makes moves for the player: the finish once it is sure, and safe cards home if the setting asks. A finish that turns
 * the waste over may cost points, so it is only offered, with its price.
 */
export function autoplay({ host, owner, announcer }: AutoplayPorts): void {
  let due: Move | undefined;
  let timer: ReturnType<typeof setTimeout>;
  /** What is left of a finish that the player has asked for. */
  let asked: Move[] = [];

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

  function offer({ moves, cost }: Finish): void {
    const press = (): void => {
      asked = moves.slice(1);
      owner.play(moves[0], 'auto', true);
    };
    announcer.declare({
      text: say('sureToWin'),
      detail: cost ? say('finishCost', { n: cost }) : undefined,
      actions: [{ label: say('finish'), press }],
    });
  }

  /** The move that the game makes by itself after a change, if any. */
  function nextMove(change: PositionChange): Move | undefined {
    const { game, settings } = owner;
    const move = change.kind === 'move' ? change : undefined;
    const isResumed = change.kind === 'deal' && game.tally.played && game.moveCount > 0 && !game.canRedo;
    if (move?.source !== 'auto') asked = [];
    if (asked.length) return asked.shift();
    if (move ? move.source === 'solver' : !isResumed) return undefined;
    const position = game.position as Position;
    const line = finishingLine(position);
    if (line?.every(({ to }) => to !== STOCK)) return line.at(0);
    // A card that the player has just taken back is not sent straight home again.
    return settings.safeHome && move && !isFoundation(move.step.move.from) ? safeMove(position) : undefined;
  }

  function changed(change: PositionChange): void {
    const { start, played } = owner.game.history;
    clearTimeout(timer);
    due = nextMove(change);
    if (due) return playLater(change.kind === 'move' && change.source === 'auto' ? NEXT_WAIT_MS : FIRST_WAIT_MS);
    const finish = bestFinish(start as Position, played as Step<Position>[]);
    if (finish) offer(finish);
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
  owner.on('position', changed);
}
