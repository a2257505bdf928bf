/*
 * The head of the script-tag file. The build puts the game's own code after it, as one AMD module.
 *
 * Native modules cannot be used: they fail from `file://` and from origins without CORS, and a classic script may not
 * contain them. So a chunk is a file that is valid both ways, and only leaves its module on a shared shelf.
 */
type Factory = (...imports: unknown[]) => void;
type Definition = readonly [names: readonly string[], factory: Factory];

const script = document.currentScript as HTMLScriptElement | null;
/** Empty in a module script, where `import()` resolves against the script by itself. */
const base = script?.src;
const shelf = ((globalThis as { freecellGameChunks?: Record<string, Definition> }).freecellGameChunks ??= {});
const modules: Record<string, Promise<object> | object | undefined> = {};
let failures = 0;
let needsTags = base?.startsWith('file:');

function addTag(address: string): Promise<unknown> {
  const tag = Object.assign(document.createElement('script'), { src: address, nonce: script?.nonce });
  return new Promise((onload, onerror) => document.head.append(Object.assign(tag, { onload, onerror }))).finally(() =>
    tag.remove(),
  );
}

/** `import()` comes first, because Trusted Types forbid the tag. A browser remembers a failed import by its address. */
async function download(name: string): Promise<void> {
  const file = `${name}.js${failures ? `?retry=${failures}` : ''}`;
  const address = base ? new URL(file, base).href : file;
  const byTag = needsTags;
  try {
    await (byTag ? addTag(address) : import(address));
  } catch (error) {
    failures++;
    if (byTag || !base || new URL(base).origin === location.origin) throw error;
    await addTag(address);
    needsTags = true;
  }
}

function link(names: readonly string[], exports: object): unknown[] {
  const require = ([name]: string[], resolve: (module: object) => void, reject: () => void): unknown =>
    Promise.resolve(load(name)).then(resolve, reject);
  return names.map((name) => (name === 'exports' ? exports : name === 'require' ? require : load(name)));
}

async function run(name: string): Promise<object> {
  const exports = {};
  try {
    if (!shelf[name]) await download(name);
    const [names, factory] = shelf[name];
    factory(...(await Promise.all(link(names, exports))));
    return exports;
  } catch (error) {
    modules[name] = undefined;
    throw error;
  }
}

const load = (name: string): Promise<object> | object => (modules[name] ??= run(name));

/** Runs the entry at once. It imports no chunk, but the chunks import from it. */
export default function define(id: string, names: readonly string[], factory: Factory): void {
  const exports = {};
  modules[`./${id}`] = exports;
  factory(...link(names, exports));
}
