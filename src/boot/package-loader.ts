/* The package's counterpart of script-loader.ts. The build passes each `import()` of the element's through it. */
import { withTimeout } from './timeout.js';

const failures = new Map<string, number>();

/**
 * Most browsers remember a failed import by its address, so after a failure the file is also asked for under a new one.
 * That works where the files are served as they are; a bundler renames them, and then only its own `import()` can.
 */
export default async function importing<Module>(load: () => Promise<Module>, file: string): Promise<Module> {
  const failed = failures.get(file) ?? 0;
  const again = (): Promise<Module> =>
    import(/* @vite-ignore */ /* webpackIgnore: true */ `${file}?retry=${failed}`) as Promise<Module>;
  // An empty reply is a module that exports nothing.
  const whole = (module: Module): Module | Promise<never> =>
    Object.keys(module as object).length ? module : Promise.reject(new Error('Empty'));
  try {
    return await withTimeout(
      Promise.any((failed ? [load(), again()] : [load()]).map((attempt) => attempt.then(whole))),
    );
  } catch {
    failures.set(file, failed + 1);
    throw new Error('Download failed', { cause: file });
  }
}
