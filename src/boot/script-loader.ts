/*
 * The head of the script-tag file. The build puts the game's own code after it, as one AMD module.
 *
 * Native modules cannot be used: they fail from `file://` and from origins without CORS, and a classic script may not
 * contain them. So a chunk is a file that is valid both ways, and only puts its module in a global registry. A chunk imports nothing but the script.
 */
import { withTimeout } from './timeout.js';

type Factory = (...imports: unknown[]) => void;
type Definition = readonly [names: readonly string[], factory: Factory];

interface Globals {
  freecellGameChunks?: Record<string, Definition>;
  /** A site that moves or inlines the script names the chunks' folder here. */
  freecellGameFolder?: unknown;
}

const page = globalThis as Globals;
const script = document.currentScript as HTMLScriptElement | null;
page.freecellGameChunks ??= {};
const registry = page.freecellGameChunks;
/** What the script exports to its chunks. */
const shared = {};
let failures = 0;
let needsTags = origin === 'null';

async function addTag(address: string): Promise<unknown> {
  const tag = Object.assign(document.createElement('script'), { src: address, nonce: script?.nonce });
  const loaded = new Promise((onload, onerror) => document.head.append(Object.assign(tag, { onload, onerror })));
  return loaded.finally(() => tag.remove());
}

/** Relative in a module script, where `import()` resolves it against the script by itself. */
function addressOf(name: string): string {
  // A browser remembers a failed import by its address.
  const file = `${name}.js${failures ? `?retry=${failures}` : ''}`;
  const folder = page.freecellGameFolder;
  if (typeof folder === 'string')
    return new URL(folder.endsWith('/') ? folder + file : `${folder}/${file}`, document.baseURI).href;
  return script?.src ? new URL(file, script.src).href : file;
}

/**
 * `import()` comes first, because Trusted Types forbid the tag. Only the tag works from a file, and from another origin
 * without CORS; in a sandbox, that is even the page's own host.
 */
async function fetchScript(address: string): Promise<unknown> {
  if (address.startsWith('file:') || (needsTags && !address.startsWith('.')))
    return addTag(address).catch(() => import(address));
  if (address.startsWith('.') || address.startsWith(`${origin}/`)) return import(address);
  return import(address).catch(async () => {
    await addTag(address);
    needsTags = true;
  });
}

/** An empty reply fails too. */
async function download(name: string): Promise<Definition> {
  const address = addressOf(name);
  await withTimeout(fetchScript(address)).catch(() => undefined);
  if (registry[name]) return registry[name];
  failures++;
  throw new Error('Download failed', { cause: address });
}

function require([name]: string[], resolve: (module: object) => void, reject: () => void): void {
  Promise.resolve(registry[name] ?? download(name))
    .then((definition) => run(definition, {}))
    .then(resolve, reject);
}

function run([names, factory]: Definition, exports: object): object {
  factory(...names.map((name) => (name === 'exports' ? exports : name === 'require' ? require : shared)));
  return exports;
}

/** Runs the script's own module at once. */
export default function define(_id: string, ...definition: Definition): void {
  run(definition, shared);
}
