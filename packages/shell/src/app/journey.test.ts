import { solveColourSort } from '@tiletrio/solvers';
import { expect, test } from 'vitest';
import { journey } from '../games/colour-sort/journey.ts';
import levels from '../games/colour-sort/levels.json';
import { journey as messages } from '../messages/en/journey.ts';
import { createDevice } from '../testing/device.ts';
import { journeyStatus } from './journey.ts';
import { summariseResult } from './play/result.ts';

const solve = (tab) => solveColourSort(tab.session().state).moves.forEach((move) => tab.board().play(move));

const withBests = (bests) => createDevice({ 'tiletrio:bests:colour-sort': JSON.stringify({ format: 1, bests }) });

test('every chapter has a name, and the first pars are the levels’', () => {
  expect(Object.keys(messages.english.chapters)).toEqual([...journey.chapters.map(({ id }) => id), 'endless']);
  expect(journey.firstPars).toEqual(levels.slice(0, 30).map(({ par }) => par));
});

test('a level keeps the stars that it was shown with, and the last of a chapter finishes it', async () => {
  const stored = levels.slice(1, 10).map(({ par }, index) => [`level-${index + 2}`, { any: index === 0 ? 8 : par }]);
  const tab = await withBests(Object.fromEntries(stored)).open('#/colour-sort/level-1');
  const status = journeyStatus(tab.shell, 'colour-sort');
  expect(status.get()).toMatchObject({ stars: 26, next: { level: 1 } });
  solve(tab);
  expect(summariseResult(tab.page()).get().firstSolved).toBe(1);
  expect([status.get().chapters[0].isFinished, status.get().next.level]).toEqual([true, 11]);
  tab.page().restart();
  solve(tab);
  expect(summariseResult(tab.page()).get().firstSolved).toBeUndefined();
});

test('a level with a move limit has it', async () => {
  const index = levels.findIndex(({ moveLimit }) => moveLimit);
  const tab = await createDevice().open(`#/colour-sort/level-${index + 1}`);
  expect(tab.session().state.moveLimit).toBe(levels[index].moveLimit);
});

test('past the last listed level there is always another, with a proven par and its stars', async () => {
  const tab = await createDevice().open('#/colour-sort/level-120');
  for (let level = 121; level <= 126; level++) {
    solve(tab);
    await tab.go(summariseResult(tab.page()).get().nextLevel);
    expect((await tab.until(() => tab.page().par.get())).proven).toBe(true);
  }
  const endless = journeyStatus(tab.shell, 'colour-sort').get().chapters.at(-1);
  expect(endless.levels.map(({ stars }) => stars)).toEqual([3, 3, 3, 3, 3, 0, 0, 0, 0, 0]);
});
