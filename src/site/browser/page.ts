/* The script of every page of a site. It runs before the game's own. */
import { followAddress } from './address.js';
import type { Facts } from './facts.js';
import { install } from './install.js';
import { languageWanted, startLanguageMenu } from './language.js';
import { nameFilesInLinks } from './links.js';
import { followTheme } from './theme.js';

/** Null on a page that is only text. */
const shown = document.getElementById('game');
const facts = JSON.parse(document.body.dataset.site ?? '') as Facts;

function showDailiesAfterDaily(game: HTMLElement): void {
  const dailies = document.getElementById('dailies');
  game.addEventListener('deal', (event) =>
    dailies?.toggleAttribute('hidden', !(event as CustomEvent<{ daily?: string }>).detail.daily),
  );
}

/** Keys that move about the page, or that only change another key. */
const PAGE_KEYS = /^(?:Tab|Page.*|Home|End| |Shift|Control|Alt|Meta)$/;

/** A key that is pressed before anything has the focus is meant for the game, while that is in sight. */
function passKeysToGame(game: HTMLElement): void {
  addEventListener('keydown', (event) => {
    const board = game.shadowRoot?.querySelector<HTMLElement>('[part=board]');
    if (event.target !== document.body || PAGE_KEYS.test(event.key) || scrollY > innerHeight / 2 || !board) return;
    board.focus({ preventScroll: true });
    if (!board.dispatchEvent(new KeyboardEvent(event.type, event))) event.preventDefault();
  });
}

const openEditor = ({ target }: Event): unknown =>
  (target as EventTarget & { openDialog(name: string): unknown }).openDialog('solve');

nameFilesInLinks();
const elsewhere = languageWanted(facts);
if (elsewhere) {
  // The game must not open here first, and take the address's link for seen.
  shown?.remove();
  location.replace(elsewhere);
} else {
  followTheme(shown);
  startLanguageMenu(shown ? followAddress(shown, facts) : () => new URL(location.href));
  if (shown) showDailiesAfterDaily(shown);
  if (shown) passKeysToGame(shown);
  if (facts.hasEditor) shown?.addEventListener('deal', openEditor, { once: true });
  install(facts.root, facts.isOffline);
}
