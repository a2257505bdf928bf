import { html, type TemplateResult } from 'lit';
import { nameOfLanguage } from '../locale/language.js';
import { type Key, type T, wording } from '../locale/translate.js';
import type { GameDescription } from '../games/description.js';
import { CHOICES, type Settings, type Switch } from '../storage/settings.js';
import type { Panel, PanelPorts } from './dialog.js';
import { choice, dropDown } from './fields.js';
import { preferenceStyles } from './styles/preferences.js';

type Ports = Pick<PanelPorts, 'host' | 'owner' | 'may' | 'language'>;

const SWATCHES = {
  table: (value: string, name: string): TemplateResult =>
    html`<span class="swatch felt" role="img" aria-label=${name} data-table=${value}></span>`,
  back: (value: string, name: string): TemplateResult =>
    html`<span class="swatch deck" role="img" aria-label=${name} data-back=${value}><span class="back"></span></span>`,
};

const checkbox = (label: string, isOn: boolean, flip: () => void): TemplateResult =>
  html`<label class="switch"><input type="checkbox" .checked=${isOn} @change=${flip} /> ${label}</label>`;

type Game = Pick<GameDescription, 'switches' | 'solver'>;

function fields(t: T, { switches = [], solver }: Game, { host, owner, may, language }: Ports): TemplateResult {
  const { settings } = owner;
  // A site that has fixed the language leaves the player no choice of it.
  const languages = host.getAttribute('lang') ? undefined : language.known;
  const change = (changed: Partial<Settings>): void => owner.changeSettings(changed);
  const list = <Name extends 'theme' | 'motion' | 'tap'>(name: Name, values: Settings[Name][]): TemplateResult =>
    choice(
      t(name),
      values.map((value) => [value, t(value)]),
      settings[name],
      (value) => change({ [name]: value }),
    );
  const swatches = (name: keyof typeof SWATCHES, label: Key): TemplateResult =>
    choice(
      t(label),
      CHOICES[name].map((value) => [value, SWATCHES[name](value, t(value))]),
      settings[name],
      (value) => change({ [name]: value }),
    );
  const toggle = (name: Switch, label: string): TemplateResult =>
    checkbox(label, settings[name], () => change({ [name]: !settings[name] }));
  const knowsHidden = settings.hints === 'winning';
  const hints = (): TemplateResult =>
    html`<fieldset class="group">
      <legend>${t('hints')}</legend>
      ${solver?.peeks ? checkbox(t('hiddenSetting'), knowsHidden, () => change({ hints: knowsHidden ? 'fair' : 'winning' })) : ''}
      ${(['goalFirst', 'warnOfLoss', 'liveVerdict'] as const).map((name) => toggle(name, t(`${name}Setting`)))}
      <p class="aside">${t('coachNote')}</p>
    </fieldset>`;
  const tongues = languages && [
    ['', t('automatic')] as const,
    ...languages.map((tag) => [tag, nameOfLanguage(tag)] as const),
  ];
  return html`<div>${(['largePrint', 'sound'] as const).map((name) => toggle(name, t(name)))}</div>
    ${swatches('table', 'tableLook')} ${owner.game.position.stock && swatches('back', 'backLook')}
    ${list('theme', ['system', 'light', 'dark'])} ${list('motion', ['system', 'on', 'off'])}
    ${list('tap', ['best', 'pick'])}
    ${tongues && dropDown(t('language'), tongues, settings.language, (language) => change({ language }))}
    <div>
      ${(['fourColour', 'leftHanded', 'timer'] as const).map((name) => toggle(name, t(name)))}${switches.map(([name, label]) => toggle(name, label(t)))}
    </div>
    ${may().advice ? hints() : ''}`;
}

export const settingsPanel = (game: Game, ports: Ports): Panel => ({
  title: wording('settings'),
  styles: preferenceStyles,
  body: (t) => fields(t, game, ports),
});
