import type { Text } from '../../../locale/message.js';
import { guideTexts } from '../../../locale/texts/guide/pl.js';
import { learnTexts } from '../../../locale/texts/learn/pl.js';
import { faceDownTexts, sharedTexts } from '../../../locale/texts/pl.js';
import type { AnyKey } from './guide.js';

export const texts: Record<AnyKey, Text> = {
  ...sharedTexts,
  ...faceDownTexts,

  // The table
  game: 'Pasjans Pająk',
  board: 'Stół do gry Pająk',
  finishedRuns: 'Ułożone sekwensy',
  runsDone: 'Ułożone: {n} z {total}',
  rowsLeft: 'Pozostałe rzędy: {n}',
  suitCount: 'Kolory',
  withSuits: '{deal} (kolory: {n})',
  dealRow: 'Rozdaj rząd z talii.',
  dealt: 'Rozdano: {cards}.',
  runFinished: 'Ułożono sekwens: {suit:suit}.',
  foundHome: '{card:name}: w ułożonym sekwensie.',
  placeHome: 'Ułożony sekwens',

  // Refusals and faults
  'not-a-run': 'Razem przenosi się tylko karty malejące w jednym kolorze.',
  'column-order': 'Kartę kładzie się na dowolną kartę o jeden wyższą.',
  'empty-column': 'Zanim rozdasz rząd, zapełnij każdą pustą kolumnę.',
  'runs-leave': 'Sekwens w jednym kolorze od króla do asa trafia tu sam i tu zostaje.',
  'bad-suits': 'Liczba kolorów musi wynosić 1, 2 lub 4 i zgadzać się z układem.',
  'bad-position':
    'W Pająku talia składa się z pełnych rzędów po dziesięć kart, nie ma stosu odrzuconych, a ułożony sekwens zapisuje się jako jego króla.',
  'duplicate-card': 'Przy tej liczbie kolorów jest o jedną kartę {text} za dużo.',
  'column-count': 'Układ ma 10 kolumn, a tu jest ich {count}. Pustą kolumnę zapisz jako „:”.',

  // The coach
  searched: 'Myślimy… Sprawdzone pozycje: {count}',
  finishesRun: 'kończy sekwens',
  joinsSuit: 'łączy kolor',
  joinsSuitLater: 'pomaga połączyć kolor za {n:moves}',
  fillsColumn: 'zapełnia kolumnę, aby można było rozdać rząd',
  dealsFirst: 'lepiej zrobić najpierw: inaczej nowy rząd trafi na inne karty',

  // Learning
  ...learnTexts,

  // The guide
  ...guideTexts,
  aim: 'Ułóż osiem sekwensów, każdy w jednym kolorze od króla do asa. Ułożony sekwens sam schodzi ze stołu.',
  zoneColumns:
    'W dziesięciu kolumnach leżą 54 ze 104 kart, w większości zakryte. Karta odwraca się, gdy nic na niej nie leży.',
  zoneStock: 'Talia zawiera jeszcze pięć rzędów. Liczba na niej mówi, ile zostało.',
  zoneFoundations: 'Ułożone sekwensy trafiają na osobny stos.',
  ruleBuild: 'Kartę kładzie się na kartę o jeden wyższą w dowolnym kolorze lub w pustą kolumnę.',
  ruleRun:
    'Razem przenosi się tylko karty malejące w jednym kolorze. Te, których jeszcze nie można ruszyć, są przyciemnione.',
  ruleStock:
    'Dotknij talii, aby dołożyć po karcie do każdej kolumny. Żadna kolumna nie może być wtedy pusta, chyba że na stole leży mniej niż dziesięć kart.',
  scoreRule: 'Zaczynasz z 500 punktami. Każdy ruch kosztuje 1, a każdy ułożony sekwens daje 100.',
  keyColumns: 'Podnieś z tej kolumny lub połóż na niej. 0 to dziesiąta.',
  keyStock: 'Rozdaj rząd.',
  tipSuit: 'Układaj w jednym kolorze, kiedy tylko możesz. Sekwensu z różnych kolorów nie da się przenieść.',
  tipColumn: 'Wcześnie opróżnij kolumnę i używaj jej do porządkowania pozostałych.',
  tipHigh: 'Jeśli musisz mieszać kolory, zacznij od wysokich kart: więcej da się na nich ułożyć.',
  tipDeal: 'Przed każdym rzędem odkryj i uporządkuj, co się da, bo przykryje on wszystkie kolumny.',
  hintsSlow:
    'Szukanie może potrwać kilka sekund, a w tym czasie można grać dalej. W Pająku trudno dowieść przegranej, więc odpowiedź może brzmieć „nie wiadomo”.',
  dealsWinnable: 'Wygrać da się niemal każde rozdanie, nawet z czterema kolorami.',
  answerHarder: 'W oknie „Nowa gra” wybierz dwa kolory lub cztery.',
};
