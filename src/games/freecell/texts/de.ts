import type { Text } from '../../../locale/message.js';
import { de as shared } from '../../../locale/texts/de.js';
import type { en } from './en.js';

export const de: Record<keyof typeof en, Text> = {
  ...shared,

  // The table
  game: 'FreeCell',
  board: 'FreeCell-Spieltisch',
  keysInBrief:
    'Pfeiltasten bewegen, Enter nimmt auf und legt ab. R liest einen Stapel vor, B den Tisch, F sucht eine Karte. ? öffnet die Hilfe.',
  cell: 'Freie Zelle {n}',
  capacity: 'Du kannst {n:cards} bewegen',
  capacityAny: 'Du kannst jede Folge bewegen',
  toCell: '{cards} in die freie Zelle {n}.',
  cellCount: 'Freie Zellen',
  withCells: '{deal} (freie Zellen: {n})',

  // Refusals
  'stays-home': 'Eine Karte auf dem Zielstapel bleibt dort.',
  'not-a-run': 'Diese Karte ist verdeckt. Zusammen ziehen nur absteigende Karten, abwechselnd rot und schwarz.',
  'cell-taken': 'Die Zelle ist belegt.',
  'column-order': 'Eine Karte kommt auf die nächsthöhere, Rot auf Schwarz oder Schwarz auf Rot.',
  'run-too-long': 'Diese Folge hat {count:cards}, die Grenze liegt dort gerade bei {n}.',
  halvedLimit: 'Die leere Spalte, in die sie soll, kann nicht zugleich helfen. Das halbiert die Grenze.',

  // Faults
  'bad-deal': 'Eine Spielnummer ist eine ganze Zahl von 1 bis 8.589.934.591.',
  'bad-cells': 'Die Zahl der freien Zellen muss zwischen 0 und 4 liegen.',
  'too-many-cells': 'Die Zellen enthalten {count:cards}, mehr als in diesem Spiel Platz haben.',
  'boards-only': 'Das sind die Auslagen von fc-solve, aber ohne Züge. Starte es mit -m.',
  'column-count':
    'Eine Auslage hat 8 Spalten, diese hat {count}. Schreib eine leere Spalte als „:“ und eine Lücke in einer Reihe als „--“.',
  'rows-or-columns':
    'Diese 8 Zeilen können Reihen oder Spalten sein. Beginne jede Spalte mit „:“ oder schreib Lücken in Reihen als „--“.',

  // What a hinted move is for
  wins: 'gewinnt das Spiel',
  winsLater: 'führt zum Sieg (noch {n:moves})',
  frees: 'legt {card:object} für den Zielstapel frei',
  freesLater: 'hilft, {card:object} freizulegen (noch {n:moves})',
  empties: 'leert Spalte {column}',
  emptiesLater: 'hilft, Spalte {column} zu leeren (noch {n:moves})',
  goesHome: 'lässt {card:object} auf den Zielstapel',
  makesPlace: 'schafft Platz für {card:object}',
  clearsCell: 'macht eine Zelle frei',
  reaches: 'legt {card:object} frei',

  // The guide
  aimTitle: 'Das Ziel',
  aim: 'Bring alle 52 Karten auf die vier Zielstapel, jede Farbe vom Ass bis zum König. Alle Karten liegen von Anfang an offen, du gewinnst also durch Planung, nicht durch Glück.',
  zonesTitle: 'Der Tisch',
  zoneColumns: 'Die Karten liegen in acht Spalten. Gespielt wird vom freien Ende jeder Spalte.',
  zoneCells: 'Vier freie Zellen oben links halten je eine Karte, bis du einen besseren Platz für sie hast.',
  zoneFoundations: 'Vier Zielstapel oben rechts nehmen je eine Farbe auf.',
  rulesTitle: 'Die Regeln',
  ruleBuild:
    'In einer Spalte kommt eine Karte auf die nächsthöhere, abwechselnd rot und schwarz: eine rote Acht auf eine schwarze Neun. Karten in dieser Ordnung sind eine Folge.',
  ruleSpaces: 'Jede freie Karte darf in eine freie Zelle. Jede Karte oder Folge darf in eine leere Spalte.',
  ruleHome:
    'Ein Zielstapel beginnt mit dem Ass und wächst in seiner Farbe. Eine Karte bleibt dort, außer du nimmst den Zug zurück.',
  capacityTitle: 'Wie viele Karten auf einmal ziehen',
  capacityRule:
    'Eine Folge zieht auf einmal, wenn Platz wäre, sie Karte für Karte umzulegen. Zähl die freien Zellen, addiere eins und verdopple für jede leere Spalte. Die Zeile unter dem Tisch zeigt immer das Ergebnis.',
  capacityExample:
    'Mit 1 freien Zelle und 2 leeren Spalten kannst du (1 + 1) × 2 × 2 = 8 Karten bewegen. In eine dieser leeren Spalten passen nur 4, denn sie kann nicht zugleich Zwischenhalt sein.',
  automaticTitle: 'Automatische Züge',
  automaticRule:
    'Nach jedem deiner Züge wandern Karten, die du nicht mehr brauchen kannst, von selbst auf die Zielstapel: Asse, Zweien und jede Karte, sobald beide Karten dort sind, die auf ihr liegen könnten. Wenn alle Spalten absteigen, endet das Spiel von selbst. Automatische Züge zählen nicht.',
  controlsTitle: 'Bedienung',
  controlDrag: 'Zieh eine Karte oder eine Folge. Die Plätze, die sie aufnehmen würden, werden markiert.',
  controlTap:
    'Oder tipp sie an, und sie geht an ihren besten Platz. Um den Platz mit einem zweiten Tippen selbst zu wählen, ändere das in den Einstellungen.',
  controlPart:
    'Um nur einen Teil einer Folge in eine leere Spalte zu legen, nimm die Karte, mit der dieser Teil beginnt.',
  controlPeek: 'Halte eine verdeckte Karte gedrückt oder nimm die rechte Maustaste, um sie ganz zu sehen.',
  controlWindows: 'Ist das Tippen wie in Windows eingestellt, legt ein Doppeltipp die Karte in eine freie Zelle.',
  controlPause: 'Tipp auf die Uhr, um zu pausieren. Leichter lesbar ist das Blatt in Großdruck in den Einstellungen.',
  keysTitle: 'Tasten',
  keyArrows: 'Zwischen Stapeln wechseln, und in einer Spalte wählen, wie viel einer Folge du nimmst.',
  keyEnter: 'Aufnehmen und ablegen. Zweimal auf einem Stapel legt die Karten an ihren besten Platz.',
  keyEscape: 'Karten zurücklegen oder einen Dialog schließen.',
  keyColumns: 'Von dieser Spalte aufnehmen oder dort ablegen.',
  keyCell: 'Die Karte in eine freie Zelle legen oder die nächste aus einer Zelle nehmen.',
  keyHome: 'Die Karte auf ihren Zielstapel legen.',
  keyUndo: 'Zurück und vor.',
  keyHint: 'Ein Tipp, und „Kann ich noch gewinnen?“',
  keyNewGame: 'Neues Spiel.',
  keyWindows: 'Ein zufälliges Spiel, ein Spiel nach Nummer und die Statistik.',
  keyPause: 'Pausieren und weiterspielen.',
  keyRead: 'Für Screenreader: diesen Stapel und den ganzen Tisch vorlesen.',
  keyFind: 'Eine Karte suchen.',
  dealsTitle: 'Spielnummern',
  dealsWindows:
    'Eine Nummer ergibt dasselbe Spiel wie in FreeCell für Windows, du kannst dich also mit allen vergleichen. Jedes Spiel von 1 bis 99.999 ist zu gewinnen, außer 11982. In der ersten Million sind nur acht unlösbar.',
  dealsHigher:
    'Höhere Nummern bis 8.589.934.591 gehen weiter wie in FreeCell Pro. Selten ist eine davon unlösbar. Ein zufälliges Spiel ist immer zu gewinnen.',
  storyTitle: 'FreeCell und Klondike',
  storyKlondike:
    'Klondike, die andere berühmte Patience, verbirgt die meisten Karten und hat einen Talon zum Umdrehen. FreeCell zeigt dir jede Karte, hat keinen Talon und lässt jede Karte eine leere Spalte beginnen, nicht nur den König.',
  storyOrigin: 'Paul Alfille schuf FreeCell 1978 für das Computersystem PLATO.',
  strategyTitle: 'Strategie',
  tipSurvey: 'Sieh dir vor dem ersten Zug den ganzen Tisch an. Der naheliegende Zug ist oft der falsche.',
  tipAces: 'Befreie Asse und Zweien früh, vor allem die tief vergrabenen.',
  tipCells: 'Hüte die freien Zellen. Bevor du eine Karte hineinlegst, solltest du wissen, wie sie wieder herauskommt.',
  tipColumn:
    'Eine leere Spalte ist mehr wert als eine freie Zelle: Sie fasst eine ganze Folge und verdoppelt, was du bewegen kannst.',
  tipShort: 'Kurze Spalten sind am leichtesten zu leeren, fang also mit ihnen an.',
  tipLow: 'Vergrab keine niedrigen Karten unter einer langen Folge. Du brauchst sie zuerst.',
  tipKings:
    'Beginne leere Spalten mit Königen. Ein König passt auf keine Karte, und auf ihm kann die längste Folge wachsen.',
  tipHelp:
    'Probier Ideen mit „Zurück“ aus, und lass dir mit „Tipp“ zeigen, wozu ein Zug dient. Ein Tippen auf die markierte Karte führt ihn aus.',
  questionsTitle: 'Fragen',
  askLost: 'Woher weiß ich, dass ein Spiel verloren ist?',
  answerLost:
    'Wähle unter „Mehr“ die Frage „Kann ich noch gewinnen?“. Das Spiel sagt erst „verloren“, wenn es jede Fortsetzung probiert hat, und kann dich zur letzten gewinnbaren Stellung zurückbringen.',
  askSaved: 'Verliere ich mein Spiel, wenn ich die Seite schließe?',
  answerSaved:
    'Nein. Jeder Zug wird in diesem Browser gespeichert, sofern die Website oder der Browser das nicht abgeschaltet hat. „Neues Spiel“ zeigt deine letzten 20 offenen Spiele.',
  askRecords: 'Verderben Tipps und Zurücknehmen meine Statistik?',
  answerRecords:
    'Ein Sieg ist ein Sieg. Mit Hilfe des Lösers stellt er aber keinen Rekord für Zeit oder Züge auf, und wer ein Spiel für ein neues liegen lässt, beendet seine Serie.',
  askDaily: 'Gibt es ein Spiel des Tages?',
  answerDaily: 'Ja, für alle dasselbe. Der Kalender hakt gewonnene Tage ab und lässt dich vergangene nachholen.',
  askMove: 'Kann ich meine Ergebnisse auf ein anderes Gerät mitnehmen?',
  answerMove: 'Ja. Unter „Mehr“ packt „Sichern und laden“ alles in eine Datei.',
  askHarder: 'Wie mache ich es schwerer?',
  answerHarder:
    'Wähle unter „Neues Spiel“ ein schweres Spiel oder weniger freie Zellen. Der Löser sucht eines aus, das zu gewinnen ist.',
};
