// What 0.1.0 and 0.2.0 stored, before there were facts, with what they showed on screen. The fixtures never change.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { loadReplay } from '@tiletrio/engine';
import { loadPuzzles } from '@tiletrio/solvers/puzzles';
import { describe, expect, test } from 'vitest';
import { parseRoute } from '../base/routes.ts';
import { findFile } from '../features/history/opened-files.ts';
import { replayOf } from '../features/history/stored-game.ts';
import { unpackReplay } from '../features/sharing/links.ts';
import { lineOf } from '../storage/move-log.ts';
import { createDevice } from '../testing/device.ts';
import { dayStatus } from './puzzles/day.ts';
import { scoresOf } from './services.ts';

const fixtures = new URL('../../fixtures/', import.meta.url);
const readJson = (path) => JSON.parse(readFileSync(new URL(path, fixtures), 'utf8'));

/** Everything in a released version's export is in the tab, but for the facts that `changed` names. */
async function expectAllOf(exported, { shell, games }, changed = {}) {
  const byId = Object.fromEntries((await games()).map((game) => [game.id, game]));
  expect(Object.keys(byId)).toHaveLength(
    new Set([...exported.saves.map(({ facts }) => facts), ...exported.results].map(({ id }) => id)).size,
  );
  for (const { game, options, facts, cursor, elapsed, moves, replaced } of exported.saves) {
    expect(byId[facts.id]).toMatchObject({ game, options, cursor, elapsed, ...facts, ...changed });
    expect([lineOf(byId[facts.id].log).join(' '), shell.saves.peek(facts.slot)?.id === facts.id]).toEqual([
      moves,
      !replaced,
    ]);
  }
  for (const { id, game, mode, options, origin: _origin, replay, ...result } of exported.results) {
    expect(byId[id]).toMatchObject({ game, mode, options, result, playedAt: result.finishedAt });
    expect(replayOf(byId[id])).toEqual(replay);
  }
  for (const { id, name } of exported.signatures) expect(byId[id].entry.name).toBe(name);
  for (const [id, accuracy] of Object.entries(exported.accuracies ?? {}))
    expect(byId[id].review.accuracy).toBe(accuracy);
  for (const [game, bests] of Object.entries(exported.bests)) expect(shell.bests.of(game)).toEqual(bests);
  // Whether a notice had been shown is not the player's choice.
  const { toldOfAssists: _told, ...settings } = exported.settings;
  expect(shell.settings.get()).toMatchObject({ ...settings, name: exported.name });

  const facts = await shell.facts.readAll();
  const ofKind = (wanted) => facts.filter(({ kind }) => kind === wanted);
  const dayOf = (day) => ofKind('day').find(({ id }) => id === day);
  for (const [key, { days = {}, keys = [], rating, rated, solved }] of Object.entries(exported.records ?? {})) {
    const [name, game] = key.split(':');
    for (const { key: secret, names } of keys)
      expect(ofKind('key')).toContainEqual(expect.objectContaining({ secret, names }));
    if (name === 'training')
      expect(ofKind('rating')).toContainEqual(expect.objectContaining({ rating, rated, solved }));
    for (const [day, { keptStreak, ...rest }] of Object.entries(days)) {
      expect(name === 'today' ? dayOf(day).puzzles : dayOf(day).dailies[game]).toMatchObject(rest);
      if (keptStreak) expect(dayStatus(shell, day).get().kept).toBe(true);
    }
  }
  expect(ofKind('aside')).toEqual([]);
}

