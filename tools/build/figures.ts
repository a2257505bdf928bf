/* The twelve court figures, from Adrian Kennard's deck. Its package has whole cards, as React components. */
import { build } from 'esbuild';
import { createElement, type FunctionComponent } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { optimize, type XastElement } from 'svgo';
import { DECK } from '../../src/core/cards.js';
import type { Layer } from '../../src/table/figures.js';

/** Each layer of a figure is a symbol with this box. The others are the card's indexes. */
const FIGURE_BOX = '0 0 1300 2000';

async function loadDeck(): Promise<Record<string, FunctionComponent>> {
  const { outputFiles } = await build({
    entryPoints: ['@letele/playing-cards'],
    bundle: true,
    format: 'esm',
    write: false,
  });
  const address = `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`;
  return (await import(address)) as Record<string, FunctionComponent>;
}

/** The lowest first. Rounding to whole units halves their size, and does not show. */
function layersOf(card: string): Layer[] {
  const layers: Layer[] = [];
  const enter = (
    { name, attributes }: XastElement,
    parent: { type: string; attributes?: { viewBox?: string } },
  ): void => {
    const { d, fill = '#000', 'stroke-width': width } = attributes;
    if (name === 'path' && parent.attributes?.viewBox === FIGURE_BOX)
      layers.unshift({ d, fill, width: Number(width ?? 0) });
  };
  optimize(card, {
    plugins: [
      { name: 'convertPathData', params: { floatPrecision: 0 } },
      { name: 'collect', fn: () => ({ element: { enter } }) },
    ],
  });
  return layers;
}

export async function figuresModule(): Promise<string> {
  const deck = await loadDeck();
  const figures = DECK.filter((card) => 'JQK'.includes(card[0])).map((card) => [
    card,
    layersOf(renderToStaticMarkup(createElement(deck[card[1] + card[0].toLowerCase()]))),
  ]);
  return `// Built from @letele/playing-cards.\nexport const FIGURES = ${JSON.stringify(figures)};\n`;
}
