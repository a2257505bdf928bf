import type { Text } from '../../../locale/message.js';
import { guideTexts } from '../../../locale/texts/guide/pl.js';
import { learnTexts } from '../../../locale/texts/learn/pl.js';
import { faceDownTexts, sharedTexts } from '../../../locale/texts/pl.js';
import type { AnyKey } from './guide.js';

export const texts: Record<AnyKey, Text> = {
  ...sharedTexts,
  ...faceDownTexts,

  // The table
  game: 'Pasjans Klondike',
  board: 'Stół do gry Klondike',
  waste: 'Stos odrzuconych',
  drawing: { one: 'Po jednej karcie', other: 'Po trzy karty' },
  drawCount: 'Kart naraz',
  withDraw: '{deal} (kart naraz: {n})',
  turnStock: 'Dobierz z talii.',
  turnOver: 'Odwróć stos odrzuconych.',
  sureToWin: 'Wygrana jest pewna.',
  finishCost: 'Dokończenie teraz wymaga odwrócenia stosu odrzuconych, co kosztuje {n} pkt.',
  finish: 'Dokończ za mnie',
  any: 'Do wygrania',
  safeHomeSetting: 'Odkładaj zbędne karty na stosy bazowe',

  // Refusals and faults
  'kings-only': 'Pustą kolumnę zajmuje tylko król lub sekwens od króla.',
  'waste-top': 'Zagrać można tylko wierzchnią kartę tego stosu.',
  'bad-draw': 'Dobiera się po 1 lub po 3 karty.',
  'column-count': 'Układ ma 7 kolumn, a tu jest ich {count}. Pustą kolumnę zapisz jako „:”.',

  // What a hinted move is for
  brings: 'odsłania kartę, którą można zagrać',
  bringsLater: {
    one: 'prowadzi po {n} dobraniu do karty, którą można zagrać',
    other: 'prowadzi po {n} dobraniach do karty, którą można zagrać',
  },
  makesBase: 'robi miejsce dla innej karty',

  // Learning
  ...learnTexts,

  // The guide
  ...guideTexts,
  aim: 'Przenieś wszystkie 52 karty na cztery stosy bazowe, każdy kolor od asa do króla. W tym celu odkryj wszystkie zakryte karty.',
  zoneColumns: 'W siedmiu kolumnach leży 28 kart, w większości zakrytych. Karta odwraca się, gdy nic na niej nie leży.',
  zoneStock: 'Pozostałe 24 leżą w talii. Odkrywa się je na stos obok.',
  ruleSpaces:
    'Przenieść można dowolną część odkrytego sekwensu. Pustą kolumnę zajmuje tylko król lub sekwens od króla.',
  ruleHome: 'Stos bazowy zaczyna się od asa i rośnie w jednym kolorze. Jego wierzchnia karta może wrócić do kolumny.',
  ruleStock:
    'Dotknij talii, aby odkryć jedną kartę lub trzy. Zagrać można tylko wierzchnią. Gdy talia się skończy, dotknij jej miejsca, aby zacząć od nowa, dowolnie wiele razy.',
  scoreRule:
    'Karta na stos bazowy daje 10 punktów, dobrana i położona w kolumnie 5, a odkryta w kolumnie 5. Cofnięcie karty ze stosu bazowego kosztuje 15. Ponowne przejście talii kosztuje 100 w grze po jednej karcie, a w grze po trzy 20, od czwartego razu. Wynik nie spada poniżej 0.',
  automaticRule:
    'Gdy wszystkie kolumny są odkryte, a wygrana pewna, gra kończy się sama. Jeśli trzeba do tego ponownie przejść talię, najpierw zapyta. W ustawieniach można włączyć odkładanie zbędnych już kart. Te ruchy się liczą, a „Cofnij” wycofuje je wszystkie.',
  keyStock: 'Dobierz z talii lub zacznij ją od nowa.',
  keyWaste: 'Podnieś dobraną kartę.',
  tipTurn: 'Przede wszystkim odkrywaj zakryte karty, zaczynając od kolumny, w której jest ich najwięcej.',
  tipKings: 'Opróżniaj kolumnę tylko wtedy, gdy czeka na nią król.',
  tipHome: 'Asy i dwójki odkładaj od razu, a wyższe karty trzymaj, dopóki inne mogą ich potrzebować.',
  hintsStock: 'Uczciwe podpowiedzi znają kolejność talii od pierwszego ruchu. Poznasz ją, przeglądając talię.',
  tipStock: 'W grze po trzy karty każda zagrana karta zmienia to, które pokażą się w następnym przejściu.',
  dealsWinnable:
    'Po jednej karcie da się wygrać około dziewięciu rozdań na dziesięć, po trzy osiem. Losowe rozdanie i rozdanie dnia zawsze do nich należą, chyba że poprosisz o zupełnie dowolne.',
  answerHarder:
    'W oknie „Nowa gra” wybierz grę po trzy karty lub trudne rozdanie. Łatwe wygrywa się prostymi regułami, średnie wymaga przewidywania, a w trudnym nawet solver wiele razy zawraca.',
};
