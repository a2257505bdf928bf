import type { Text } from '../../message.js';
import type * as English from './en.js';

export const guideTexts: Record<keyof typeof English.guideTexts, Text> = {
  aimTitle: 'Das Ziel',
  zonesTitle: 'Der Tisch',
  rulesTitle: 'Die Regeln',
  controlsTitle: 'Bedienung',
  controlDrag: 'Zieh eine Karte oder eine Folge. Die Plätze, die sie aufnehmen würden, werden markiert.',
  controlTap:
    'Oder tipp sie an, und sie geht an ihren besten Platz. Um den Platz mit einem zweiten Tippen selbst zu wählen, ändere das in den Einstellungen.',
  controlPeek: 'Halte eine verdeckte Karte gedrückt oder nimm die rechte Maustaste, um sie ganz zu sehen.',
  controlFelt: 'Ein Rechtsklick auf den leeren Tisch legt jede Karte auf die Zielstapel, die dorthin kann.',
  controlPause: 'Tipp auf die Uhr, um zu pausieren. Leichter lesbar ist das Blatt in Großdruck in den Einstellungen.',
  keysTitle: 'Tasten',
  keyArrows: 'Zwischen Stapeln wechseln, und in einer Spalte wählen, wie viel einer Folge du nimmst.',
  keyEnter: 'Aufnehmen und ablegen. Zweimal auf einem Stapel legt die Karten an ihren besten Platz.',
  keyEscape: 'Karten zurücklegen, oder einen Dialog oder Hinweis schließen.',
  keyColumns: 'Von dieser Spalte aufnehmen oder dort ablegen.',
  keyUndo: 'Zurück und vor.',
  keyHint: 'Ein Tipp, und „Kann ich noch gewinnen?“',
  keyNewGame: 'Neues Spiel.',
  keyWindows: 'Ein zufälliges Spiel, ein Spiel nach Nummer und die Statistik.',
  keyPause: 'Pausieren und weiterspielen.',
  keyRead: 'Für Screenreader: diesen Stapel und den ganzen Tisch vorlesen.',
  keyFind: 'Eine Karte suchen.',
  dealsTitle: 'Spielnummern',
  strategyTitle: 'Strategie',
  tipHelp:
    'Probier Ideen mit „Zurück“ aus, und lass dir mit „Tipp“ zeigen, wozu ein Zug dient. Ein Tippen auf die markierte Karte führt ihn aus.',
  questionsTitle: 'Fragen',
  askLost: 'Woher weiß ich, dass ein Spiel verloren ist?',
  askSaved: 'Verliere ich mein Spiel, wenn ich die Seite schließe?',
  answerSaved:
    'Meist nicht. Jeder Zug wird in diesem Browser gespeichert, und „Neues Spiel“ zeigt bis zu 500 offene Spiele. Ein Browser kann die Daten einer Website aber löschen: Safari tut das nach sieben Tagen ohne Besuch, und bei einem Spiel im Rahmen einer anderen Website bei jedem Beenden. Nutze zur Sicherheit „Alles sichern“ unter „Mehr“. Auf dem iPhone behält eine Website auf dem Home-Bildschirm ihre Daten, beginnt aber leer: Sichere erst, füge die Website hinzu, öffne sie dort und lade die Datei.',
  askRecords: 'Verderben Tipps und Zurücknehmen meine Statistik?',
  answerRecords:
    'Ein Sieg ist ein Sieg, außer der Löser hat die meisten Züge gemacht. Mit seiner Hilfe stellt er aber keinen Rekord für Zeit oder Züge auf, und wer ein Spiel für ein neues liegen lässt, beendet seine Serie.',
  askDaily: 'Gibt es ein Spiel des Tages?',
  answerDaily: 'Ja, für alle dasselbe. Der Kalender hakt gewonnene Tage ab und lässt dich vergangene nachholen.',
  askMove: 'Kann ich meine Ergebnisse auf ein anderes Gerät mitnehmen?',
  answerMove: 'Ja. Unter „Mehr“, „Kopien und Sicherungen“ packt „Alles sichern“ alles in eine Datei.',
  askHarder: 'Wie mache ich es schwerer?',
  answerLost:
    'Wähle unter „Mehr“ die Frage „Kann ich noch gewinnen?“. Das Spiel sagt erst „verloren“, wenn es jede Fortsetzung probiert hat, und kann dich zur letzten gewinnbaren Stellung zurückbringen.',
  ruleBuild:
    'In einer Spalte kommt eine Karte auf die nächsthöhere, abwechselnd rot und schwarz: eine rote Acht auf eine schwarze Neun. Karten in dieser Ordnung sind eine Folge.',
  keyHome: 'Die Karte auf ihren Zielstapel legen.',
  zoneFoundations: 'Vier Zielstapel nehmen je eine Farbe auf.',
  automaticTitle: 'Automatische Züge',
};
