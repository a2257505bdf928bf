interface Takers {
  /** Absent where the game reads no pictures. */
  readonly file?: (file: File) => unknown;
  readonly text: (text: string) => void;
}

/** Hands on what is dropped on an element, or pasted while it has the focus, until `signal` aborts. A field keeps its own text. */
export function takePasteAndDrop(host: HTMLElement, takers: Takers, signal: AbortSignal): void {
  function take(event: Event, data: DataTransfer | null): void {
    const [file] = data?.files ?? [];
    const text = data?.getData('text/plain');
    const isInField = event.composedPath()[0] instanceof HTMLTextAreaElement;
    // A spreadsheet's cells come both as text and as a picture.
    if (file && !text?.includes('\t')) void takers.file?.(file);
    else if (text && !isInField) takers.text(text);
    else return;
    event.preventDefault();
  }
  // Outside a field, some browsers send a paste to the page's body.
  const pasted = (event: ClipboardEvent): unknown => host.matches(':focus-within') && take(event, event.clipboardData);
  host.ownerDocument.addEventListener('paste', pasted, { signal });
  host.addEventListener('dragover', (event) => event.preventDefault(), { signal });
  host.addEventListener('drop', (event) => take(event, event.dataTransfer), { signal });
}
