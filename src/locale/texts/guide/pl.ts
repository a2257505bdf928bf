import type { Text } from '../../message.js';
import type * as English from './en.js';

export const guideTexts: Record<keyof typeof English.guideTexts, Text> = {
  aimTitle: 'Cel gry',
  zonesTitle: 'Stół',
  rulesTitle: 'Zasady',
  controlsTitle: 'Sterowanie',
  controlDrag: 'Przeciągnij kartę lub sekwens. Miejsca, które je przyjmą, zostaną zaznaczone.',
  controlTap:
    'Albo dotknij karty, a trafi w najlepsze miejsce. Aby wybierać miejsce drugim dotknięciem, zmień to w ustawieniach.',
  controlPeek: 'Przytrzymaj przykrytą kartę lub naciśnij ją prawym przyciskiem myszy, aby zobaczyć ją w całości.',
  controlFelt:
    'Kliknięcie prawym przyciskiem na pustym stole odkłada na stosy bazowe wszystkie karty, które mogą tam trafić.',
  controlPause:
    'Dotknij zegara, aby zrobić pauzę. Dla lepszej czytelności wybierz w ustawieniach talię z dużym drukiem.',
  keysTitle: 'Klawisze',
  keyArrows: 'Ruch między stosami oraz wzdłuż kolumny, aby wybrać, ile kart wziąć.',
  keyEnter: 'Podnieś i połóż. Dwa razy na jednym stosie – połóż w najlepszym miejscu.',
  keyEscape: 'Odłóż karty albo zamknij okno lub komunikat.',
  keyColumns: 'Weź z tej kolumny lub połóż na niej.',
  keyUndo: 'Cofnij i ponów.',
  keyHint: 'Podpowiedź oraz „Czy mogę jeszcze wygrać?”',
  keyNewGame: 'Nowa gra.',
  keyWindows: 'Losowa gra, rozdanie według numeru i statystyki.',
  keyPause: 'Pauza i powrót do gry.',
  keyRead: 'Dla czytników ekranu: przeczytaj ten stos i cały stół.',
  keyFind: 'Znajdź kartę.',
  dealsTitle: 'Numery rozdań',
  strategyTitle: 'Strategia',
  tipHelp:
    'Sprawdzaj pomysły przyciskiem „Cofnij”, a „Podpowiedź” wyjaśni, czemu służy ruch. Dotknięcie zaznaczonej karty go wykonuje.',
  questionsTitle: 'Pytania',
  askLost: 'Skąd wiem, że gra jest przegrana?',
  askSaved: 'Czy stracę grę, jeśli zamknę stronę?',
  answerSaved:
    'Zwykle nie. Każdy ruch zapisuje się w tej przeglądarce, a w oknie „Nowa gra” jest do 500 niedokończonych gier. Przeglądarka może jednak usunąć dane strony: Safari robi to po siedmiu dniach bez odwiedzin, a gdy gra jest w ramce na innej stronie, po każdym zamknięciu. Dla pewności użyj opcji „Kopia zapasowa wszystkiego” w menu „Więcej”. Na iPhonie strona na ekranie początkowym zachowuje dane, ale zaczyna pusta: zrób kopię, dodaj stronę, otwórz ją tam i przywróć plik.',
  askRecords: 'Czy podpowiedzi i cofanie psują statystyki?',
  answerRecords:
    'Wygrana to wygrana, chyba że większość ruchów wykonał solver. Jednak z jego pomocą nie ustanowisz rekordu czasu ani ruchów, a porzucenie gry dla nowej przerywa serię.',
  askDaily: 'Czy jest rozdanie dnia?',
  answerDaily: 'Tak, takie samo dla wszystkich. Kalendarz zaznacza wygrane dni i pozwala nadrobić minione.',
  askMove: 'Czy mogę przenieść wyniki na inne urządzenie?',
  answerMove:
    'Tak. W menu „Więcej”, w „Kopie i archiwum”, opcja „Kopia zapasowa wszystkiego” umieszcza wszystko w jednym pliku.',
  askHarder: 'Jak utrudnić grę?',
  answerLost:
    'W menu „Więcej” wybierz „Czy mogę jeszcze wygrać?”. Gra uznaje pozycję za przegraną dopiero po sprawdzeniu wszystkich możliwości i może cofnąć cię do ostatniej pozycji do wygrania.',
  ruleBuild:
    'W kolumnie kartę kładzie się na kartę o jeden wyższą i przeciwnej barwy: czerwoną ósemkę na czarną dziewiątkę. Karty leżące w tej kolejności tworzą sekwens.',
  keyHome: 'Połóż kartę na stosie bazowym.',
  zoneFoundations: 'Cztery stosy bazowe przyjmują po jednym kolorze.',
  automaticTitle: 'Ruchy automatyczne',
};
