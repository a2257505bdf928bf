import type { Text } from '../../message.js';
import type * as English from './en.js';

export const learnTexts: Record<keyof typeof English.learnTexts, Text> = {
  // The Learn dialog
  reviewNote: 'Chwile, które rozstrzygnęły tę grę',
  reviewInPlayNote: 'Kluczowe chwile. Dalsza gra liczy się potem jako gra z pomocą.',
  watchNote: 'Solver dogrywa twoją grę i objaśnia ruchy',
  firstGame: 'Pierwsza gra',
  firstGameNote: 'Zasady w praktyce, w dwie minuty',

  // The review
  timeline: 'Gra ruch po ruchu',
  onCourse: 'Zgodnie z planem',
  wastedMoves: 'Zbędne ruchy',
  lostMoves: 'Przegrana',
  unknownMoves: 'Nie wiadomo',
  lostBy: 'Gra została przegrana najpóźniej w ruchu {n}.',
  lostFromStart: 'Tego rozdania nie da się wygrać od samego początku.',
  timelineHelp: 'Im niższy słupek, tym bliżej wygranej.',
  noMoments: 'Żaden pojedynczy ruch nie wygląda na błąd.',
  lostAt: 'Ruch {n} przegrał grę',
  unluckyAt: 'Ruch {n} przegrał przez pech',
  wastedAt: 'Ruch {n} wydłużył grę',
  foundAt: 'Ruch {n}: świetnie znaleziony',
  youPlayed: 'Zagrano',
  betterMove: 'Lepiej',
  luckyMove: 'Wygrałby',

  // Why a move was poor or good
  buriesCard: 'Zakopuje {card:object}, a ta karta wkrótce się przyda.',
  spendsColumn: 'Zużywa pustą kolumnę na jedną kartę.',
  homeTooSoon: 'Odsyła kartę, na której można było jeszcze położyć {card:object}.',
  stockTooSoon: 'Sięga po talię, choć na stole jest jeszcze dobry ruch.',
  turnsNothing: 'Pomija okazję do odkrycia karty.',
  shiftsStock: 'Wzięcie tej karty teraz zmienia, które karty pokaże następne przejście talii.',
  mixesSuits: 'Miesza kolory, których nie da się przenosić razem.',
  fillsLastCell: 'Zajmuje ostatnie wolne pole, a żadnej karty z pól nie ma gdzie położyć.',
  strandsCard: 'Odkłada {card:object} na pole, a tej karty nie ma na czym położyć.',
  goesRound: { one: 'Pozycja jest po nim taka sama.', other: 'Po {n} ruchach pozycja znów była taka sama.' },
  costs: 'Po nim najkrótsza znaleziona wygrana jest dłuższa o {n:moves}.',
  winsSlower: 'Nadal wygrywa, ale jest szybsza droga.',
  endsAtOnce: 'Po nim żadna karta nie trafi już na stos bazowy.',
  endsSoon: {
    one: 'Po nim gra utknie: da się odłożyć najwyżej jedną kartę.',
    other: 'Po nim gra utknie: da się odłożyć najwyżej {n:cards}.',
  },
  noWinLeft: 'Solver sprawdził wszystkie kontynuacje i żadna nie wygrywa.',
  noSign: 'Nie dało się tego przewidzieć: według widocznych kart ruch był równie dobry jak inne.',
  onlyMove: 'Spośród {n} różnych ruchów tylko ten wygrywał.',

  // Tasks
  moveNumber: 'Ruch {n}',
  lostQuestion: 'Tu gra została przegrana. Znajdź ruch, po którym da się wygrać.',
  wasteQuestion: 'Znajdź drogę szybszą niż twoja.',
  rightAnswer: 'Dobrze!',
  wrongAnswer: 'Nie ten ruch.',
  changesNothing: 'Ten ruch da się odwrócić, więc niczego nie rozstrzyga. Poszukaj innego.',
  unsureOfMove: 'Solver nie potrafi ocenić tego ruchu. Spróbuj innego.',
  taskKeys: 'Z: jeszcze raz, H: pokaż ruch, N: dalej, Escape: powrót do gry.',
  lessonKeys: 'Strzałki przesuwają, Enter podnosi i kładzie. H powtarza, N to „Dalej”.',
  nowMove: 'Zagraj: {move}',
  notThatMove: 'Tak też można, ale najpierw zrób zaznaczony ruch.',
};

export const puzzleTexts: Record<keyof typeof English.puzzleTexts, Text> = {
  dailyPuzzle: 'Zadanie dnia',
  dailyNote: 'Dziś takie samo dla wszystkich',
  dailySolved: 'Rozwiązane. Jutro będzie nowe.',
  puzzleRun: 'Seria zadań',
  runNote: 'Im dłuższa seria, tym trudniejsze',
  runRecord: 'Z rzędu: {n}. Rekord: {best}.',
  ownMistakes: 'Z twoich gier',
  mistakesNote: 'Przegrywające ruchy do poprawienia: {n}',
  puzzleNumber: 'Zadanie {n}',
  inARow: '{n} z rzędu',
  puzzleQuestion: 'Większość ruchów tu przegrywa. Znajdź taki, który wygrywa.',
};
