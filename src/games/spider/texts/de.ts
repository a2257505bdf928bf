import type { Text } from '../../../locale/message.js';
import { faceDownTexts, sharedTexts } from '../../../locale/texts/de.js';
import { guideTexts } from '../../../locale/texts/guide/de.js';
import { learnTexts } from '../../../locale/texts/learn/de.js';
import type { AnyKey } from './guide.js';

export const texts: Record<AnyKey, Text> = {
  ...sharedTexts,
  ...faceDownTexts,

  // The table
  game: 'Spider',
  board: 'Spider-Spieltisch',
  finishedRuns: 'Fertige Folgen',
  runsDone: 'Fertig: {n} von {total}',
  rowsLeft: 'Übrige Reihen: {n}',
  suitCount: 'Farben',
  withSuits: '{deal} (Farben: {n})',
  dealRow: 'Eine Reihe vom Talon geben.',
  dealt: 'Gegeben: {cards}.',
  runFinished: 'Eine Folge ist fertig: {suit:suit}.',
  foundHome: '{card:name}: in einer fertigen Folge.',
  placeHome: 'Fertige Folge',

  // Refusals and faults
  'not-a-run': 'Zusammen ziehen nur absteigende Karten derselben Farbe.',
  'column-order': 'Eine Karte kommt auf eine beliebige nächsthöhere.',
  'empty-column': 'Füll erst jede leere Spalte, bevor du eine Reihe gibst.',
  'runs-leave': 'Eine Folge einer Farbe vom König bis zum Ass kommt von selbst hierher und bleibt.',
  'bad-suits': 'Die Zahl der Farben muss 1, 2 oder 4 sein und zur Auslage passen.',
  'bad-position':
    'Spider hat keine Ablage, der Talon enthält ganze Reihen zu zehn Karten, und eine fertige Folge wird als ihr König geschrieben.',
  'duplicate-card': 'Für diese Zahl von Farben gibt es {text} einmal zu oft.',
  'column-count': 'Eine Auslage hat 10 Spalten, diese hat {count}. Schreib eine leere Spalte als „:“.',

  // The coach
  searched: 'Einen Moment … bisher {count} Stellungen',
  finishesRun: 'vollendet eine Folge',
  joinsSuit: 'verbindet eine Farbe',
  joinsSuitLater: 'hilft, eine Farbe zu verbinden (noch {n:moves})',
  fillsColumn: 'füllt eine Spalte, damit du geben kannst',
  dealsFirst: 'kommt zuerst: Sonst fällt die neue Reihe auf andere Karten',

  // Learning
  ...learnTexts,

  // The guide
  ...guideTexts,
  aim: 'Bau acht Folgen, jede in einer Farbe vom König bis zum Ass. Eine fertige Folge verlässt den Tisch von selbst.',
  zoneColumns:
    'In zehn Spalten liegen 54 der 104 Karten, die meisten verdeckt. Eine Karte dreht sich um, sobald nichts mehr auf ihr liegt.',
  zoneStock: 'Der Talon enthält fünf weitere Reihen. Seine Zahl sagt, wie viele übrig sind.',
  zoneFoundations: 'Fertige Folgen sammeln sich auf einem eigenen Stapel.',
  ruleBuild: 'Eine Karte kommt auf die nächsthöhere, gleich welcher Farbe, oder in eine leere Spalte.',
  ruleRun:
    'Zusammen ziehen nur absteigende Karten derselben Farbe. Karten, die noch nicht ziehen können, sind abgedunkelt.',
  ruleStock:
    'Tipp auf den Talon, um auf jede Spalte eine Karte zu geben. Keine Spalte darf dann leer sein, außer es liegen weniger als zehn Karten auf dem Tisch.',
  scoreRule: 'Du beginnst mit 500 Punkten. Jeder Zug kostet 1, jede fertige Folge bringt 100.',
  keyColumns: 'Von dieser Spalte aufnehmen oder auf ihr ablegen. 0 ist die zehnte.',
  keyStock: 'Eine Reihe geben.',
  tipSuit: 'Bau in einer Farbe, wann immer es geht. Eine gemischte Folge kann nicht ziehen.',
  tipColumn: 'Leere früh eine Spalte und ordne mit ihr die anderen nach Farben.',
  tipHigh: 'Musst du Farben mischen, fang mit den hohen Karten an: Auf ihnen lässt sich mehr bauen.',
  tipDeal: 'Dreh um und räum auf, was geht, bevor du gibst, denn die Reihe verdeckt jede Spalte.',
  hintsSlow:
    'Eine Suche kann einige Sekunden dauern, und du kannst solange weiterspielen. Bei Spider ist eine Niederlage schwer zu beweisen, die Antwort kann also „unsicher“ lauten.',
  dealsWinnable: 'Fast jedes Spiel ist zu gewinnen, selbst mit vier Farben.',
  answerHarder: 'Wähle unter „Neues Spiel“ zwei oder vier Farben.',
};
