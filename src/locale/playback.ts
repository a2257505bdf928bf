import type { Catalog } from './translate.js';

const en = {
  progress: 'Move {n} of {total}',
  playbackHelp: 'A solution in {n:moves}. Make a move of your own to take over.',
  playOn: 'Play',
  pause: 'Pause',
  step: 'Next move',
  speed: 'Speed: {n}×',
};

const uk: Record<keyof typeof en, string> = {
  progress: 'Хід {n} із {total}',
  playbackHelp: 'Розв’язок за {n:moves}. Зробіть власний хід, щоб грати далі самостійно.',
  playOn: 'Відтворити',
  pause: 'Пауза',
  step: 'Наступний хід',
  speed: 'Швидкість: {n}×',
};

export const PLAYBACK: Catalog<keyof typeof en> = { en, uk };
