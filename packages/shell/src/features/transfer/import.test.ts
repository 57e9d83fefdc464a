import { expect, test } from 'vitest';
import { createDevice } from '../../testing/device.ts';
import { at, newDevice, released, releasedWith } from '../../testing/transfer.ts';
import { createImporter } from './importer.ts';
import { createOpener } from './opener.ts';

async function exportOfAPlayer() {
  const tab = await createDevice().open('#/solitaire/daily');
  tab.play();
  await tab.go('#/2048');
  tab.play(60);
  tab.insist('u');
  return {
    text: await tab.exportData(),
    state: tab.session().state,
    best: tab.page().best.get(),
    games: await tab.games(),
  };
}

async function playerWith(count, device) {
  const tab = await device.open('#/2048/3x3');
  for (let game = 0; game < count; game++) {
    tab.play();
    tab.press('n');
  }
  return tab;
}

const { text, state, best, games } = await exportOfAPlayer();
const fifty = await (await playerWith(50, createDevice({}, at(20)))).exportData();
const edited = (change) => JSON.stringify({ ...JSON.parse(text), ...change });
const withBadMove = text.replace(/"log":"[LRUD] /, '"log":"Q ');
const everything = async (device) => (await device.saved(), [[...device.items], await device.disk.facts()]);
test.each([
  ['as saved', text],
  ['with a byte-order mark and CRLF', `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`],
])('an export opens on a new device %s, with its own dates and its daily', async (_name, content) => {
  const tab = await newDevice().open('#/2048');
  expect((await tab.importData(content)).report).toEqual({ added: 2, continued: 0, putAside: 0, skipped: 0 });
  expect(await tab.games()).toEqual(games.map((game) => ({ ...game, origin: 'practice' })));
  expect([tab.session().state, tab.session().canRedo, tab.page().best.get()]).toEqual([state, true, best]);
  expect(tab.shell.dailies.of('solitaire', '2027-01-10').result).toMatchObject({ won: false });
});

test('a game in progress, a better best and own settings stay, and a second import adds nothing', async () => {
  const device = newDevice();
  const tab = await device.open('#/2048');
  tab.play(90);
  tab.shell.settings.change({ theme: 'dark', allowsAssists: false });
  const own = () => [tab.session().state, tab.page().best.get()];
  const before = own();
  expect(before[1]).toBeGreaterThan(best);
  const file = edited({
    facts: [
      ...JSON.parse(text).facts,
      ...Object.entries({ theme: 'light', showsPad: true }).map(([id, value]) => ({
        kind: 'choice',
        id,
        at: at(10),
        value,
      })),
    ],
  });
  expect((await tab.importData(file)).report).toMatchObject({ added: 2, putAside: 1 });
  expect(own()).toEqual(before);
  expect(tab.shell.settings.get()).toMatchObject({ theme: 'dark', allowsAssists: false, showsPad: true });
  const once = await tab.exportData();
  expect((await tab.importData(file)).report).toMatchObject({ added: 0, continued: 0 });
  expect(await tab.exportData()).toBe(once);
});

test('five games and fifty make fifty-five, each with its replay', async () => {
  const tab = await playerWith(5, newDevice());
  await tab.importData(fifty);
  expect((await tab.games()).filter(({ log }) => log)).toHaveLength(55);
});

test.each(['in its slot', 'put aside'])(
  'a game %s that was played on elsewhere comes back as one game',
  async (where) => {
    const device = newDevice();
    const home = await device.open('#/2048/8x8');
    home.play(200);
    const away = await newDevice(12).open('#/2048/8x8');
    const carried = await home.exportData();
    await away.importData(carried);
    away.play(100, 1);
    // Merely looking at it later does not make the copy at home the newer one.
    device.wait(3 * 86_400_000);
    await home.go('#/');
    await home.go('#/2048/8x8');
    if (where === 'put aside') home.press('n');

    expect((await home.importData(await away.exportData())).report).toMatchObject({ added: 0, continued: 1 });
    expect(home.session().state).toEqual(away.session().state);
    home.press('n');
    await home.importData(carried);
    expect(await home.games()).toMatchObject([{ cursor: 300 }]);
  },
);

test('a game that was played on in both places becomes two, and no more', async () => {
  const home = await newDevice().open('#/2048/8x8');
  home.play(20);
  const away = await newDevice(12).open('#/2048/8x8');
  await away.importData(await home.exportData());
  home.play(5);
  for (const moves of [30, 40]) {
    away.play(10, 1);
    await home.importData(await away.exportData());
    expect((await home.games()).map(({ cursor }) => cursor)).toEqual([moves, 25]);
  }
});

test('nothing changes when the disk fills up halfway', async () => {
  const device = newDevice();
  const tab = await playerWith(5, device);
  await tab.games();
  const before = await everything(device);
  device.disk.writesLeft = 30;
  expect((await tab.importData(fifty)).refusal).toEqual({ code: 'noSpace' });
  expect(await everything(device)).toEqual(before);
  expect(await tab.games()).toHaveLength(5);
});

test.each([
  [text.slice(0, 200), { code: 'notJson' }],
  [Buffer.from(`\ufeff${text}`, 'utf16le'), { code: 'notUtf8' }],
  [Buffer.from(text.replace('{', '{"note":"café",'), 'latin1'), { code: 'notUtf8' }],
  ['[]', { code: 'notExport' }],
  ['%PDF-1.7', { code: 'notExport' }],
  ['{"format":1,"game":"2048","options":{"seed":"a"},"moves":"L"}', { code: 'isReplay' }],
  [edited({ format: 3 }), { code: 'newer' }],
  [edited({ facts: [{ kind: 'unheard-of', id: 'a' }] }), { code: 'newer' }],
  [edited({ facts: undefined }), { code: 'damaged', place: 'facts' }],
  [edited({ facts: [{ kind: 'key', id: 'a', secret: 3 }] }), { code: 'damaged', place: 'facts.0.secret' }],
  [releasedWith({ records: { 'name-keys': { format: 1, keys: 3 } } }), { code: 'damaged', place: 'name-keys.keys' }],
  [released.replace(/"won": \w+/, '"won": 3'), { code: 'damaged', place: 'results.0.won' }],
  [released.replace(/"moves": "[LRUD] /, '"moves": "Q '), { code: 'damagedGames', count: 1 }],
  [withBadMove, { code: 'damagedGames', count: 1 }],
])('a bad file changes nothing, and the cause is named (%#)', async (content, refusal) => {
  const device = createDevice({}, at(11));
  const tab = await device.open('#/2048');
  const before = await everything(device);
  expect((await tab.importData(content)).refusal).toEqual(refusal);
  expect(await everything(device)).toEqual(before);
});

test('the rest of a file with a damaged game can be imported', async () => {
  const tab = await createDevice({}, at(11)).open('#/');
  const importer = createImporter(tab.shell);
  await importer.start(new Blob([withBadMove]));
  await importer.skipDamaged();
  expect(importer.state.get().report).toMatchObject({ added: 1, skipped: 1 });
  expect(await tab.games()).toMatchObject([{ game: 'solitaire' }]);
});

test('a long import gives the page its turn, and tells its progress', async () => {
  const device = createDevice({}, at(11));
  const tab = await device.open('#/');
  let now = at(11);
  Object.assign(device.clock, { steady: () => (now += 5), after: (_wait, task) => void setImmediate(() => task()) });
  const importer = createImporter(tab.shell);
  const seen = [];
  importer.state.subscribe(() => seen.push(importer.state.get().progress));
  await importer.start(new Blob([fifty]));
  expect(new Set(seen).size).toBeGreaterThan(8);
  expect(seen).toEqual(seen.toSorted((a, b) => a - b));
});

test('importing a game that was deleted brings it back, once, and importing one’s own leaves it ranked', async () => {
  const tab = await newDevice().open('#/2048');
  tab.play(10);
  const file = await tab.exportData();
  await tab.importData(file);
  expect(tab.facts().origin).toBe('dealt');
  tab.shell.saves.delete(tab.facts().id);
  for (const added of [1, 0]) expect((await tab.importData(file)).report.added).toBe(added);
});

test('an import waits while the device’s own history cannot be read', async () => {
  const device = createDevice({}, at(11));
  await (await playerWith(1, device)).saved();
  device.disk.hasDatabase = false;
  expect((await (await device.open('#/')).importData(text)).refusal).toEqual({ code: 'noDatabase' });
});

test.each([
  [new Blob([text]), 'export'],
  ['hello', 'neither'],
  ['{"format":1,"game":"2048","options":{"seed":"a"},"moves":"Q"}', 'badReplay'],
])('“Open a replay” tells what else it was given (%#)', async (source, kind) => {
  const opener = createOpener((await createDevice().open('#/open')).shell);
  await opener.open(source);
  expect(opener.state.get().kind).toBe(kind);
});
