import type { Text } from '../../message.js';
import type * as English from './en.js';

export const learnTexts: Record<keyof typeof English.learnTexts, Text> = {
  // The Learn dialog
  reviewNote: 'Die Momente, die dieses Spiel entschieden haben',
  reviewInPlayNote: 'Die Schlüsselmomente. Spielst du danach weiter, gilt das als Hilfe.',
  watchNote: 'Der Löser spielt dein Spiel weiter und sagt, warum',
  firstGame: 'Dein erstes Spiel',
  firstGameNote: 'Die Regeln beim Spielen lernen, in zwei Minuten',

  // The review
  timeline: 'Das Spiel, Zug für Zug',
  onCourse: 'Auf Kurs',
  wastedMoves: 'Unnötige Züge',
  lostMoves: 'Verloren',
  unknownMoves: 'Unklar',
  lostBy: 'Das Spiel war spätestens mit Zug {n} verloren.',
  lostFromStart: 'Dieses Spiel ist von Anfang an nicht zu gewinnen.',
  timelineHelp: 'Je niedriger ein Balken, desto näher der Sieg.',
  noMoments: 'Kein einzelner Zug fällt als Fehler auf.',
  lostAt: 'Zug {n} hat das Spiel verloren',
  unluckyAt: 'Zug {n} hat durch Pech verloren',
  wastedAt: 'Zug {n} war ein Umweg',
  foundAt: 'Zug {n}: gut gefunden',
  youPlayed: 'Gespielt',
  betterMove: 'Besser',
  luckyMove: 'Hätte gewonnen',

  // Why a move was poor or good
  buriesCard: 'Er begräbt {card:object}, und diese Karte wird bald gebraucht.',
  spendsColumn: 'Er verbraucht eine leere Spalte für eine einzige Karte.',
  homeTooSoon: 'Er legt eine Karte ab, die noch {card:object} hätte aufnehmen können.',
  stockTooSoon: 'Er greift zum Stock, obwohl es auf dem Tisch noch einen guten Zug gibt.',
  turnsNothing: 'Er lässt die Gelegenheit aus, eine Karte aufzudecken.',
  shiftsStock: 'Wer diese Karte jetzt nimmt, ändert, welche Karten der nächste Durchgang zeigt.',
  mixesSuits: 'Er mischt Farben, die nicht zusammen ziehen können.',
  fillsLastCell: 'Er füllt die letzte freie Zelle, und keine Karte aus den Zellen kann irgendwohin.',
  strandsCard: 'Er parkt {card:object} in einer Zelle, ohne dass es eine passende Karte gibt.',
  goesRound: '{n:moves} später war die Stellung wieder dieselbe.',
  costs: 'Danach ist der kürzeste gefundene Sieg um {n:moves} länger.',
  winsSlower: 'Er gewinnt noch, aber es geht schneller.',
  endsAtOnce: 'Danach kommt keine Karte mehr auf einen Zielstapel.',
  endsSoon: 'Danach kannst du höchstens noch {n:cards} ablegen, dann steckst du fest.',
  noWinLeft: 'Der Löser hat jede Fortsetzung probiert, und keine gewinnt.',
  noSign: 'Das war nicht zu wissen: Nach den sichtbaren Karten war er so gut wie jeder andere.',
  onlyMove: 'Von {n} verschiedenen Zügen gewann nur dieser.',

  // Tasks
  moveNumber: 'Zug {n}',
  lostQuestion: 'Hier ging dein Spiel verloren. Finde einen Zug, der noch gewinnt.',
  wasteQuestion: 'Finde einen schnelleren Weg als deinen.',
  rightAnswer: 'Richtig!',
  wrongAnswer: 'Nicht dieser Zug.',
  changesNothing: 'Dieser Zug lässt sich umkehren und entscheidet nichts. Such einen anderen.',
  unsureOfMove: 'Der Löser kann diesen Zug nicht klären. Versuch einen anderen.',
  taskKeys: 'Z versucht es noch mal, H zeigt den Zug, N geht weiter, Escape führt zum Spiel zurück.',
  lessonKeys: 'Pfeile bewegen, Enter nimmt und legt ab. H wiederholt, N ist „Weiter“.',
  nowMove: 'Dein Zug: {move}',
  notThatMove: 'Das geht auch, aber probier erst den markierten Zug.',
};

export const puzzleTexts: Record<keyof typeof English.puzzleTexts, Text> = {
  dailyPuzzle: 'Tagesrätsel',
  dailyNote: 'Heute für alle dasselbe',
  dailySolved: 'Gelöst. Morgen kommt ein neues.',
  puzzleRun: 'Rätselserie',
  runNote: 'Je länger die Serie, desto schwerer',
  runRecord: 'In Folge: {n}. Rekord: {best}.',
  ownMistakes: 'Aus deinen Spielen',
  mistakesNote: 'Verlustzüge zum Verbessern: {n}',
  puzzleNumber: 'Rätsel {n}',
  inARow: '{n} in Folge',
  puzzleQuestion: 'Die meisten Züge verlieren hier. Finde einen, der gewinnt.',
};
