import { solveColourSort } from '@tiletrio/solvers';
import { describe, expect, test, vi } from 'vitest';
import { createDevice } from '../../testing/device.ts';
import { gameStatus, playGame } from '../home.ts';
import { summariseResult } from './result.ts';

function choose(tab, choices, mode = tab.page().match.mode) {
  for (const [name, value] of Object.entries(choices)) tab.shell.setups.choose('colour-sort', mode, name, value);
}

function dealWith(tab, choices) {
  choose(tab, choices);
  tab.shell.dealer.deal(tab.page().definition, tab.page().match.mode);
}

const solve = (tab) => solveColourSort(tab.session().state).moves.forEach((move) => tab.board().play(move));
const summary = (tab) => summariseResult(tab.page()).get();

describe('the clock', () => {
  test('starts on the first move, waits while hidden or covered, and ends the game at its limit', async () => {
    const device = createDevice();
    const tab = await device.open('#/colour-sort');
    dealWith(tab, { timeLimit: 60 });
    device.wait(90_000);
    tab.press('5', '6');
    device.wait(20_000);
    tab.visible.set(false);
    device.wait(90_000);
    tab.visible.set(true);
    tab.press('?');
    device.wait(90_000);
    tab.press('Escape');
    expect(tab.page().seconds.get()).toBe(40);

    device.wait(40_000);
    expect(tab.page().result.get()).toBe('timed-out');
    tab.press('5');
    expect(tab.board().hold.get()).toBeUndefined();
    tab.press('7', 'u');
    expect(tab.session().cursor).toBe(1);
    expect((await device.open('#/colour-sort')).page().result.get()).toBe('timed-out');
  });

  test('leaves the scene as it is when it ticks', async () => {
    const device = createDevice();
    const tab = await device.open('#/colour-sort');
    tab.press('5', '6');
    device.wait(1000);
    const scene = tab.board().scene.get();
    device.wait(5000);
    expect(tab.page().seconds.get()).toBe(6);
    expect(tab.board().scene.get()).toBe(scene);
  });

  test('gives no time back with a game that is brought back', async () => {
    const device = createDevice();
    const tab = await device.open('#/colour-sort/random');
    dealWith(tab, { timeLimit: 60 });
    tab.play(1);
    const { id } = tab.facts();
    device.wait(50_000);
    tab.press('n');
    tab.accept('putAside');
    await tab.until(() => tab.facts().id === id);
    expect(tab.page().seconds.get()).toBe(10);
  });

  test('takes its limit from a link, and refuses one that is no number', async () => {
    const tab = await createDevice().open('#/colour-sort?seed=a&timeLimit=120');
    expect(tab.page().seconds.get()).toBe(120);
    await tab.go('#/colour-sort?seed=a&timeLimit=soon');
    expect(tab.page().cause).toContain('whole number of seconds');
  });
});

describe('a set-up', () => {
  test('for a random board does not follow the player to the classic one', async () => {
    const tab = await createDevice().open('#/colour-sort/random');
    choose(tab, { moveLimit: 20 });
    await tab.go('#/colour-sort/classic');
    expect(tab.session().state.moveLimit).toBeNull();
  });

  test('applies to a deal with no move in it, and spares one that has', async () => {
    const tab = await createDevice().open('#/colour-sort/random');
    const random = tab.page().match.mode;
    for (const [colours, expected] of [
      [3, 3],
      [4, 3],
    ]) {
      await tab.go('#/');
      choose(tab, { colours }, random);
      await tab.go('#/colour-sort/random');
      expect(tab.session().options.colours).toBe(expected);
      tab.play(1);
    }
  });

  test('with no time limit takes it off the classic board', async () => {
    const tab = await createDevice().open('#/colour-sort/classic');
    dealWith(tab, { timeLimit: 60 });
    tab.play(1);
    choose(tab, { timeLimit: 0 });
    tab.page().restart();
    expect(tab.facts().timeLimit).toBe(0);
  });

  test('with a move limit under par is pointed out, whether par is stored or has to be found', async () => {
    const tab = await createDevice().open('#/colour-sort');
    const warning = () => tab.shell.notices.list.get().find(({ code }) => code === 'hopelessLimit')?.values;
    dealWith(tab, { moveLimit: 20 });
    expect(await tab.until(warning)).toEqual({ par: 28, limit: 20 });
    dealWith(tab, { moveLimit: 35 });
    expect(warning()).toBeUndefined();
    await tab.go('#/colour-sort/random');
    dealWith(tab, { moveLimit: 20, height: 5 });
    expect(await tab.until(warning)).toEqual({ par: tab.page().par.get().moves, limit: 20 });
  });
});

