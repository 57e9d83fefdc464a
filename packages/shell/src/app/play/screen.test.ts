import { expect, test } from 'vitest';
import { createDevice } from '../../testing/device.ts';

const CLASSIC_BOARD = { Deal: 'Classic board with these limits' };

async function dealPuzzle(tab, choices) {
  const { view } = await tab.dialog('Modes');
  const run = (section, label) =>
    view
      .get()
      .sections.find((part) => part.label === section)
      .actions.find((action) => action.label === label)
      .run();
  for (const [section, label] of Object.entries(choices)) run(section, label);
}

test('the clock starts on the first move, stops while hidden, and ends the game at its limit', async () => {
  const device = createDevice();
  const tab = await device.open('#/colour-sort');
  await dealPuzzle(tab, { 'Time limit': '1 min', ...CLASSIC_BOARD });
  device.wait(90_000);
  tab.press('5', '6');
  device.wait(20_000);
  tab.visible.set(false);
  device.wait(90_000);
  tab.visible.set(true);
  expect(tab.figure('Time left')).toBe('0:40');

  device.wait(40_000);
  expect(tab.sheet()).toMatchObject({ outcome: 'lost', title: 'Time is up' });
  tab.press('5', '7', 'u');
  expect(tab.session().cursor).toBe(1);
  expect((await device.open('#/colour-sort')).sheet().title).toBe('Time is up');
});

test('a clock tick leaves the scene as it is', async () => {
  const device = createDevice();
  const tab = await device.open('#/colour-sort');
  tab.press('5', '6');
  device.wait(1000);
  const scene = tab.board().scene.get();
  device.wait(5000);
  expect(tab.figure('Time')).toBe('0:06');
  expect(tab.board().scene.get()).toBe(scene);
});

test('a hint for a position that has since changed is dropped', async () => {
  const tab = await createDevice().open('#/colour-sort/random');
  tab.press('t');
  tab.play(1);
  await tab.until(() => tab.figure('Par') !== '–');
  tab.press('t');
  expect(tab.facts().assisted).toBe(false);
  await tab.until(() => tab.board().message.get().startsWith('Hint'));
  expect(tab.facts().assisted).toBe(true);
});

test('the win is told once, and a game that was won is never lost', async () => {
  const tab = await createDevice().open('#/2048?seed=a&size=3&target=8');
  while (!tab.sheet()) tab.play(1, tab.session().cursor);
  tab
    .sheet()
    .actions.find(({ label }) => label === 'Keep going')
    .run();
  tab.press('u', 'r');
  expect(tab.sheet()).toBeUndefined();
  tab.play();
  expect(tab.sheet().outcome).toBe('won');
  expect(tab.sheet().actions.map(({ label }) => label)).toEqual(['New deal', 'Same deal']);
});

test('a new game opens one screen, not a second behind it', async () => {
  const tab = await createDevice().open('#/2048/classic');
  tab.play(3);
  let opened = 0;
  tab.shell.screen.subscribe(() => opened++);
  tab.press('n');
  expect(opened).toBe(1);
});

test('a new game from a daily leaves the classic game in progress alone', async () => {
  const tab = await createDevice().open('#/2048');
  tab.play(10);
  await tab.go('#/2048/daily');
  tab.press('n');
  expect([tab.facts().mode, tab.session().length]).toEqual(['classic', 10]);
});

test('a name typed outside its field does not cost the finished game', async () => {
  const tab = await createDevice().open('#/2048');
  tab.play();
  const { state } = tab.session();
  tab.press('B', 'e', 'n');
  tab.shell.notices.get()[0].actions[0].run();
  expect(tab.session().state).toEqual(state);
  expect((await tab.until(() => tab.sheet().prompt)).label).toBe('Your name');
});

test('a stray P asks before it hands a long game to auto-play', async () => {
  const tab = await createDevice().open('#/2048');
  tab.play(40);
  tab.press('p');
  expect(tab.screen().toolbar.get().label).toBe('Game');
  tab.shell.notices.get()[0].actions[0].run();
  expect(tab.screen().toolbar.get().label).toBe('Auto-play');
});

test('limits chosen for a random board do not follow the player to the classic one', async () => {
  const tab = await createDevice().open('#/colour-sort/random');
  const dialog = await tab.dialog('Modes');
  dialog.view
    .get()
    .sections.find(({ label }) => label === 'Move limit')
    .actions[1].run();
  await tab.go('#/colour-sort/classic');
  expect(tab.session().state.moveLimit).toBeNull();
});

test('the picker offers the game in progress when the daily played since is finished', async () => {
  const tab = await createDevice().open('#/2048');
  tab.play(10);
  await tab.go('#/2048/daily');
  tab.play();
  await tab.go('#/');
  expect(tab.screen().cards.get()[0]).toMatchObject({ invitation: 'Continue', href: '#/2048/classic' });
});

test('a move limit under par is pointed out, whether par is stored or has to be found', async () => {
  const tab = await createDevice().open('#/colour-sort');
  await dealPuzzle(tab, { 'Move limit': '20', ...CLASSIC_BOARD });
  expect(tab.notices()).toBe('This board takes at least 28 moves, so it cannot be won in 20.');
  await dealPuzzle(tab, { 'Move limit': '35', ...CLASSIC_BOARD });
  expect(tab.notices()).toBe('');
  await dealPuzzle(tab, { 'Move limit': '20', Height: '5', Deal: 'Deal a random board' });
  expect(await tab.until(tab.notices)).toContain(`at least ${tab.figure('Par')} moves`);
});

test('a solver that keeps failing to load is retried twice, and then a reload is offered', async () => {
  const device = createDevice();
  device.hasSolver = false;
  const tab = await device.open('#/2048');
  const offers = [];
  tab.press('t');
  while (offers.length < 3) {
    const [offer] = await tab.until(() => tab.shell.notices.get()[0]?.actions);
    offers.push(offer.label);
    offer.run();
  }
  expect(offers).toEqual(['Try again', 'Try again', 'Reload']);
  expect(tab.facts().assisted).toBe(false);
});

test('a score named on a static host is offered again once a server has turned up', async () => {
  const device = createDevice();
  const tab = await device.open('#/2048');
  tab.play();
  await tab.until(() => tab.sheet().prompt?.button === 'Save');
  tab.sheet().prompt.submit('Ada');
  expect(tab.sheet().prompt).toBeUndefined();

  device.hasServer = true;
  const later = await device.open('#/2048');
  expect(await later.until(() => later.sheet().prompt)).toMatchObject({ button: 'Submit', initial: 'Ada' });
});