describe.each(['0.1.0', '0.2.0'])('what %s stored', (version) => {
  const read = (name) => readFileSync(new URL(`${version}/${name}`, fixtures), 'utf8');
  const { games, shared } = JSON.parse(read('on-screen.json'));
  const exported = JSON.parse(read('export.json'));
  const then = Math.max(...exported.saves.map(({ savedAt }) => savedAt));

  async function expectEverything(tab, facts) {
    await expectAllOf(exported, tab, facts);

    for (const [route, { position, score, best }] of Object.entries(games)) {
      await tab.go(route);
      const page = tab.page();
      expect([tab.board().scene.get().position, String(page.score.get()), String(page.best.get() ?? '–')]).toEqual([
        position,
        score,
        best,
      ]);
    }
  }

  test('the browser’s storage opens whole, and nothing is set aside', async () => {
    const device = createDevice(JSON.parse(read('browser-storage.json')), then);
    if (existsSync(new URL(`${version}/database.json`, fixtures)))
      await device.disk.restore(JSON.parse(read('database.json')));
    const tab = await device.open('#/');
    await expectEverything(tab, {});
  });

  test('the export imports whole', async () => {
    const tab = await createDevice({}, then).open('#/');
    await tab.importData(read('export.json'));
    await expectEverything(tab, { origin: 'practice' });
  });

  test('the share link plays to the same end', async () => {
    const { session } = loadReplay(await unpackReplay(parseRoute(new URL(read('share-link.txt').trim()).hash).query.r));
    expect({ position: session.game.formatPosition(session.state), score: String(session.state.score) }).toEqual(
      shared,
    );
  });
});

test('the puzzle records of 0.2.0 open whole', async () => {
  const tab = await createDevice(readJson('0.2.0/puzzle-storage.json')).open('#/puzzles/2048');
  expect(tab.page().training.get()).toMatchObject({ solved: 1, current: { progress: { mistakes: 1 } } });
  expect(dayStatus(tab.shell).get().puzzles).toMatchObject([
    { outcome: 'solved', mistakes: 1 },
    { outcome: 'revealed' },
    { moves: expect.stringMatching(/^\d$/) },
  ]);
});

test('the puzzles keep their ids and their order, by which ratings and each day’s progress are stored', async () => {
  const puzzles = await Promise.all(['2048', 'colour-sort', 'solitaire'].map((id) => loadPuzzles(id)));
  const text = JSON.stringify(puzzles.flat().map(({ id, options }) => [id, options]));
  expect(createHash('sha256').update(text).digest('hex').slice(0, 16)).toMatchInlineSnapshot(`"9308670571d52063"`);
});

describe('the rarer records of 0.2.0', () => {
  const stored = readJson('0.2.0/more-storage.json');
  const exported = readJson('0.2.0/more-export.json');

  test('open whole: reviews, a deleted game, a score under a taken name, a par and an opened file', async () => {
    const device = createDevice(stored.localStorage, stored.now);
    await device.disk.restore(stored.database);
    const tab = await device.open('#/colour-sort?seed=timed&timeLimit=120&moveLimit=50');
    expect(tab.facts()).toMatchObject({ hinted: true, timeLimit: 120, par: { moves: 31, proven: true } });
    const games = await tab.games();
    expect(games).toHaveLength(4);
    expect(games.map(({ id }) => id)).not.toContain(stored.deleted);
    expect(scoresOf(tab.shell).takenName.get()).toBe('Ada');
    expect(await findFile(tab.shell.platform, stored.file)).toMatchObject({ moves: 'L U R' });
    await expectAllOf(exported, tab);
  });

  test('import whole', async () => {
    const tab = await createDevice({}, stored.now).open('#/');
    await tab.importData(JSON.stringify(exported));
    await expectAllOf(exported, tab, { origin: 'practice' });
  });

  test('still say that a site is on a static host', async () => {
    const tab = await createDevice(readJson('0.2.0/static-host-storage.json')).open('#/');
    expect(scoresOf(tab.shell).server.presence.get()).toBe('absent');
  });
});

test.each(Object.entries(readJson('0.2.0/links.json')))(
  'the link %s opens on the same position',
  async (link, position) => {
    const page = (await createDevice().open(link)).page();
    expect((page.match ?? page.attempt ?? page).board.scene.get().position).toBe(position);
  },
);
