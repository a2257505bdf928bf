import { html, type TemplateResult } from 'lit';
import { capitalise } from '../locale/phrases.js';
import { type T, wording, type Wording } from '../locale/translate.js';
import type { Settings } from '../storage/settings.js';
import type { Panel } from './dialog.js';
import { choice } from './fields.js';
import { preferenceStyles } from './styles/preferences.js';

export interface SettingsProps {
  readonly settings: () => Settings;
  /** None where the site has fixed the language. */
  readonly languages: () => readonly string[] | undefined;
  readonly hasCoach: () => boolean;
  readonly switches: readonly OwnSwitch[];
  readonly change: (change: Partial<Settings>) => void;
}

type Switch = { [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings];

/** A setting that not every game has, and its label. */
export type OwnSwitch = readonly [Switch, Wording];

/** A language by its own name for itself. */
const nameOf = (tag: string): string =>
  capitalise((Intl.DisplayNames && new Intl.DisplayNames(tag, { type: 'language' }).of(tag)) ?? tag);

function form(t: T, props: SettingsProps): TemplateResult {
  const { change } = props;
  const settings = props.settings();
  const languages = props.languages();
  const list = <Name extends 'theme' | 'motion' | 'tap'>(name: Name, values: Settings[Name][]): TemplateResult =>
    choice(
      t(name),
      values.map((value) => [value, t(value)]),
      settings[name],
      (value) => change({ [name]: value }),
    );
  const toggle = (name: Switch, label: string): TemplateResult =>
    html`<label class="switch">
      <input type="checkbox" .checked=${settings[name]} @change=${() => change({ [name]: !settings[name] })} />
      ${label}
    </label>`;
  const tongues = languages && [['', t('automatic')] as const, ...languages.map((tag) => [tag, nameOf(tag)] as const)];
  return html`${tongues && choice(t('language'), tongues, settings.language, (language) => change({ language }))}
    <div class="row">${list('theme', ['system', 'light', 'dark'])}${list('motion', ['system', 'on', 'off'])}</div>
    ${list('tap', ['best', 'pick'])}
    <div>
      ${(['largePrint', 'fourColour', 'leftHanded', 'timer', 'sound'] as const).map((name) => toggle(name, t(name)))}${props.switches.map(([name, label]) => toggle(name, label(t)))}
    </div>
    ${
      props.hasCoach()
        ? html`<h3>${t('coach')}</h3>
            <div>
              ${toggle('goalFirst', t('hintGoalFirst'))}${(['liveVerdict', 'warnOfLoss'] as const).map((name) => toggle(name, t(name)))}
            </div>
            <p class="aside">${t('coachNote')}</p>`
        : ''
    }`;
}

export const settingsPanel = (props: SettingsProps): Panel => ({
  title: wording('settings'),
  styles: preferenceStyles,
  body: (t) => form(t, props),
});
