import { createSession, games } from '@tiletrio/engine';
import { reviewGame } from '@tiletrio/solvers';
import { describe, expect, test } from 'vitest';
import { addressOf, parseRoute } from '../../base/routes.ts';
import { wordVerdict } from '../../features/review/wording.ts';
import { replayRoute } from '../../features/sharing/links.ts';
import { moveOf } from '../../play/notation.ts';
import { createDevice } from '../../testing/device.ts';

function played(game, options, count = Infinity) {
  const session = createSession(games[game], { seed: 'review', ...options });
  while (session.length < count && !session.state.over) {
    const moves = session.game.legalMoves(session.state);
    session.play(moves[(session.length * 7) % moves.length]);
  }
  return session;
}

const queryOf = (tab) => parseRoute(tab.hash.get()).query;
const reviewed = (tab) => tab.until(() => tab.page().review.get().review);

async function gameInPlay(moves = 6) {
  const device = createDevice();
  const tab = await device.open('#/solitaire/classic');
  tab.play(moves);
  const facts = () => tab.shell.saves.peek('solitaire/classic');
  return { device, tab, facts, id: facts().id, replay: tab.session().toReplay() };
}

describe('the address', () => {
  test('keeps the move, the speed and the review', async () => {
    const device = createDevice();
    const tab = await device.open(await replayRoute(played('solitaire').toReplay()));
    tab.page().playback.nextSpeed();
    tab.page().startReview();
    tab.page().playback.goTo(20);
    await reviewed(tab);
    expect(queryOf(tab)).toMatchObject({ move: '20', speed: '2', review: '1' });

    const other = await device.open(tab.hash.get());
    await reviewed(other);
    expect(other.page().playback.cursor.get()).toBe(20);
    expect(other.page().playback.speed.get()).toBe(2);
  });

  test('changes slowly enough for Safari, and still ends at the last move', async () => {
    const device = createDevice();
    const session = played('2048', { size: 8 }, 1000);
    const tab = await device.open(`${await replayRoute(session.toReplay())}&speed=16`);
    let changes = 0;
    tab.hash.subscribe(() => changes++);
    tab.page().playback.toggle();
    device.wait(30_000);
    expect(changes).toBeLessThan(80);
    device.wait(30_000);
    expect(queryOf(tab).move).toBe('1000');
  });

  test('names the game, so that Back after a new deal finds it', async () => {
    const { tab, id, replay } = await gameInPlay();
    await tab.go('#/replay?slot=solitaire/classic&move=2');
    expect(queryOf(tab)).toEqual({ id, move: '2' });
    expect(tab.page().subtitle.address).toBe('#/solitaire/classic');
    await tab.go('#/solitaire/classic');
    tab.page().newGame();
    tab.address.back();
    await tab.until(() => tab.page().kind === 'replay');
    expect(tab.page().replay()).toEqual(replay);
    expect(tab.page().subtitle.address).toBeUndefined();
  });

  test.each([
    ['', /names no replay/],
    ['id=gone', /not kept/],
    ['file=gone', /opened again/],
    ['r=eJyr', /cut short/],
    ['score=1', /cannot be reached/],
  ])('that leads nowhere says why: ?%s', async (query, cause) => {
    expect((await createDevice().open(`#/replay?${query}`)).page().cause).toMatch(cause);
  });

  test('of a game with no moves starts no review', async () => {
    const tab = await createDevice().open(`${await replayRoute(played('2048', {}, 0).toReplay())}&review=1&move=x`);
    expect(tab.page().review.get().kind).toBe('idle');
    expect(tab.page().playback.cursor.get()).toBe(0);
  });
});

