import { expect } from 'chai';
import { all, at, box, card, frame, loadGame, mount } from '../support/table.js';

before(() => Promise.all(['klondike', 'spider'].map(loadGame)));

const SIZES = ['360×640', '390×844', '640×360', '1024×768', '1366×768', '1920×1080'];
/** Its fan has a ten and a queen under a jack. */
const FAN =
  'Draw: 3|Foundations: 9C 9D 9H 9S|Waste: TH QS JD|: <TC> KS QH JC TD|: <TS> <JH> <JS> <QC> <QD> <KC> KD|: KH|:|:|:|:';
const GAMES = [
  { deal: 1 },
  { name: 'klondike', board: FAN.replaceAll('|', '\n') },
  { name: 'spider', deal: 1, suits: 4 },
];

/** Where a rank's ink ends. A text's own box is its line's, which says nothing of the tail of a Q. */
function inkOf(text) {
  const { fontWeight, fontSize, fontFamily } = getComputedStyle(text);
  const pen = Object.assign(document.createElement('canvas').getContext('2d'), {
    font: `${fontWeight} ${fontSize} ${fontFamily}`,
  });
  const { x, width } = text.getBBox();
  const bottom = text.y.baseVal.getItem(0).value + pen.measureText(text.textContent.trim()).actualBoundingBoxDescent;
  return new DOMPoint(x + width, bottom).matrixTransform(text.getScreenCTM());
}

it('the ranks have a font of their own, unless the site names one', async () => {
  const widthOfJack = async (style) => {
    const game = await mount({ deal: 1, 'no-storage': '' }, box(style));
    await document.fonts.ready;
    return Math.round(card(game, 'JD').querySelector('text').getComputedTextLength());
  };
  expect([await widthOfJack(''), await widthOfJack('--freecell-font:monospace')]).to.eql([14, 15]);
});

for (const size of SIZES) {
  it(`every covered rank lies within its strip at ${size}, in both decks`, async () => {
    const [width, height] = size.split('×');
    for (const options of GAMES.flatMap((game) =>
      [false, true].map((largePrint) => ({ ...game, defaults: JSON.stringify({ largePrint }) })),
    )) {
      const game = await mount({ ...options, height, 'no-storage': '' }, box(`width:${width}px`));
      if (options.name === 'spider') game.move({ from: 's', to: 'all', count: 10 });
      await game.updateComplete;
      await frame().then(frame);
      const covered = all(game, '.covered[data-card]');
      const cut = covered.filter((node) => {
        const next = at(
          game,
          node.dataset.at.replace(/\d+$/, (depth) => Number(depth) + 1),
        ).getBoundingClientRect();
        const { x, y } = inkOf(node.querySelector('text'));
        return y > next.top + 0.5 && x > next.left + 0.5;
      });
      expect(covered.length).to.be.above(4);
      expect(
        cut.map(({ dataset }) => dataset.card),
        JSON.stringify(options),
      ).to.eql([]);
      game.parentNode.remove();
    }
  });
}
