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

const elsewhere = languageWanted(facts);
if (elsewhere) {
  // The game must not open here first, and take the address's link for seen.
  game.remove();
  location.replace(elsewhere);
} else {
  followTheme(game);
  startLanguageMenu(followAddress(game, facts));
  showDailiesAfterDaily();
  install(facts.root);
}
