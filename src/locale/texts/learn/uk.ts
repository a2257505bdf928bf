import type { Text } from '../../message.js';
import type * as English from './en.js';

export const learnTexts: Record<keyof typeof English.learnTexts, Text> = {
  // The Learn dialog
  reviewNote: 'Моменти, що вирішили цю гру',
  reviewInPlayNote: 'Ключові моменти. Якщо потім грати далі, це буде гра з допомогою.',
  watchNote: 'Розв’язувач дограє вашу гру й пояснює ходи',
  firstGame: 'Перша гра',
  firstGameNote: 'Правила на практиці за дві хвилини',

  // The review
  timeline: 'Гра хід за ходом',
  onCourse: 'За планом',
  wastedMoves: 'Зайві ходи',
  lostMoves: 'Програно',
  unknownMoves: 'Невідомо',
  lostBy: 'Гру програно не пізніше ходу {n}.',
  lostFromStart: 'Цю роздачу неможливо виграти від самого початку.',
  timelineHelp: 'Що нижчий стовпчик, то ближча перемога.',
  noMoments: 'Жоден окремий хід не виглядає помилкою.',
  lostAt: 'Хід {n} програв гру',
  unluckyAt: 'На ході {n} не пощастило',
  wastedAt: 'Хід {n} подовжив гру',
  foundAt: 'Хід {n}: чудова знахідка',
  youPlayed: 'Зіграно',
  betterMove: 'Краще',
  luckyMove: 'Вигравав би',

  // Why a move was poor or good
  buriesCard: 'Він закриває {card:object}, а ця карта скоро знадобиться.',
  spendsColumn: 'Він витрачає порожній стовпець на одну карту.',
  homeTooSoon: 'Він прибирає карту, на яку ще можна було покласти {card:object}.',
  stockTooSoon: 'Він звертається до колоди, хоча на столі ще є добрий хід.',
  turnsNothing: 'Він проминає нагоду відкрити закриту карту.',
  shiftsStock: 'Якщо взяти цю карту зараз, наступне коло колоди відкриє інші карти.',
  mixesSuits: 'Він змішує масті, а вони не рухаються разом.',
  fillsLastCell: 'Він займає останню вільну комірку, а жодну карту з комірок нема куди покласти.',
  strandsCard: 'Він кладе {card:object} в комірку, а перекласти цю карту нема на що.',
  goesRound: 'Через {n:moves} позиція знову була та сама.',
  costs: 'Після нього найкоротший знайдений виграш довший на {n:moves}.',
  winsSlower: 'Виграти ще можна, але є швидший шлях.',
  endsAtOnce: 'Після нього вже жодна карта не дістанеться базового стосу.',
  endsSoon: 'Після нього гра застрягне: до базових стосів додасться щонайбільше {n:cards}.',
  noWinLeft: 'Розв’язувач перебрав усі продовження, і жодне не виграє.',
  noSign: 'Знати цього було неможливо: за відкритими картами хід був не гірший за інші.',
  onlyMove: 'Серед різних ходів ({n}) вигравав лише цей.',

  // Tasks
  moveNumber: 'Хід {n}',
  lostQuestion: 'Тут гру було програно. Знайдіть хід, після якого можна виграти.',
  wasteQuestion: 'Знайдіть шлях, швидший за ваш.',
  rightAnswer: 'Правильно!',
  wrongAnswer: 'Не цей хід.',
  changesNothing: 'Цей хід можна повернути, тож він нічого не вирішує. Пошукайте інший.',
  unsureOfMove: 'Розв’язувач не може оцінити цей хід. Спробуйте інший.',
  taskKeys: 'Z — ще раз, H — показати хід, N — далі, Escape — повернутися до гри.',
  lessonKeys: 'Стрілки переміщують, Enter бере й кладе. H — повторити, N — далі.',
  nowMove: 'Зіграйте: {move}',
  notThatMove: 'Так теж можна, але спершу зробіть позначений хід.',
};

export const puzzleTexts: Record<keyof typeof English.puzzleTexts, Text> = {
  dailyPuzzle: 'Задача дня',
  dailyNote: 'Сьогодні однакова для всіх',
  dailySolved: 'Розв’язано. Завтра буде нова.',
  puzzleRun: 'Серія задач',
  runNote: 'Що довша серія, то важчі задачі',
  runRecord: 'Поспіль: {n}. Рекорд: {best}.',
  ownMistakes: 'З ваших ігор',
  mistakesNote: 'Програшні ходи, які можна виправити: {n}',
  puzzleNumber: 'Задача {n}',
  inARow: '{n} поспіль',
  puzzleQuestion: 'Більшість ходів тут програє. Знайдіть той, що виграє.',
};
