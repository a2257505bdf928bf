import { html, type TemplateResult } from 'lit';
import { type T, type Wording, wording } from '../locale/translate.js';
import { type BackupFault, formatBackup, MAX_BACKUP_BYTES } from '../play/backup-file.js';
import { restoreBackup, type Restored } from '../play/backup.js';
import { today } from '../play/deals.js';
import { button } from '../shell/controls.js';
import { copy, copyOut, type Outgoing } from './copy-out.js';
import type { Panel, PanelPorts } from './dialog.js';
import { complaint } from './fields.js';

type Ports = Pick<PanelPorts, 'owner' | 'dialogs'>;
/** Long enough for any browser to have begun the download. */
const DOWNLOAD_MS = 60_000;

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** A text editor may have saved it as UTF-16. A `FileReader` goes by the byte order mark, which `File.text` does not. */
const textOf = (file: File): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result as string), onerror: reject });
    reader.readAsText(file);
  });

const sayRestored = (t: T, { games, wins, leftOut }: Restored): string =>
  `${t('restored', { games, wins })} ${leftOut ? t('leftOut', { n: leftOut }) : ''}`;

export function backupPanel(_game: unknown, { owner, dialogs }: Ports): Panel {
  /** A sandbox forbids a download without any sign, so after one the text is offered too. */
  let hasSaved = false;
  let outgoing: Outgoing | undefined;
  const save = (): void => {
    hasSaved = true;
    download(`solitaire-${today()}.json`, owner.backUp(formatBackup));
    dialogs.redraw();
  };
  const copyText = async (): Promise<void> => {
    outgoing = await copy(owner.backUp(formatBackup));
    dialogs.redraw();
  };
  const restore = (text: string): Restored | BackupFault => owner.restore(restoreBackup, text);
  let problem: Wording | undefined;
  let restored: Restored | undefined;
  const read = async ({ target }: Event): Promise<void> => {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    if (!file) return;
    const outcome =
      file.size > MAX_BACKUP_BYTES ? 'save-too-large' : await textOf(file).then(restore, () => 'save-damaged' as const);
    problem = typeof outcome === 'string' ? wording(outcome) : undefined;
    restored = typeof outcome === 'object' ? outcome : undefined;
    // So that the same file can be chosen again.
    input.value = '';
    dialogs.redraw();
  };
  const choose = ({ currentTarget }: Event): void =>
    (currentTarget as Element).parentElement?.querySelector('input')?.click();
  const body = (t: T): TemplateResult =>
    html`<p>${t('backupNote')}</p>
      <div class="row">
        ${button(t('saveFile'), save, 'main')}
        <button type="button" part="button" @click=${choose}>${t('restoreFile')}</button>
        <input type="file" hidden accept=".json,.txt,application/json,text/plain" @change=${read} />
      </div>
      ${complaint(problem?.(t))}
      <p role="status" .textContent=${restored ? sayRestored(t, restored) : ''}></p>
      ${
        hasSaved
          ? html`<p class="aside">${t('noFileCame')}</p>
              ${copyOut(t, [['copy', copyText]], outgoing)}`
          : ''
      }`;
  return { title: wording('backup'), body };
}