describe('the solver', () => {
  test('drops a hint for a position that has since changed', async () => {
    const device = createDevice();
    device.hasSolver = 'stalled';
    const tab = await device.open('#/colour-sort/level-5');
    tab.press('t');
    await tab.until(() => device.workers.size);
    tab.play(1);
    device.hasSolver = true;
    const [worker] = device.workers;
    worker.post(worker.asked[0]);
    // Answers come in order, so the hint's is in by the time that this one is.
    const question = { kind: 'move', game: 'colour-sort', state: tab.session().state };
    await new Promise((answer) => tab.shell.solver.ask(question, { answer }));
    expect([tab.facts().assisted, tab.board().message.get()]).toEqual([false, '']);
    tab.press('t');
    await tab.until(() => tab.board().message.get().startsWith('Hint'));
    expect(tab.facts().assisted).toBe(true);
  });

  test('is retried twice when it fails to load, and then a reload is offered', async () => {
    const device = createDevice();
    device.hasSolver = false;
    const tab = await device.open('#/2048');
    const offers = [];
    tab.insist('t');
    while (offers.length < 3) {
      offers.push(await tab.until(() => tab.notices()[0]));
      tab.accept(offers.at(-1));
    }
    expect(offers).toEqual(['solverFailed', 'solverFailed', 'solverGone']);
    expect(tab.facts().assisted).toBe(false);
  });

  test('says so when its download stalls', async () => {
    const device = createDevice();
    device.hasSolver = 'stalled';
    const tab = await device.open('#/2048/3x3');
    tab.press('t');
    await tab.until(() => device.workers.size);
    device.wait(3000);
    expect(tab.notices()).toEqual(['solverSlow']);
    tab.play(1);
    expect(tab.notices()).toEqual([]);
  });

  test('stops looking for the par of a deal that was left', async () => {
    const device = createDevice();
    device.hasSolver = 'stalled';
    const tab = await device.open('#/colour-sort/random');
    await tab.until(() => device.workers.size);
    tab.press('n', 'n');
    await vi.dynamicImportSettled();
    expect([...device.workers].map(({ asked }) => asked.map(({ question }) => question.state))).toEqual([
      [tab.session().state],
    ]);
  });
});

describe('an assist', () => {
  test.each([
    ['u', 'undo'],
    ['t', 'hint'],
    ['p', 'autoPlay'],
  ])('by %s in a ranked game asks first, and a no changes nothing', async (key, assist) => {
    const tab = await createDevice().open('#/2048/classic');
    tab.play(3);
    tab.press(key);
    expect(tab.page().assists.question.get()).toMatchObject({ assist, costsRanking: true });
    tab.page().assists.decline();
    expect([tab.facts().assisted, tab.session().cursor, tab.page().hints.activity.get()]).toEqual([false, 3, 'idle']);
  });

  test('asks once a game, and never again for a player who says so', async () => {
    const tab = await createDevice().open('#/2048/classic');
    tab.play(3);
    tab.insist('u');
    tab.press('u');
    expect(tab.session().cursor).toBe(1);
    tab.press('n');
    tab.play(3);
    tab.press('u');
    expect(tab.session().cursor).toBe(3);
    tab.page().assists.agree(true);
    tab.press('n');
    tab.play(3);
    tab.press('u');
    expect(tab.session().cursor).toBe(2);
  });

  test('asks nothing in a game that is not ranked, but before auto-play takes over a long one', async () => {
    const tab = await createDevice().open('#/2048/5x5');
    tab.play(40);
    tab.press('u', 'p');
    expect(tab.session().cursor).toBe(39);
    expect(tab.page().assists.question.get()).toMatchObject({ costsRanking: false, costsBest: true });
  });

  test('asks before it costs a streak, even for a player who does not care to rank', async () => {
    const tab = await createDevice().open('#/2048/daily');
    tab.shell.settings.change({ asksBeforeAssists: false });
    tab.press('p');
    expect(tab.page().assists.question.get()).toMatchObject({ costsRanking: false, costsStreak: true });
  });
});

