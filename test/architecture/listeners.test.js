import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { expect, it, onTestFinished } from 'vitest';
import { registeringModule } from '../../tools/build/entries.ts';
import { serve } from '../../tools/server.ts';
import { usePages } from '../support/pages.js';
import { move, STUCK_LINE } from '../support/positions.js';

const { visit } = usePages();

/** Plays into a dead end and on to other games, and notes all that is fired, shown and spoken on the way. */
async function transcript(moves) {
  const { game } = window;
  const notes = [];
  for (const type of ['deal', 'move', 'undo', 'stuck', 'hint']) game.addEventListener(type, () => notes.push(type));
  const steps = [
    () => game.hint(),
    ...moves.map((each) => () => game.move(each)),
    () => game.newGame(11982),
    () => game.newGame(2),
    () => game.watch(),
    () => game.restart(),
  ];
  for (const step of steps) {
    await step();
    await game.updateComplete;
    notes.push(...['.notice p', '.spoken'].map((part) => game.shadowRoot.querySelector(part)?.textContent));
  }
  return notes;
}

it('the game behaves the same when every part hears of a change in the opposite order', async () => {
  const transcriptWith = async (method) => {
    const emitter = readFileSync('src/core/emitter.ts', 'utf8');
    expect(emitter).toContain('.push(listener)');
    const load = () => ({ contents: emitter.replace('.push(', `.${method}(`), loader: 'ts' });
    const { outputFiles } = await build({
      stdin: { contents: registeringModule('freecell'), resolveDir: '.' },
      bundle: true,
      write: false,
      conditions: ['production'],
      plugins: [{ name: 'order', setup: (bundler) => bundler.onLoad({ filter: /emitter\.ts$/ }, load) }],
    });
    const html = `<meta charset="utf-8"><script>${outputFiles[0].text}</script><freecell-game id="game" deal="1" no-storage></freecell-game>`;
    const site = await serve('dist', (_, response) =>
      Boolean(response.setHeader('content-type', 'text/html').end(html)),
    );
    onTestFinished(() => site.close());
    return (await visit(site.origin)).evaluate(transcript, STUCK_LINE.map(move));
  };
  const usual = await transcriptWith('push');
  expect(usual).toContain('stuck');
  expect(await transcriptWith('unshift')).toEqual(usual);
});
