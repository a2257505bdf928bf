/* The script of every page of a site. It runs before the game's own. */
import { followAddress } from './address.js';
import type { Facts } from './facts.js';
import { install } from './install.js';
import { languageWanted, startLanguageMenu } from './language.js';
import { followTheme } from './theme.js';

const game = document.getElementById('game') as HTMLElement;
const facts = JSON.parse(game.dataset.site ?? '') as Facts;

function showDailiesAfterDaily(): void {
  const dailies = document.getElementById('dailies');
  game.addEventListener('deal', (event) =>
    dailies?.toggleAttribute('hidden', !(event as CustomEvent<{ daily?: string }>).detail.daily),
  );
}

/** Keys that move about the page, or that only change another key. */
const PAGE_KEYS = /^(?:Tab|Page.*|Home|End| |Shift|Control|Alt|Meta)$/;

/** A key that is pressed before anything has the focus is meant for the game, while that is in sight. */
function passKeysToGame(): void {
  addEventListener('keydown', (event) => {
    const board = game.shadowRoot?.querySelector<HTMLElement>('[part=board]');
    if (event.target !== document.body || PAGE_KEYS.test(event.key) || scrollY > innerHeight / 2 || !board) return;
    board.focus({ preventScroll: true });
    if (!board.dispatchEvent(new KeyboardEvent(event.type, event))) event.preventDefault();
  });
}

const elsewhere = languageWanted(facts);
if (elsewhere) {
  // The game must not open here first, and take the address's link for seen.
  game.remove();
  location.replace(elsewhere);
} else {
  followTheme(game);
  startLanguageMenu(followAddress(game, facts));
  showDailiesAfterDaily();
  passKeysToGame();
  install(facts.root);
}
