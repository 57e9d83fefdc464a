import { analysePosition } from '@tiletrio/solvers';
import { expect, test } from 'vitest';
import { road } from '../games/2048/road.ts';
import { learn } from '../messages/en/learn.ts';
import { createDevice } from '../testing/device.ts';
import { playGame } from './home.ts';

test.each(['2048', 'colour-sort', 'solitaire'])(
  'a newcomer to %s is taught once, by a board that takes only its moves',
  async (id) => {
    const tab = await createDevice().open('#/');
    await playGame(tab.shell, tab.shell.games.find(id));
    const { board, step, goOn } = await tab.until(() => tab.page().kind === 'learn' && tab.page());
    const { game } = board.session;
    const { moves, firstMode } = tab.page().definition.tutorial;
    expect(learn.english.steps[id]).toHaveLength(moves.length + 1);
    for (const [index, text] of moves.entries()) {
      board.play(game.legalMoves(board.session.state).find((move) => game.formatMove(move) !== text));
      expect([step.get(), board.session.cursor]).toEqual([index, index]);
      board.play(game.parseMove(text).move);
    }
    expect(board.session.state.won).toBe(true);

    goOn();
    await tab.until(() => tab.page().kind === 'play');
    await tab.go('#/');
    await playGame(tab.shell, tab.shell.games.find(id));
    await tab.until(() => tab.page().kind === 'play');
    expect(tab.facts().mode).toBe(firstMode);
  },
);

test('a lesson is heard, and its last step lets the player keep joining', async () => {
  const device = createDevice();
  const tab = await device.open('#/learn/2048');
  tab.shell.settings.change({ playsSound: true });
  tab.press('ArrowLeft');
  expect(device.tones).not.toEqual([]);
  tab.press('ArrowDown', 'ArrowRight', 'ArrowUp');
  expect([tab.page().step.get(), tab.page().board.session.cursor]).toEqual([3, 4]);
});

test('the road’s lessons lead on to a drill, and each of their moves is sound', async () => {
  const tab = await createDevice().open('#/learn/2048?lesson=corner');
  const faults = [];
  for (const { id, moves } of road.lessons) {
    await tab.until(() => tab.shell.navigation.pageAddress.get().endsWith(id) && tab.page().step?.get() === 0);
    const { board, sentences, goOn } = tab.page();
    const { game } = board.session;
    expect(sentences).toHaveLength(moves.length + 1);
    for (const text of moves) {
      const { analysis } = await analysePosition(game.formatPosition(board.session.state), { target: 8192 });
      const rated = analysis.moves.find(({ move }) => move === text);
      expect([id, rated.nearlyBest, rated.fault]).toEqual([id, true, undefined]);
      faults.push(...analysis.moves.map(({ move, fault }) => `${id} ${board.session.cursor} ${move} ${fault?.code}`));
      board.play(game.parseMove(text).move);
    }
    goOn();
  }
  const elsewhere = await createDevice().open('#/');
  await elsewhere.importData(await tab.exportData());
  expect(Object.keys(elsewhere.shell.settings.get().lessons)).toHaveLength(road.lessons.length);
  // What the lessons warn of.
  expect(faults).toEqual(expect.arrayContaining(['row 0 R leaves-corner', 'lift 0 D risks-corner']));

  const { match } = await tab.until(() => tab.page().kind === 'play' && tab.page());
  expect(match.session.options).toMatchObject(road.drills[0].options);
  tab.shell.dealer.dealNew(match);
  await tab.until(() => tab.page().match?.session.options.seed !== match.session.options.seed);
  expect(tab.page().match.session.options).toMatchObject(road.drills[0].options);
});
