import type { Text } from '../../../locale/message.js';
import { faceDownTexts, sharedTexts } from '../../../locale/texts/de.js';
import { guideTexts } from '../../../locale/texts/guide/de.js';
import { learnTexts } from '../../../locale/texts/learn/de.js';
import type { AnyKey } from './guide.js';

export const texts: Record<AnyKey, Text> = {
  ...sharedTexts,
  ...faceDownTexts,

  // The table
  game: 'Klondike',
  board: 'Klondike-Spieltisch',
  waste: 'Ablage',
  drawing: { one: 'Eine Karte ziehen', other: 'Drei Karten ziehen' },
  drawCount: 'Karten pro Zug',
  withDraw: '{deal} (Karten pro Zug: {n})',
  turnStock: 'Vom Talon ziehen.',
  turnOver: 'Die Ablage umdrehen.',
  sureToWin: 'Der Sieg ist sicher.',
  finishCost: 'Dafür wird die Ablage umgedreht, was {n} Punkte kostet.',
  finish: 'Für mich beenden',
  any: 'Lösbar',
  safeHomeSetting: 'Sichere Karten auf die Zielstapel legen',

  // Refusals and faults
  'kings-only': 'In eine leere Spalte kommt nur ein König, allein oder mit seiner Folge.',
  'waste-top': 'Nur die oberste Karte der Ablage ist spielbar.',
  'bad-draw': 'Gezogen werden 1 oder 3 Karten.',
  'column-count': 'Eine Auslage hat 7 Spalten, diese hat {count}. Schreib eine leere Spalte als „:“.',

  // What a hinted move is for
  brings: 'bringt eine spielbare Karte',
  bringsLater: 'führt nach {n}-mal Ziehen zu einer spielbaren Karte',
  makesBase: 'schafft Platz für eine andere Karte',

  // Learning
  ...learnTexts,

  // The guide
  ...guideTexts,
  aim: 'Bring alle 52 Karten auf die vier Zielstapel, jede Farbe vom Ass bis zum König. Dazu musst du alle verdeckten Karten umdrehen.',
  zoneColumns:
    'In sieben Spalten liegen 28 Karten, die meisten verdeckt. Eine Karte dreht sich um, sobald nichts mehr auf ihr liegt.',
  zoneStock: 'Die übrigen 24 liegen im Talon. Von dort kommen sie auf die Ablage daneben.',
  ruleSpaces:
    'Jeder Teil einer offenen Folge darf ziehen. In eine leere Spalte kommt nur ein König, allein oder mit seiner Folge.',
  ruleHome:
    'Ein Zielstapel beginnt mit dem Ass und wächst in einer Farbe. Seine oberste Karte darf in eine Spalte zurück.',
  ruleStock:
    'Tipp auf den Talon, um eine oder drei Karten zu ziehen. Nur die oberste Karte der Ablage ist spielbar. Ist der Talon leer, tipp auf seinen Platz, um die Ablage umzudrehen, so oft du willst.',
  scoreRule:
    'Eine Karte auf einen Zielstapel bringt 10 Punkte, eine von der Ablage in eine Spalte 5, eine in der Spalte umgedrehte 5. Eine Karte vom Zielstapel zurückzuholen kostet 15. Die Ablage umzudrehen kostet 100, wenn du eine Karte ziehst, und bei dreien 20 ab dem vierten Mal. Unter 0 fällt der Stand nie.',
  automaticRule:
    'Liegen alle Spalten offen und ist der Sieg sicher, beendet sich das Spiel selbst. Müsste es dazu die Ablage umdrehen, fragt es zuerst. Eine Einstellung legt Karten ab, die du nicht mehr brauchen kannst. Diese Züge zählen, und „Zurück“ nimmt sie alle zurück.',
  keyStock: 'Vom Talon ziehen oder die Ablage umdrehen.',
  keyWaste: 'Die Karte von der Ablage aufnehmen.',
  tipTurn: 'Dreh vor allem verdeckte Karten um, zuerst in der Spalte mit den meisten.',
  tipKings: 'Leere eine Spalte nur, wenn ein König für sie bereitliegt.',
  tipHome: 'Leg Asse und Zweien sofort ab, aber behalte höhere Karten, solange andere auf ihnen liegen könnten.',
  hintsStock:
    'Faire Tipps kennen die Reihenfolge des Talons vom ersten Zug an. Du erfährst sie, wenn du ihn durchblätterst.',
  tipStock: 'Ziehst du drei Karten, ändert jede gespielte Karte, welche im nächsten Durchgang oben liegen.',
  dealsWinnable:
    'Mit einer Karte sind etwa neun von zehn Spielen lösbar, mit dreien acht. Ein zufälliges Spiel und das Tagesspiel gehören immer dazu, außer du verlangst ein ganz beliebiges.',
  answerHarder:
    'Wähle unter „Neues Spiel“ drei Karten oder ein schweres Spiel. Ein leichtes gewinnt man mit Faustregeln, ein mittleres braucht Voraussicht, und bei einem schweren muss selbst der Löser oft umkehren.',
};
