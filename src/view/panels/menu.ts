import { html, type TemplateResult } from 'lit';
import type { T } from '../../locale/core.js';
import { button } from '../controls.js';
import type { Action } from '../frame.js';

export const menuList = (t: T, groups: readonly (readonly Action[])[]): TemplateResult =>
  html`${groups.map((group) =>
      group.length ? html`<div class="list">${group.map(({ label, press }) => button(label(t), press))}</div>` : '',
    )}<slot name="menu"></slot>`;
