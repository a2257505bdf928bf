import { type Review, reviewGame } from '../coach/review.js';
import { html } from 'lit';
import type { Panel } from '../view/dialog.js';
import { reviewSheet } from '../view/panels/review.js';
import { reviewStyles } from '../view/styles/review.js';
import type { Context } from './context.js';

/** The review of the game in hand, up to its present position. It closes if that changes. */
export function review(context: Context): Panel | undefined {
  const { keeper, advisor, dialogs, voice } = context;
  if (context.noHints) return undefined;
  const { history, moveCount } = keeper.game;
  const steps = history.steps.slice(0, moveCount);
  const work = new AbortController();
  let result: Review | undefined;
  const panel: Panel = {
    title: (t) => t('review'),
    wide: true,
    styles: reviewStyles,
    body: (t) =>
      result
        ? reviewSheet(t, { start: history.start, steps, review: result, playFrom })
        : html`<p role="status">${t('thinking')}</p>`,
    closed: () => work.abort(),
  };
  const close = (): void => {
    if (dialogs.panel?.body === panel.body) dialogs.close();
    work.abort();
  };
  function playFrom(count: number): void {
    dialogs.backToBoard();
    keeper.goTo(count);
  }
  advisor.signal.addEventListener('abort', close, { signal: work.signal });
  void advisor.ask(
    async ({ solve }) => {
      try {
        result = await reviewGame(history.start, steps, solve, work.signal);
        keeper.assist();
      } catch (error) {
        if (!work.signal.aborted) throw error;
      }
    },
    () => {
      close();
      voice.notify({ text: (t) => t('solver-unavailable') });
    },
  );
  return panel;
}
