import { expect } from 'chai';
import { deal, formatBoard, formatMoves } from '../../dist/lib/engine.js';
import { solve } from '../../dist/lib/solver.js';
import { choose, chosen, fired, mount, notice, one, open, playAll, press, textOf, winGame } from '../support/table.js';
import { given, offer, paste, type } from '../support/clipboard.js';

describe('your own game', () => {
  it('a pasted link shows its score to beat, and the way back to the game that it replaces', async () => {
    const game = await mount({ deal: 1 });
    await playAll(game, ['1a']);
    await paste(game, 'Beat this (https://example.test/#freecell=v1-4-617_41_187).');
    expect([game.deal, notice(game)]).to.eql([617, 'Score to beat: 41 moves in 3:07.']);
    await press(game, 'Return to it');
    expect([game.deal, game.moveCount]).to.eql([1, 1]);
  });

  it('a pasted solution is stepped through', async () => {
    const game = await mount({ deal: 1 });
    const { moves } = await solve(deal(617));
    await paste(game, `#617 A Friend\n${formatMoves(deal(617), moves)}`);
    expect([game.deal, game.moveCount, notice(game)]).to.eql([617, 0, `Move 0 of ${moves.length}`]);
    await press(game, 'Next move');
    await press(game, 'Next move');
    expect(game.moveCount).to.equal(2);
    while (game.redo());
    expect(fired(game, 'win')[0].assisted).to.equal(true);
  });

  it('a board keeps its cells, a bare number has four, and the dialog shows the count and lets it change', async () => {
    offer(['clipboard']);
    const game = await mount({ deal: 1, cells: 2 });
    await open(game, 'ownGame');
    await press(game, 'Copy the board');
    await paste(game, '617');
    expect([game.deal, game.cells]).to.eql([617, 4]);
    await paste(game, given[0]);
    expect(game.cells).to.equal(2);
    await open(game, 'ownGame');
    type(game, 'https://example.test/?deal=5&cells=1');
    await game.updateComplete;
    expect(chosen(game)[0]).to.equal('1');
    await choose(game, 'Free cells', '3');
    await press(game, 'Open');
    expect([game.deal, game.cells]).to.eql([5, 3]);
  });

  it('a player’s own moves come back where they were, and not as help', async () => {
    const game = await mount({ deal: 5 });
    await paste(game, '#1\n1a 2b\n');
    expect([game.deal, game.moveCount]).to.eql([1, 2]);
    await winGame(game);
    expect(fired(game, 'win')[0].assisted).to.equal(false);
    await open(game, 'share');
    expect(textOf(game, 'dialog')).to.include('From imported moves');
  });

  it('the board and the moves are copied out, and read back in', async () => {
    offer(['clipboard']);
    const game = await mount({ deal: 1 });
    await playAll(game, ['1a', '2b']);
    await open(game, 'ownGame');
    await press(game, 'Copy the board');
    await press(game, 'Copy the moves');
    expect(given).to.eql([formatBoard(game.position), '#1\n1a 2b\n']);
    await paste(game, given[0]);
    expect([game.deal, game.board]).to.eql([null, given[0]]);
  });

  for (const [text, message] of [
    ['#1\n1a 2a', 'Рядок 2: Хід 2 (2a) суперечить правилам.'],
    [formatBoard(deal(2)).replace(' KS', ''), 'У розкладі бракує: KS.'],
    ['1a'.repeat(100_001), 'межа — 1 МБ або 100 000 ходів'],
  ]) {
    it(`a bad paste is answered with «${message}», and nothing is lost`, async () => {
      const game = await mount({ deal: 5, lang: 'uk' });
      await open(game, 'ownGame');
      type(game, text);
      await press(game, 'Відкрити');
      expect(textOf(game, '[role=alert]').replace(/\s/g, ' ')).to.include(message);
      expect([game.deal, one(game, 'textarea').value.length]).to.eql([5, text.length]);
    });
  }
});
