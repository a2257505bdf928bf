import { html, type TemplateResult } from 'lit';
import { type T, wording, type Wording } from '../locale/translate.js';
import type { BackupFault, Restored } from '../play/backup.js';
import { button } from './controls.js';
import type { Panel } from './dialog.js';
import { complaint } from './fields.js';

export interface BackupProps {
  readonly fileName: string;
  readonly mostBytes: number;
  readonly save: () => string;
  readonly restore: (text: string) => Restored | BackupFault;
  readonly redraw: () => void;
}

const FAULTS: Record<BackupFault, Wording> = {
  'save-foreign': wording('save-foreign'),
  'save-other-game': wording('save-other-game'),
  'save-newer': wording('save-newer'),
  'save-damaged': wording('save-damaged'),
  'save-no-room': wording('save-no-room'),
};
/** Long enough for any browser to have begun the download. */
const DOWNLOAD_MS = 60_000;

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

const sayRestored = (t: T, { games, wins, leftOut }: Restored): string =>
  `${t('restored', { games, wins })} ${leftOut ? t('leftOut', { n: leftOut }) : ''}`;

export function backupPanel({ fileName, mostBytes, save, restore, redraw }: BackupProps): Panel {
  let problem: Wording | undefined;
  let restored: Restored | undefined;
  const read = async ({ target }: Event): Promise<void> => {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    if (!file) return;
    const outcome = file.size > mostBytes ? undefined : await file.text().then(restore, () => 'save-damaged' as const);
    problem = typeof outcome === 'string' ? FAULTS[outcome] : outcome ? undefined : wording('save-too-large');
    restored = typeof outcome === 'object' ? outcome : undefined;
    // So that the same file can be chosen again.
    input.value = '';
    redraw();
  };
  const choose = ({ currentTarget }: Event): void =>
    (currentTarget as Element).parentElement?.querySelector('input')?.click();
  const body = (t: T): TemplateResult =>
    html`<p>${t('backupNote')}</p>
      <div class="row">
        ${button(t('saveFile'), () => download(fileName, save()), 'main')}
        <button type="button" part="button" @click=${choose}>${t('restoreFile')}</button>
        <input type="file" hidden accept=".json,application/json" @change=${read} />
      </div>
      ${complaint(problem?.(t))}
      <p role="status" .textContent=${restored ? sayRestored(t, restored) : ''}></p>`;
  return { title: wording('backup'), body };
}
