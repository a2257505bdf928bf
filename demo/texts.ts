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

const uk: typeof en = {
  freecell: 'Солітер',
  klondike: 'Косинка',
  spider: 'Павук',
  play: 'Грати',
  embedTitle: 'Додайте гру на свій сайт',
  embedIntro:
    'Один тег script — без сервера, облікового запису й файлів cookie. Налаштуйте гру тут, покладіть її файли на свій сайт і вставте готовий код.',
  way: 'Спосіб',
  waySplit: 'Тека: найлегший',
  waySingle: 'Один файл скрипту',
  wayFrame: 'Сторінка в iframe',
  files: 'Ваші файли',
  filesNote: 'Покладіть їх поруч зі своєю сторінкою; архів розпакуйте там само.',
  badDeal: 'Це не роздача, тож гра покаже помилку й роздасть випадкову.',
  impossible: 'З такими налаштуваннями цю роздачу виграти неможливо.',
  unsure: 'Розв’язувач не знайшов виграшу в цій роздачі з такими налаштуваннями.',
  riskyDaily: 'Якщо вільних комірок менше чотирьох, деякі роздачі дня виграти неможливо.',
  unreadableTable: 'На такому столі важко читати білий текст.',
  unreadableCard: 'На таких картах важко розрізнити червоні або чорні масті.',
  unreadableAccent: 'На такому акценті важко читати білий текст.',
  preview: 'Попередній перегляд',
  deal: 'Роздача',
  dealNote: 'Роздача — це номер, «daily» для роздачі дня або порожнє поле для випадкової.',
  language: 'Мова',
  asPage: 'Як на сайті',
  cells: 'Вільні комірки',
  draw: 'Карт за раз',
  suits: 'Масті',
  table: 'Стіл',
  card: 'Карти',
  accent: 'Акцент',
  width: 'Ширина',
  height: 'Висота',
  events: 'Події',
  snippet: 'Ваш код',
  copy: 'Копіювати код',
  copied: 'Скопійовано.',
  selected: 'Код виділено: скопіюйте його клавішами або з меню.',
};

export type TextKey = keyof typeof en;

/** A text of the page, in the page's present language. */
export const text = (key: TextKey): string => (document.documentElement.lang === 'uk' ? uk : en)[key];

/** Fills in the page's texts: in Ukrainian if that is the language, and otherwise in English. */
export function speak(language: string): void {
  document.documentElement.lang = /^uk\b/i.test(language) ? 'uk' : 'en';
  for (const node of document.querySelectorAll<HTMLElement>('[data-text]'))
    node.textContent = text(node.dataset.text as TextKey);
}

export const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
