import type { LitElement } from 'lit';
import type { Origin, Rules } from '../core/rules.js';
import type { T } from '../locale/translate.js';
import { winStyles } from '../panels/styles/win.js';
import { winPanel } from '../panels/win.js';
import type { Owner } from '../play/owner.js';
import type { Buttons } from './actions.js';
import type { Advisor } from './advisor.js';
import { adopt } from './sheets.js';

export interface VictoryPorts {
  readonly host: LitElement & { readonly noHints: boolean };
  readonly rules: Rules;
  readonly owner: Pick<Owner, 'game' | 'settings'>;
  readonly advisor: Pick<Advisor, 'mentor' | 'signal'>;
  readonly buttons: Pick<Buttons, 'nextGame' | 'open'>;
}

/** The length of the solver's win, by the position that it is from. A search that is under way has none. */
const solverCounts = new WeakMap<object, number | undefined>();

function solverCount({ host, owner, advisor }: VictoryPorts): number | undefined {
  const start = owner.game.origin.start as object;
  const { signal } = advisor;
  if (!solverCounts.has(start)) {
    solverCounts.set(start, undefined);
    void advisor
      .mentor((mentor) => mentor.solve(start, { signal }), signal)
      .then((solution) => {
        if (solution?.status === 'solved') solverCounts.set(start, solution.moves.length);
        else if (signal.aborted) solverCounts.delete(start);
        host.requestUpdate();
      });
  }
  return solverCounts.get(start);
}

/** Nothing for a custom board, or after the last number. */
function following({ rules, owner: { game } }: VictoryPorts): Origin | undefined {
  try {
    return game.deal ? rules.originOf(game.deal + 1, game.variant) : undefined;
  } catch {
    return undefined;
  }
}

/** The win panel, with what it needs. It is downloaded at the first win. */
export function victory(t: T, ports: VictoryPorts): unknown {
  const { host, owner, buttons } = ports;
  const next = following(ports);
  adopt(host, winStyles);
  return winPanel(t, {
    game: owner.game,
    score: owner.settings.showScore ? owner.game.score : undefined,
    hasCoach: !host.noHints,
    solverCount: host.noHints ? undefined : solverCount(ports),
    nextNumber: next?.deal ?? undefined,
    playNextNumber: () => buttons.nextGame(next),
    nextGame: () => buttons.nextGame(),
    open: (name) => buttons.open(name),
  });
}
