/* Reads site.json. */
import { excerpt, FreecellError } from '../core/errors.js';
import { CHOICES, isSetting } from '../storage/settings.js';
import { parseJson } from './json.js';

export interface SiteSettings {
  readonly name: string;
  /** It ends in a slash. */
  readonly url: string;
  /** The first is at the top of the site. */
  readonly languages: readonly string[];
  readonly games: readonly string[];
  readonly colours: Readonly<Record<string, string>>;
  readonly defaults: Readonly<Record<string, unknown>>;
  /** The names of files with the owner's own HTML. */
  readonly head?: string;
  readonly banner?: string;
  /** The names of a picture, and of a folder of the owner's pages and files. */
  readonly logo?: string;
  readonly content?: string;
  readonly offline: boolean;
}

type Fields = Readonly<Record<string, unknown>>;

const KEYS = [
  'name',
  'url',
  'languages',
  'games',
  'colours',
  'defaults',
  'head',
  'banner',
  'logo',
  'content',
  'offline',
];
const PICTURE = /\.(?:svg|png|jpe?g|webp)$/i;
const COLOURS = 'table table-text surface text accent accent-text highlight card back red black diamonds clubs'.split(
  ' ',
);
const HEX_COLOUR = /^#(?:[\da-f]{3}){1,2}$/i;
const LONGEST_NAME = 100;

function refuse(key: string, rule: string): never {
  throw new FreecellError('bad-site', `“${excerpt(key)}” ${rule}.`);
}

const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const textOf = (key: string, value: unknown, rule: string): string =>
  typeof value === 'string' && value.trim() ? value.trim() : refuse(key, rule);

function nameOf(value: unknown): string {
  const rule = `must be the site’s name, of up to ${LONGEST_NAME} characters`;
  const name = textOf('name', value, rule);
  return name.length > LONGEST_NAME ? refuse('name', rule) : name;
}

function urlOf(value: unknown): string {
  const rule = 'must be the site’s address, as in https://example.com/games/, with no query or password';
  const text = textOf('url', value, rule);
  const url = URL.canParse(text) ? new URL(text) : refuse('url', rule);
  if (!/^https?:$/.test(url.protocol) || url.href !== url.origin + url.pathname) refuse('url', rule);
  return url.href.replace(/\/(?:index\.html?)?$|$/i, '/');
}

function listOf<Item extends string>(key: string, value: unknown, known: readonly Item[]): Item[] {
  const rule = `must be a list of some of ${known.join(', ')}, each once`;
  if (!Array.isArray(value) || !value.length || new Set(value).size < value.length) refuse(key, rule);
  return value.map(
    (item) => known.find((each) => each === item) ?? refuse(key, `${rule}, not ${excerpt(JSON.stringify(item))}`),
  );
}

/** `faultOf` says what is wrong with an entry, if anything. */
function tableOf(key: string, value: unknown, faultOf: (name: string, value: unknown) => string | false): Fields {
  if (!isObject(value)) refuse(key, 'must be an object');
  for (const [name, given] of Object.entries(value)) {
    const fault = faultOf(name, given);
    if (fault) refuse(`${key}.${name}`, fault);
  }
  return value;
}

function colourFault(name: string, value: unknown): string | false {
  if (!COLOURS.includes(name)) return `is no colour of the game’s. They are ${COLOURS.join(', ')}`;
  return !(typeof value === 'string' && HEX_COLOUR.test(value)) && 'must be written as in #23694f';
}

function settingFault(name: string, value: unknown): string | false {
  if (isSetting(name, value)) return false;
  if (name === 'language') return 'must be a language’s tag';
  return Object.hasOwn(CHOICES, name)
    ? `must be one of ${CHOICES[name as keyof typeof CHOICES].join(', ')}`
    : `is no setting. They are ${Object.keys(CHOICES).join(', ')} and language`;
}

function fieldsOf(text: string): Fields {
  const fields = parseJson(text, 'the settings');
  if (isObject(fields)) return fields;
  throw new FreecellError('bad-site', 'It must be one object, with “name”, “url” and “languages”.');
}

/** The name of the `content` folder. That may add languages, so it is read before the other settings. */
export function contentIn(text: string): string | undefined {
  const { content } = fieldsOf(text);
  return content === undefined ? undefined : textOf('content', content, 'must name a folder');
}

/** Throws `bad-site`, with a message that names the key at fault. */
export function parseSettings(
  text: string,
  allGames: readonly string[],
  allLanguages: readonly string[],
): SiteSettings {
  const fields = fieldsOf(text);
  for (const key of Object.keys(fields)) if (!KEYS.includes(key)) refuse(key, `is no key. They are ${KEYS.join(', ')}`);
  const { name, url, languages, games = allGames, colours = {}, defaults = {}, logo, offline = true } = fields;
  const fileOf = (key: string): string | undefined =>
    key in fields ? textOf(key, fields[key], 'must name a file of HTML') : undefined;
  return {
    name: nameOf(name),
    url: urlOf(url),
    languages: listOf('languages', languages, allLanguages),
    games: listOf('games', games, allGames),
    colours: tableOf('colours', colours, colourFault) as SiteSettings['colours'],
    defaults: tableOf('defaults', defaults, settingFault),
    head: fileOf('head'),
    banner: fileOf('banner'),
    logo:
      logo === undefined || (typeof logo === 'string' && PICTURE.test(logo))
        ? logo
        : refuse('logo', 'must name a picture: SVG, PNG, JPEG or WebP'),
    content: contentIn(text),
    offline: typeof offline === 'boolean' ? offline : refuse('offline', 'must be true or false'),
  };
}
