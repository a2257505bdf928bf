const en = {
  freecell: 'FreeCell',
  klondike: 'Klondike',
  spider: 'Spider',
  play: 'Play',
  embedTitle: 'Put it on your site',
  embedIntro:
    'One script tag, no server, no account and no cookies. Make the game your own here, put its files on your site, and paste the snippet.',
  way: 'Way in',
  waySplit: 'A folder: the lightest',
  waySingle: 'One script file',
  wayFrame: 'A page in an iframe',
  files: 'Your files',
  filesNote: 'Put them beside your page, and unpack the archive there.',
  badDeal: 'This is no deal, so the game will show an error and deal a random one.',
  impossible: 'This deal cannot be won with these options.',
  unsure: 'The solver found no win for this deal with these options.',
  riskyDaily: 'With fewer than four free cells, some daily deals cannot be won.',
  unreadableTable: 'White text is hard to read on this table.',
  unreadableCard: 'Red or black suits are hard to read on these cards.',
  unreadableAccent: 'White text is hard to read on this accent.',
  preview: 'Preview',
  deal: 'Deal',
  dealNote: 'The deal is a number, “daily”, or nothing for a random one.',
  language: 'Language',
  asPage: 'As the page',
  asBrowser: 'As the browser',
  cells: 'Free cells',
  draw: 'Cards drawn',
  suits: 'Suits',
  table: 'Table',
  card: 'Cards',
  accent: 'Accent',
  width: 'Width',
  height: 'Height',
  events: 'Events',
  snippet: 'Your snippet',
  copy: 'Copy the snippet',
  copied: 'Copied.',
  selected: 'The snippet is selected: copy it with your keyboard or menu.',
};

export type TextKey = keyof typeof en;

/** The builder speaks only English. */
export const text = (key: TextKey): string => en[key];

export function fillInTexts(): void {
  for (const node of document.querySelectorAll<HTMLElement>('[data-text]'))
    node.textContent = text(node.dataset.text as TextKey);
}

export const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
