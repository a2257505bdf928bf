const en = {
  title: 'FreeCell',
  guide: 'How to play',
  embedLink: 'For your site',
  embedTitle: 'Put it on your site',
  embedIntro:
    'One script tag, no server, no account and no cookies. Copy the .js files from dist/ to your site, make the game your own here, and paste the snippet.',
  deal: 'Deal',
  dealNote: 'The deal is a number, “daily”, or nothing for a random one.',
  language: 'Language',
  asPage: 'As the page',
  cells: 'Free cells',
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
  title: 'Солітер',
  guide: 'Як грати',
  embedLink: 'Для вашого сайту',
  embedTitle: 'Додайте гру на свій сайт',
  embedIntro:
    'Один тег script — без сервера, облікового запису й файлів cookie. Скопіюйте файли .js із теки dist/ на свій сайт, налаштуйте гру тут і вставте готовий код.',
  deal: 'Роздача',
  dealNote: 'Роздача — це номер, «daily» для роздачі дня або порожнє поле для випадкової.',
  language: 'Мова',
  asPage: 'Як на сайті',
  cells: 'Вільні комірки',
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

export const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
