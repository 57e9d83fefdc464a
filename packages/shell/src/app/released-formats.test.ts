// The fixtures were made in a browser by a released version, with what it showed on screen. They never change.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { loadReplay } from '@tiletrio/engine';
import { describe, expect, test } from 'vitest';
import { parseRoute } from '../base/routes.ts';
import { unpackReplay } from '../features/sharing/links.ts';
import { createDevice } from '../testing/device.ts';
import { dayStatus } from './puzzles/day.ts';

const fixtures = new URL('../../fixtures/', import.meta.url);

describe.each(readdirSync(fixtures))('what %s stored', (version) => {
  const read = (name) => readFileSync(new URL(`${version}/${name}`, fixtures), 'utf8');
  const { games, shared } = JSON.parse(read('on-screen.json'));
  const exported = JSON.parse(read('export.json'));
  const then = Math.max(...exported.saves.map(({ savedAt }) => savedAt));

  async function expectEverything(tab, facts) {
    // The order of a list is not part of the format, and a later version may add fields.
    const essence = ({ saves, results, bests, settings, name, signatures, accuracies = {}, records = {} }) => ({
      saves: saves
        .map((save) => ({ ...save, facts: { ...save.facts, ...facts } }))
        .toSorted((a, b) => a.savedAt - b.savedAt),
      results: results.toSorted((a, b) => a.finishedAt - b.finishedAt),
      names: new Set(signatures.map(({ id, name }) => [id, name])),
      // Whether a notice had been shown is not the player's choice.
      settings: Object.fromEntries(Object.entries(settings).filter(([setting]) => setting !== 'toldOfAssists')),
      bests,
      name,
      accuracies,
      records,
    });
    expect(essence(JSON.parse(await tab.exportData()))).toMatchObject(essence(exported));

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
    await tab.games();
    await expectEverything(tab, {});
    expect(JSON.parse(await tab.exportData()).setAside).toEqual([]);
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
  const stored = JSON.parse(readFileSync(new URL('0.2.0/puzzle-storage.json', fixtures), 'utf8'));
  const tab = await createDevice(stored).open('#/puzzles/2048');
  expect(tab.page().training.get()).toMatchObject({ solved: 1, current: { progress: { mistakes: 1 } } });
  expect(dayStatus(tab.shell).get().puzzles).toMatchObject([
    { outcome: 'solved', mistakes: 1 },
    { outcome: 'revealed' },
    { moves: expect.stringMatching(/^\d$/) },
  ]);
});
