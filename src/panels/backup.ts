import { html, type TemplateResult } from 'lit';
import type { Engine } from '../core/engine.js';
import { type T, type Wording, wording } from '../locale/translate.js';
import { type BackupFault, formatBackup, MAX_BACKUP_BYTES, restoreBackup, type Restored } from '../play/backup.js';
import { today } from '../play/deals.js';
import type { Owner } from '../play/owner.js';
import { button } from '../shell/controls.js';
import type { InDialog, Panel } from './dialog.js';
import { complaint } from './fields.js';

interface Ports {
  readonly owner: Pick<Owner, 'stores'>;
  readonly dialogs: InDialog;
  /** Has every game on the page drawn again. */
  readonly restored: () => unknown;
}
/** Long enough for any browser to have begun the download. */
const DOWNLOAD_MS = 60_000;

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

const sayRestored = (t: T, { games, wins, leftOut }: Restored): string =>
  `${t('restored', { games, wins })} ${leftOut ? t('leftOut', { n: leftOut }) : ''}`;

export function backupPanel(engine: Engine, ports: Ports): Panel {
  const { owner, dialogs } = ports;
  const save = (): void => download(`${engine.name}-${today()}.json`, formatBackup(engine, owner.stores));
  const restore = (text: string): Restored | BackupFault => restoreBackup(engine, owner.stores, text);
  let problem: Wording | undefined;
  let restored: Restored | undefined;
  const read = async ({ target }: Event): Promise<void> => {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    if (!file) return;
    const outcome =
      file.size > MAX_BACKUP_BYTES ? 'save-too-large' : await file.text().then(restore, () => 'save-damaged' as const);
    problem = typeof outcome === 'string' ? wording(outcome) : undefined;
    restored = typeof outcome === 'object' ? outcome : undefined;
    // So that the same file can be chosen again.
    input.value = '';
    ports.restored();
    dialogs.redraw();
  };
  const choose = ({ currentTarget }: Event): void =>
    (currentTarget as Element).parentElement?.querySelector('input')?.click();
  const body = (t: T): TemplateResult =>
    html`<p>${t('backupNote')}</p>
      <div class="row">
        ${button(t('saveFile'), save, 'main')}
        <button type="button" part="button" @click=${choose}>${t('restoreFile')}</button>
        <input type="file" hidden accept=".json,application/json" @change=${read} />
      </div>
      ${complaint(problem?.(t))}
      <p role="status" .textContent=${restored ? sayRestored(t, restored) : ''}></p>`;
  return { title: wording('backup'), body };
}
