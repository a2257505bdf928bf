/* The twelve court figures, from Adrian Kennard's deck. Its package has whole cards, as React components. */
import { build } from 'esbuild';
import { createElement, type FunctionComponent } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { optimize, type XastElement } from 'svgo';
import { DECK } from '../../src/core/cards.js';
import type { Layer } from '../../src/table/figures.js';

/** Each layer of a figure is a symbol with this box. The others are the card's indexes. */
const FIGURE_BOX = '0 0 1300 2000';

/** Points are rounded to so many units of that box, which is a third of a pixel on a large card. It saves over half of the download. */
const GRID = 3;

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

/** A path in units of the grid. */
function rounded(path: string): string {
  const { data } = optimize(`<svg><path transform="scale(${1 / GRID})" d="${path}"/></svg>`, {
    plugins: [{ name: 'convertPathData', params: { floatPrecision: 0 } }],
  });
  return data.split('"')[1];
}

/** The lowest first. */
function layersOf(card: string): Layer[] {
  const layers: Layer[] = [];
  const enter = (
    { name, attributes }: XastElement,
    parent: { type: string; attributes?: { viewBox?: string } },
  ): void => {
    const { d, fill = '#000', 'stroke-width': width } = attributes;
    if (name === 'path' && parent.attributes?.viewBox === FIGURE_BOX)
      layers.unshift({ d: rounded(d), fill, width: Number(width ?? 0) / GRID });
  };
  optimize(card, { plugins: [{ name: 'collect', fn: () => ({ element: { enter } }) }] });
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