describe('a ranked game that can still go on', () => {
  test.each(['id', 'link'])('is reviewed by its %s only at the price of its ranking', async (way) => {
    const { tab, id, replay, facts } = await gameInPlay();
    await tab.go(`${way === 'id' ? `#/replay?id=${id}` : await replayRoute(replay)}&review=1`);
    expect(tab.page().assists.question.get()).toMatchObject({ assist: 'review', costsRanking: true });
    tab.page().assists.decline();
    tab.page().analyse();
    tab.page().assists.decline();
    expect(tab.page().review.get().kind).toBe('idle');
    expect(facts().assisted).toBe(false);

    tab.page().startReview();
    tab.page().assists.agree(false);
    await reviewed(tab);
    expect(facts()).toMatchObject({ assisted: true, hinted: true });
  });

  test('stays marked when it was put aside and is brought back', async () => {
    const { tab, id, facts } = await gameInPlay();
    tab.page().newGame();
    await tab.go(`#/replay?id=${id}&review=1`);
    tab.page().assists.agree(false);
    await reviewed(tab);
    await tab.shell.dealer.bringBack(id);
    expect(facts()).toMatchObject({ id, assisted: true, hinted: true });
  });

  test('is not reviewed with assists switched off', async () => {
    const { tab, id } = await gameInPlay();
    tab.shell.settings.change({ allowsAssists: false });
    await tab.go(`#/replay?id=${id}&review=1`);
    expect(tab.page().assists.question.get()).toBeUndefined();
    expect(tab.page().review.get().kind).toBe('idle');
  });
});

test('a lost game opens on its costliest move, and keeps its accuracy and its ranking', async () => {
  const { tab, id, facts } = await gameInPlay(Infinity);
  await tab.go(`#/replay?id=${id}&review=1`);
  const { turningPoints, accuracy } = await reviewed(tab);
  const verdict = tab.page().verdict.get();
  expect(verdict).toMatchObject({ kind: 'costliest', point: turningPoints[0] });
  expect(wordVerdict(tab.shell.translate, verdict).sentences.at(-1)).toMatch(
    /chance of making 2048 fell from \d+% to \d+%/,
  );
  expect(tab.page().board.message.get()).toMatch(/^Played: .* Better: /);
  expect((await tab.shell.history.find(id)).review.accuracy).toBe(accuracy);
  expect(facts().assisted).toBe(false);

  // The review is known by now, so the drill's page moves its address on as it opens.
  tab.shell.navigation.openDialog('coach');
  const [drill] = await tab.until(() => tab.shell.dialog.get()?.habits.get());
  const opened = new Set();
  tab.shell.page.subscribe(() => opened.add(tab.page()));
  await tab.go(drill.address);
  const { exercise } = await tab.until(() => tab.page().lesson.get());
  await tab.saved();
  expect([exercise.mistake.habit, opened.size]).toEqual([parseRoute(drill.address).query.habit, 1]);
});

test.each([
  ['Move 1 decided it', { position: '8 64 32/16 32 8/128 16 .' }, ['right']],
  ['No slips found', { size: 7 }, ['left', 'up', 'right', 'down']],
])('a review opens on “%s” after a game of 2048 with %j', async (heading, options, moves) => {
  const session = played('2048', options, 0);
  for (const move of moves) session.play(move);
  const tab = await createDevice().open(`${await replayRoute(session.toReplay())}&review=1`);
  await reviewed(tab);
  expect(wordVerdict(tab.shell.translate, tab.page().verdict.get()).heading).toBe(heading);
});

test('a game that was lost with no mistake is put down to bad luck', async () => {
  // Left and right are alike, and either is followed by a tile that can join nothing.
  const session = played('2048', { position: '8 8 64/128 256 512/32 64 32', target: 2048 });
  const tab = await createDevice().open(`${await replayRoute(session.toReplay())}&review=1`);
  await reviewed(tab);
  expect(wordVerdict(tab.shell.translate, tab.page().verdict.get()).heading).toBe('Lost to bad luck');
});

test('a lesson hides the answer, refuses the mistake, and takes any move that is nearly the best', async () => {
  const device = createDevice();
  const replay = played('colour-sort', { colours: 3, height: 3 }, 14).toReplay();
  const { review } = await reviewGame(replay);
  // The review opens on the first turning point, and shows its answer.
  const point = review.turningPoints[1];
  let tab = await device.open(`${await replayRoute(replay)}&review=1&learn=1`);
  await reviewed(tab);
  expect(tab.page().moveNumber.get()).toBe(review.turningPoints[0].index + 1);
  const lesson = () => tab.page().lesson.get();

  async function attempt(move) {
    const { board, feedback } = lesson().exercise;
    board.play(moveOf(board.session.game, move));
    await tab.until(() => feedback.get().kind !== 'checking');
    return feedback.get().kind;
  }

  expect(lesson().exercise.board.scene.get().overlay).toEqual([]);
  expect(await attempt(review.moves[point.index].played)).toBe('same');
  device.wait(1000);
  expect(lesson().exercise.board.session.cursor).toBe(0);
  for (const move of point.goodMoves) {
    tab.page().learn();
    expect(await attempt(move)).toMatch(/^(best|nearlyBest)$/);
  }

  tab.page().nextMistake();
  expect(queryOf(tab)).toMatchObject({ learn: '2', found: '1' });
  async function reload() {
    tab = await device.open(addressOf('replay', queryOf(tab)));
    await reviewed(tab);
  }
  await reload();
  lesson().exercise.showAnswer();
  await tab.until(() => lesson().exercise.feedback.get().kind === 'shown');
  expect(lesson().exercise.board.scene.get().overlay).not.toEqual([]);
  while (!lesson().isOver) {
    device.wait(400);
    tab.page().nextMistake();
  }
  expect(lesson().exercise.mistake.index).toBe(review.turningPoints[0].index);
  await reload();
  expect(lesson()).toMatchObject({ found: 1, isOver: true });
});

test('a double tap neither cancels a review, nor skips a mistake, nor hides the tally', async () => {
  const device = createDevice();
  const tab = await device.open(await replayRoute(played('colour-sort', { colours: 3, height: 3 }, 14).toReplay()));
  const page = tab.page();
  page.startReview();
  page.cancelReview();
  expect(page.review.get().kind).toBe('running');
  device.wait(400);
  page.cancelReview();
  expect(page.review.get().kind).toBe('idle');
  page.startReview();
  await reviewed(tab);

  page.learn();
  const { count } = page.lesson.get();
  expect(count).toBeGreaterThan(1);
  for (let step = 1; step <= count; step++) {
    expect(page.lesson.get().step).toBe(step);
    page.lesson.get().exercise.showAnswer();
    await tab.until(() => page.lesson.get().exercise.feedback.get().kind === 'shown');
    device.wait(400);
    page.nextMistake();
    page.nextMistake();
  }
  expect(page.lesson.get()).toMatchObject({ found: 0, isOver: true });
  device.wait(400);
  page.nextMistake();
  expect(page.lesson.get()).toBeUndefined();
});

test('an auto-played game sets no best when it is played on from its replay', async () => {
  const device = createDevice();
  const tab = await device.open('#/colour-sort/level-1');
  tab.press('p');
  await tab.until(() => (device.wait(1000), tab.page().result.get()));
  const lastMove = tab.session().moveAt(tab.session().length - 1);
  await tab.go(`#/replay?id=${tab.facts().id}&move=2`);
  tab.page().playOn();
  await tab.until(() => tab.page().kind === 'play');
  tab.board().play(lastMove);
  expect([tab.page().result.get(), tab.page().best.get()]).toEqual(['won', undefined]);
});
