import { chosen } from './stored.js';

/** Gives the page the game's theme: at once as it was stored, and then as the game shows it. */
export function followTheme(game: HTMLElement | null): void {
  const { dataset } = document.documentElement;
  dataset.theme = chosen('theme') ?? dataset.theme;
  function watch(): void {
    const shown = game?.shadowRoot?.querySelector('[part=game]') as HTMLElement;
    const copy = (): unknown => (dataset.theme = shown.dataset.theme);
    new MutationObserver(copy).observe(shown, { attributeFilter: ['data-theme'] });
    copy();
  }
  game?.addEventListener('deal', watch, { once: true });
}
