import type { Text } from '../../../locale/message.js';
import { guideTexts } from '../../../locale/texts/guide/pl.js';
import { learnTexts, puzzleTexts } from '../../../locale/texts/learn/pl.js';
import { sharedTexts } from '../../../locale/texts/pl.js';
import type { AnyKey } from './guide.js';

export const texts: Record<AnyKey, Text> = {
  ...sharedTexts,

  // The table
  game: 'Pasjans FreeCell',
  board: 'Stół do gry FreeCell',
  cell: 'Wolne pole {n}',
  capacity: { one: 'Możesz przenieść {n} kartę', other: 'Możesz przenieść {n:cards}' },
  capacityAny: 'Możesz przenieść każdy sekwens',
  toCell: '{cards} – na wolne pole {n}.',
  cellCount: 'Wolne pola',
  withCells: '{deal} (wolne pola: {n})',

  // Refusals
  'stays-home': 'Karta ze stosu bazowego już nie wraca.',
  'cell-taken': 'To pole jest zajęte.',
  'run-too-long': 'Liczba kart w sekwensie: {count}. Teraz można tam przenieść najwyżej {n}.',
  halvedLimit: 'Pusta kolumna, do której trafia, sama nie pomaga, więc limit jest o połowę mniejszy.',

  // Faults
  'bad-deal': 'Numer rozdania to liczba całkowita od 1 do 8 589 934 591.',
  'bad-cells': 'Liczba wolnych pól musi wynosić od 0 do 4.',
  'bad-puzzle': 'Zadanie to „daily” albo liczba całkowita od 1 do 20 000 000.',
  'too-many-cells': 'Liczba kart na polach ({count}) przekracza liczbę pól w tej grze.',
  'boards-only': 'To są układy z fc-solve, ale bez ruchów. Uruchom go z opcją -m.',
  'column-count':
    'Układ ma 8 kolumn, a tu jest ich {count}. Pustą kolumnę zapisz jako „:”, a lukę w rzędzie jako „--”.',

  // What a hinted move is for
  frees: 'odsłania {card:object} dla stosu bazowego',
  freesLater: 'pomaga odsłonić {card:object} za {n:moves}',
  goesHome: 'pozwala odłożyć {card:object} na stos bazowy',
  makesPlace: 'robi miejsce dla {card:of}',
  clearsCell: 'zwalnia pole',

  // Learning
  ...learnTexts,
  ...puzzleTexts,
  lessonHome:
    'Wygrywasz, przenosząc wszystkie karty na stosy bazowe: każdy kolor od asa. Dotknij karty albo ją przeciągnij.',
  lessonBuild: 'W kolumnach kartę kładzie się na karcie innej barwy, o jeden wyższej.',
  lessonCell: 'Wolne pole mieści jedną dowolną kartę. Użyj go, by odsłonić asa pod królem.',
  lessonRun: 'As sam trafił na stos. Karty malejące w naprzemiennych barwach to sekwens: przenosi się je razem.',
  lessonColumn: 'Pusta kolumna przyjmie każdą kartę i każdy sekwens. Odzyskaj dzięki niej wolne pole.',
  lessonHalfway: 'Świetnie. Została jedna zasada: naciśnij „Dalej”.',
  lessonLimit:
    'Naraz przeniesiesz o jedną kartę więcej, niż masz wolnych pól. Wolne jest jedno, więc sekwens trzech kart musi poczekać.',
  lessonRoom: 'Przy dwóch wolnych polach przeniesiesz trzy karty. Każda pusta kolumna podwoiłaby tę liczbę.',
  lessonEnd:
    'To już wszystkie zasady. Oszczędzaj wolne pola i odkopuj niskie karty. Naciśnij „Dalej”, by zagrać naprawdę.',

  // The guide
  ...guideTexts,
  aim: 'Przenieś wszystkie 52 karty na cztery stosy bazowe, każdy kolor od asa do króla. Wszystkie karty są od początku odkryte, więc wygrywa się planem, a nie szczęściem.',
  zoneColumns: 'Rozdanie leży w ośmiu kolumnach. Gra się z odkrytego końca każdej z nich.',
  zoneCells: 'Cztery wolne pola mieszczą po jednej karcie, dopóki nie znajdzie się dla niej lepsze miejsce.',
  ruleSpaces:
    'Każdą odkrytą kartę można położyć na wolnym polu. Do pustej kolumny może trafić dowolna karta lub sekwens.',
  ruleHome: 'Stos bazowy zaczyna się od asa i rośnie w jednym kolorze. Karta zostaje na nim, chyba że cofniesz ruch.',
  capacityTitle: 'Ile kart można przenieść naraz',
  capacityRule:
    'Sekwens przenosi się jednym ruchem, jeśli jest miejsce, by przełożyć go karta po karcie. Policz wolne pola, dodaj jeden i podwój wynik za każdą pustą kolumnę. Wynik zawsze widać pod stołem.',
  capacityExample:
    'Przy 1 wolnym polu i 2 pustych kolumnach przeniesiesz (1 + 1) × 2 × 2 = 8 kart. Do jednej z tych pustych kolumn wejdą tylko 4, bo nie może ona być zarazem przystankiem po drodze.',
  automaticRule:
    'Po każdym ruchu karty, które nie będą już potrzebne, same idą na stosy bazowe: asy, dwójki i każda karta, gdy są tam już obie karty, które mogłyby na niej leżeć. Gdy wszystkie kolumny maleją, gra kończy się sama. Ruchów automatycznych się nie liczy.',
  controlPart:
    'Aby przenieść do pustej kolumny tylko część sekwensu, przeciągnij kartę, od której ta część się zaczyna, albo jej dotknij.',
  controlWindows: 'Przy dotknięciu ustawionym jak w Windows podwójne dotknięcie kładzie kartę na wolnym polu.',
  keyCell: 'Połóż kartę na wolnym polu lub weź następną kartę z pól.',
  dealsWindows:
    'Numer daje to samo rozdanie co w grze FreeCell z Windows, więc wyniki można porównywać z każdym. Wszystkie rozdania od 1 do 99 999 da się wygrać, z wyjątkiem 11982. W pierwszym milionie niemożliwych jest tylko osiem.',
  dealsHigher:
    'Wyższe numery, aż do 8 589 934 591, są takie jak we FreeCell Pro. Losowe rozdanie zawsze da się wygrać.',
  storyTitle: 'FreeCell a Klondike',
  storyKlondike:
    'Klondike, drugi słynny pasjans, ukrywa większość kart i ma talię do przekładania. FreeCell pokazuje wszystkie karty, nie ma talii, a pustą kolumnę może zacząć każda karta, nie tylko król.',
  storyOrigin: 'FreeCell stworzył Paul Alfille w 1978 roku dla systemu komputerowego PLATO.',
  tipSurvey: 'Przed pierwszym ruchem obejrzyj cały stół. Oczywisty ruch często okazuje się błędem.',
  tipAces: 'Wcześnie uwalniaj asy i dwójki, zwłaszcza te głęboko schowane.',
  tipCells: 'Oszczędzaj wolne pola. Zanim położysz tam kartę, pomyśl, jak ją zabierzesz.',
  tipColumn:
    'Pusta kolumna jest warta więcej niż wolne pole: mieści cały sekwens i podwaja liczbę kart, które można przenieść.',
  tipShort: 'Krótkie kolumny najłatwiej opróżnić, więc zacznij od nich.',
  tipLow: 'Nie chowaj niskich kart pod długim sekwensem. Będą potrzebne jako pierwsze.',
  tipKings: 'Puste kolumny zaczynaj od królów. Króla nie ma na czym położyć, a wyrośnie na nim najdłuższy sekwens.',
  answerHarder:
    'W oknie „Nowa gra” wybierz trudne rozdanie lub mniej wolnych pól. Solver dobierze takie, które da się wygrać.',
};
