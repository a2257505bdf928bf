import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { transform } from 'esbuild';
import { type Plugin, rollup } from 'rollup';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';

/** Reads TypeScript by stripping its types. `tsc` checks them. */
export const typescript = (): Plugin => ({
  name: 'typescript',
  resolveId(source, importer) {
    const file = importer && source.startsWith('.') && resolve(dirname(importer), source.replace(/\.js$/, '.ts'));
    return file && existsSync(file) ? file : null;
  },
  async transform(code, file) {
    const tsconfigRaw = { compilerOptions: { useDefineForClassFields: false } };
    return file.endsWith('.ts')
      ? (await transform(code, { loader: 'ts', target: 'es2022', charset: 'utf8', tsconfigRaw })).code
      : null;
  },
});

/** Without `keepClosingSlash` it breaks SVG. */
export const templates = (): Plugin => minifyTemplates({ options: { minifyOptions: { keepClosingSlash: true } } });

/** One of the modules in src/boot as a piece of script, which gives its exports a name. */
export async function bootScript(module: string, name: string): Promise<string> {
  const bundle = await rollup({ input: `src/boot/${module}.ts`, plugins: [typescript()] });
  return (await bundle.generate({ format: 'iife', name })).output[0].code;
}
