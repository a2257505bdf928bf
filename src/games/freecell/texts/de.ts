import type { Text } from '../../../locale/message.js';
import { sharedTexts } from '../../../locale/texts/de.js';
import { guideTexts } from '../../../locale/texts/guide/de.js';
import { learnTexts, puzzleTexts } from '../../../locale/texts/learn/de.js';
import type { AnyKey } from './guide.js';

export const texts: Record<AnyKey, Text> = {
  ...sharedTexts,

  // The table
  game: 'FreeCell',
  board: 'FreeCell-Spieltisch',
  cell: 'Freie Zelle {n}',
  capacity: 'Du kannst {n:cards} bewegen',
  capacityAny: 'Du kannst jede Folge bewegen',
  toCell: '{cards} in die freie Zelle {n}.',
  cellCount: 'Freie Zellen',
  withCells: '{deal} (freie Zellen: {n})',

  // Refusals
  'stays-home': 'Eine Karte auf dem Zielstapel bleibt dort.',
  'cell-taken': 'Die Zelle ist belegt.',
  'run-too-long': 'Diese Folge hat {count:cards}, die Grenze liegt dort gerade bei {n}.',
  halvedLimit: 'Die leere Spalte, in die sie soll, kann nicht zugleich helfen. Das halbiert die Grenze.',

  // Faults
  'bad-deal': 'Eine Spielnummer ist eine ganze Zahl von 1 bis 8.589.934.591.',
  'bad-cells': 'Die Zahl der freien Zellen muss zwischen 0 und 4 liegen.',
  'bad-puzzle': 'Ein Rätsel ist „daily“ oder eine ganze Zahl von 1 bis 20.000.000.',
  'too-many-cells': 'Die Zellen enthalten {count:cards}, mehr als in diesem Spiel Platz haben.',
  'boards-only': 'Das sind die Auslagen von fc-solve, aber ohne Züge. Starte es mit -m.',
  'column-count':
    'Eine Auslage hat 8 Spalten, diese hat {count}. Schreib eine leere Spalte als „:“ und eine Lücke in einer Reihe als „--“.',

  // What a hinted move is for
  frees: 'legt {card:object} für den Zielstapel frei',
  freesLater: 'hilft, {card:object} freizulegen (noch {n:moves})',
  goesHome: 'lässt {card:object} auf den Zielstapel',
  makesPlace: 'schafft Platz für {card:object}',
  clearsCell: 'macht eine Zelle frei',

  // Learning
  ...learnTexts,
  ...puzzleTexts,
  lessonHome:
    'Du gewinnst, wenn alle Karten auf den Zielstapeln liegen, jede Farbe vom Ass an. Tipp eine Karte an oder zieh sie.',
  lessonBuild: 'In den Spalten kommt Rot auf Schwarz und Schwarz auf Rot, immer auf die nächsthöhere Karte.',
  lessonCell: 'Eine freie Zelle fasst eine beliebige Karte. Leg damit das Ass unter dem König frei.',
  lessonRun: 'Das Ass ging von selbst. Absteigende Karten in wechselnden Farben sind eine Folge und ziehen zusammen.',
  lessonColumn: 'Eine leere Spalte nimmt jede Karte und jede Folge. Hol dir so die freie Zelle zurück.',
  lessonHalfway: 'Gut gemacht. Eine Regel fehlt noch: Drück „Weiter“.',
  lessonLimit:
    'Du kannst eine Karte mehr bewegen, als Zellen frei sind. Eine ist frei, also muss die Dreierfolge warten.',
  lessonRoom: 'Mit zwei freien Zellen ziehen drei Karten. Jede leere Spalte würde das verdoppeln.',
  lessonEnd:
    'Das ist schon alles. Halte Zellen frei und grab die niedrigen Karten aus. Drück „Weiter“ für ein echtes Spiel.',

  // The guide
  ...guideTexts,
  aim: 'Bring alle 52 Karten auf die vier Zielstapel, jede Farbe vom Ass bis zum König. Alle Karten liegen von Anfang an offen, du gewinnst also durch Planung, nicht durch Glück.',
  zoneColumns: 'Die Karten liegen in acht Spalten. Gespielt wird vom freien Ende jeder Spalte.',
  zoneCells: 'Vier freie Zellen halten je eine Karte, bis du einen besseren Platz für sie hast.',
  ruleSpaces: 'Jede freie Karte darf in eine freie Zelle. Jede Karte oder Folge darf in eine leere Spalte.',
  ruleHome:
    'Ein Zielstapel beginnt mit dem Ass und wächst in seiner Farbe. Eine Karte bleibt dort, außer du nimmst den Zug zurück.',
  capacityTitle: 'Wie viele Karten auf einmal ziehen',
  capacityRule:
    'Eine Folge zieht auf einmal, wenn Platz wäre, sie Karte für Karte umzulegen. Zähl die freien Zellen, addiere eins und verdopple für jede leere Spalte. Die Zeile unter dem Tisch zeigt immer das Ergebnis.',
  capacityExample:
    'Mit 1 freien Zelle und 2 leeren Spalten kannst du (1 + 1) × 2 × 2 = 8 Karten bewegen. In eine dieser leeren Spalten passen nur 4, denn sie kann nicht zugleich Zwischenhalt sein.',
  automaticRule:
    'Nach jedem deiner Züge wandern Karten, die du nicht mehr brauchen kannst, von selbst auf die Zielstapel: Asse, Zweien und jede Karte, sobald beide Karten dort sind, die auf ihr liegen könnten. Wenn alle Spalten absteigen, endet das Spiel von selbst. Automatische Züge zählen nicht.',
  controlPart:
    'Um nur einen Teil einer Folge in eine leere Spalte zu legen, nimm die Karte, mit der dieser Teil beginnt.',
  controlWindows: 'Ist das Tippen wie in Windows eingestellt, legt ein Doppeltipp die Karte in eine freie Zelle.',
  keyCell: 'Die Karte in eine freie Zelle legen oder die nächste aus einer Zelle nehmen.',
  dealsWindows:
    'Eine Nummer ergibt dasselbe Spiel wie in FreeCell für Windows, du kannst dich also mit allen vergleichen. Jedes Spiel von 1 bis 99.999 ist zu gewinnen, außer 11982. In der ersten Million sind nur acht unlösbar.',
  dealsHigher:
    'Höhere Nummern bis 8.589.934.591 gehen weiter wie in FreeCell Pro. Ein zufälliges Spiel ist immer zu gewinnen.',
  storyTitle: 'FreeCell und Klondike',
  storyKlondike:
    'Klondike, die andere berühmte Patience, verbirgt die meisten Karten und hat einen Talon zum Umdrehen. FreeCell zeigt dir jede Karte, hat keinen Talon und lässt jede Karte eine leere Spalte beginnen, nicht nur den König.',
  storyOrigin: 'Paul Alfille schuf FreeCell 1978 für das Computersystem PLATO.',
  tipSurvey: 'Sieh dir vor dem ersten Zug den ganzen Tisch an. Der naheliegende Zug ist oft der falsche.',
  tipAces: 'Befreie Asse und Zweien früh, vor allem die tief vergrabenen.',
  tipCells: 'Hüte die freien Zellen. Bevor du eine Karte hineinlegst, solltest du wissen, wie sie wieder herauskommt.',
  tipColumn:
    'Eine leere Spalte ist mehr wert als eine freie Zelle: Sie fasst eine ganze Folge und verdoppelt, was du bewegen kannst.',
  tipShort: 'Kurze Spalten sind am leichtesten zu leeren, fang also mit ihnen an.',
  tipLow: 'Vergrab keine niedrigen Karten unter einer langen Folge. Du brauchst sie zuerst.',
  tipKings:
    'Beginne leere Spalten mit Königen. Ein König passt auf keine Karte, und auf ihm kann die längste Folge wachsen.',
  answerHarder:
    'Wähle unter „Neues Spiel“ ein schweres Spiel oder weniger freie Zellen. Der Löser sucht eines aus, das zu gewinnen ist.',
};
