import { html, type TemplateResult } from 'lit';
import type { DialogT } from '../../locale/dialogs.js';
import { button } from '../controls.js';

export type MenuItem = readonly [label: Parameters<DialogT>[0], press: () => unknown];

const list = (t: DialogT, items: readonly MenuItem[]): TemplateResult =>
  html`<div class="list">${items.map(([label, press]) => button(t(label), press))}</div>`;

export const menuList = (t: DialogT, groups: readonly (readonly MenuItem[])[]): TemplateResult =>
  html`${groups.filter(({ length }) => length).map((items) => list(t, items))}<slot name="menu"></slot>`;
