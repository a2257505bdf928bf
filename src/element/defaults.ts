import { isSetting, type Settings } from '../storage/settings.js';

/** Reads a site's defaults, given as an object or as JSON. `fault` names the first thing that is not a setting. */
export function readDefaults(given: unknown): { defaults: Partial<Settings>; fault?: string } {
  try {
    const entries = Object.entries((typeof given === 'string' && given ? JSON.parse(given) : (given ?? {})) as object);
    const bad = entries.find(([name, value]) => !isSetting(name, value));
    return { defaults: Object.fromEntries(entries), fault: bad && `${bad[0]}: ${JSON.stringify(bad[1])}` };
  } catch {
    return { defaults: {}, fault: 'JSON' };
  }
}
