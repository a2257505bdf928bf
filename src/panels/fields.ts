import { html, type TemplateResult } from 'lit';
import type { T } from '../locale/translate.js';
import type { GameDescription } from '../games/description.js';

/** A few values side by side, each as its name or its picture. */
export const choice = <Value>(
  label: string,
  options: readonly (readonly [Value, unknown])[],
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult =>
  html`<fieldset class="choice">
    <legend>${label}</legend>
    <div>
      ${options.map(
        ([value, name]) =>
          html`<label>
            <input type="radio" name=${label} .checked=${value === chosen} @change=${() => choose(value)} />${name}
          </label>`,
      )}
    </div>
  </fieldset>`;

/** For a list that is long, or that may be. */
export function dropDown<Value>(
  label: string,
  options: readonly (readonly [Value, string])[],
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  const change = (event: Event): void => choose(options[(event.target as HTMLSelectElement).selectedIndex][0]);
  return html`<label class="field">
    ${label}
    <select @change=${change}>
      ${options.map(([value, name]) => html`<option .selected=${value === chosen}>${name}</option>`)}
    </select>
  </label>`;
}

/** Says what is wrong with a form. It is always there, so that a screen reader hears it fill. */
export const complaint = (text: string | undefined): TemplateResult =>
  html`<p id="complaint" class="complaint" role="alert" .textContent=${text ?? ''}></p>`;

/**
 * A form that is handled in place, and passes on the texts of its fields by name. A sandbox may forbid the submit event,
 * but Enter in a field presses the form's button even there.
 */
export function form(
  kind: string,
  submit: (field: (name: string) => string) => void,
  content: unknown,
): TemplateResult {
  const handle = (event: Event): void => {
    if (event.type === 'click' && !(event.target as Element).closest('button')) return;
    event.preventDefault();
    const data = new FormData(event.currentTarget as HTMLFormElement);
    submit((name) => data.get(name) as string);
  };
  return html`<form class=${kind} @submit=${handle} @click=${handle}>${content}</form>`;
}

export const variantChoice = (
  t: T,
  { engine, words }: Pick<GameDescription, 'engine' | 'words'>,
  chosen: number,
  choose: (variant: number) => void,
): TemplateResult =>
  choice(
    words.variantLabel(t),
    engine.variants.map((value) => [value, String(value)]),
    chosen,
    choose,
  );
