import { html, type TemplateResult } from 'lit';
import { capacity } from '../games/freecell/engine/rules.js';
import { ARTWORK } from '../view/artwork.js';
import { noticeBar, status, toolbar, winPanel } from '../view/frame.js';
import { table } from '../view/table.js';
import type { Context } from './context.js';
import { tools, winActions } from './actions.js';
import type { Player } from './player.js';

/** The whole of the shadow root, joined to the parts that answer it. */
export function screen(context: Context, player: Player, hasToolbar: boolean): TemplateResult {
  const { t, settings, keeper, voice, dialogs, advisor } = context;
  const { deal, moveCount, elapsed, position, won, tally } = keeper.game;
  const { pointer } = player;
  const showsWin = won && !player.choreographer.waiting.length;
  const time = settings.timer ? elapsed : undefined;
  return html`<div class="strut"></div>
    <div
      class="game ${settings.fourColour ? 'four-colour' : ''} ${keeper.waiting ? 'waiting' : ''}"
      part="game"
      lang=${t.language}
      data-theme=${settings.theme}
      data-motion=${settings.motion}
      @keydown=${player.keydown}
      @pointerdown=${player.choreographer.skip}
    >
      ${ARTWORK}
      <div class="frame" ?inert=${Boolean(dialogs.panel)}>
        <div
          class="board"
          part="board"
          role="application"
          tabindex="0"
          aria-label=${t('board')}
          aria-describedby="keys"
          @pointerdown=${pointer}
          @pointermove=${pointer}
          @pointerup=${pointer}
          @pointercancel=${pointer}
          @click=${pointer}
          @contextmenu=${pointer}
        >
          ${table(t, { ...player.scene, settings })}
        </div>
        ${showsWin ? winPanel(t, { deal, moveCount, elapsed, assisted: tally.assisted, actions: winActions(context) }) : ''}
        ${voice.notice && noticeBar(t, voice.notice, voice.dismiss)}
        ${status(t, { capacity: won ? 0 : capacity(position), deal, moveCount, elapsed: time, dragging: pointer.dragging, verdict: advisor.verdict })}
        ${hasToolbar ? toolbar(t, tools(context)) : ''}
      </div>
      ${dialogs.panel?.view(t)}
      <p id="keys" hidden>${t('keysInBrief')}</p>
      <p class="spoken" role="status">${voice.spoken(t)}</p>
    </div>`;
}