describe('a key', () => {
  test.each([
    ['n', 'KeyL'],
    ['t', 'KeyK'],
  ])('marked %s on Dvorak is its shortcut, and no move', async (key, code) => {
    const tab = await createDevice().open('#/2048?position=.+.+.+./.+2+.+./.+.+.+./.+.+.+.');
    const before = tab.page();
    tab.shell.keyDown({ key, code, target: null, preventDefault() {} });
    expect(before.match.session.length).toBe(0);
    expect(tab.page() !== before || before.hints.activity.get() === 'thinking').toBe(true);
  });

  test('that deals again by mistake does not cost the finished game', async () => {
    const tab = await createDevice().open('#/2048');
    tab.play();
    const { state } = tab.session();
    tab.press('B', 'e', 'n');
    tab.accept('putAside');
    await tab.until(() => tab.session().length > 0);
    expect(tab.session().state).toEqual(state);
  });
});

describe('the result', () => {
  test('of a win is told once, and a game that was won is never lost', async () => {
    const tab = await createDevice().open('#/2048?seed=a&size=3&target=8');
    while (!tab.page().result.get()) tab.play(1, tab.session().cursor);
    tab.page().dismissResult();
    tab.press('u', 'r');
    expect(tab.page().result.get()).toBeUndefined();
    tab.play();
    expect(tab.page().result.get()).toBe('won');
    expect(tab.page().definition.messages.ending(tab.session().state).title).toBe('No moves left');
  });

  test('mentions a new best only when there was one to beat', async () => {
    const tab = await createDevice().open('#/2048/3x3');
    tab.play(10);
    expect(summary(tab).isNewBest).toBe(false);
    const best = tab.page().score.get();
    tab.press('n');
    tab.play(1);
    expect(summary(tab).isNewBest).toBe(false);
    tab.play();
    expect([tab.page().score.get() > best, summary(tab).isNewBest]).toEqual([true, true]);
  });

  test('of a level shows the stars that it awards', async () => {
    const device = createDevice();
    const tab = await device.open('#/colour-sort/level-2');
    const stars = () => [summary(tab).stars.count, tab.shell.bests.stars('colour-sort', tab.page().match.mode)];
    tab.press('p');
    await tab.until(() => (device.wait(1000), tab.page().result.get()));
    expect(stars()).toEqual([0, 0]);

    tab.page().restart();
    tab.press('t');
    await tab.until(() => tab.facts().hinted);
    solve(tab);
    expect(stars()).toEqual([1, 1]);

    tab.page().restart();
    tab.press('1', '4', '4', '1');
    solve(tab);
    expect([tab.page().score.get(), tab.page().par.get().moves, ...stars()]).toEqual([8, 6, 1, 1]);

    tab.page().restart();
    solve(tab);
    expect(stars()).toEqual([3, 3]);
  });

  test('of a shared deal stands beside the sender’s', async () => {
    const tab = await createDevice().open('#/2048?beat=12&seed=a&size=3');
    tab.play();
    expect(summary(tab).challenge).toEqual({ theirs: 12, outcome: 'ahead' });
    expect(tab.facts().slot).toBe('2048?seed=a&size=3');
  });
});

describe('a new game', () => {
  test('opens one page, not a second behind it', async () => {
    const tab = await createDevice().open('#/2048/classic');
    tab.play(3);
    let opened = 0;
    tab.shell.page.subscribe(() => opened++);
    tab.press('n');
    expect(opened).toBe(1);
  });

  test('from a daily leaves the classic game in progress alone', async () => {
    const tab = await createDevice().open('#/2048');
    tab.play(10);
    await tab.go('#/2048/daily');
    tab.press('n');
    expect([tab.facts().mode, tab.session().length, tab.notices()]).toEqual(['classic', 10, ['gameWaiting']]);
  });

  test('from a level says that it left the level, and offers the way back', async () => {
    const tab = await createDevice().open('#/colour-sort/level-3');
    tab.page().newGame();
    tab.accept('leftFixedDeal');
    expect(tab.facts().mode).toBe('level-3');
  });
});

describe('the home page', () => {
  test('offers the game in progress when the daily played since is finished', async () => {
    const tab = await createDevice().open('#/2048');
    tab.play(10);
    const scoreSoFar = tab.page().score.get();
    await tab.go('#/2048/daily');
    tab.play();
    expect(gameStatus(tab.shell, '2048').get()).toMatchObject({ address: '#/2048/classic', scoreSoFar });
  });

  test('never opens a finished game', async () => {
    const tab = await createDevice().open('#/2048/3x3');
    tab.play();
    await tab.go('#/');
    await playGame(tab.shell, tab.shell.games.find('2048'));
    expect([tab.facts().mode, tab.session().length]).toEqual(['3x3', 0]);
  });
});
