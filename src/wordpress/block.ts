/* The block as WordPress's editor shows it: a form. The plugin's PHP declares its attributes, and draws the game. */

type Attributes = Record<'game' | 'variant' | 'deal', string>;

interface Editing {
  readonly attributes: Attributes;
  readonly setAttributes: (change: Partial<Attributes>) => void;
}

declare const wp: {
  readonly blocks: { registerBlockType(name: string, settings: object): void };
  readonly blockEditor: { useBlockProps(): object };
  readonly components: Record<'Placeholder' | 'SelectControl' | 'TextControl', unknown>;
  readonly element: { createElement(this: void, type: unknown, props: object, ...children: unknown[]): unknown };
};

/** The usual variant is first. */
const GAMES = [
  { value: 'freecell', label: 'FreeCell', variantLabel: 'Free cells', variants: ['4', '3', '2', '1', '0'] },
  { value: 'klondike', label: 'Klondike', variantLabel: 'Cards drawn', variants: ['1', '3'] },
  { value: 'spider', label: 'Spider', variantLabel: 'Suits', variants: ['1', '2', '4'] },
];

function edit({ attributes, setAttributes }: Editing): unknown {
  const { createElement } = wp.element;
  const { Placeholder, SelectControl, TextControl } = wp.components;
  const { label, variantLabel, variants } = GAMES.find(({ value }) => value === attributes.game) ?? GAMES[0];
  const fields = [
    createElement(SelectControl, {
      label: 'Game',
      value: attributes.game,
      options: GAMES.map((game) => ({ value: game.value, label: game.label })),
      onChange: (game: string) => setAttributes({ game, variant: '' }),
    }),
    createElement(SelectControl, {
      label: variantLabel,
      value: attributes.variant,
      options: [{ value: '', label: 'As last played' }, ...variants.map((value) => ({ value, label: value }))],
      onChange: (variant: string) => setAttributes({ variant }),
    }),
    createElement(TextControl, {
      label: 'Deal',
      help: 'A number, “daily”, or nothing for a random one',
      value: attributes.deal,
      onChange: (deal: string) => setAttributes({ deal }),
    }),
  ];
  return createElement(
    'div',
    wp.blockEditor.useBlockProps(),
    createElement(Placeholder, { icon: 'games', label, isColumnLayout: true }, ...fields),
  );
}

wp.blocks.registerBlockType('freecell-game/solitaire', { edit, save: () => null });
