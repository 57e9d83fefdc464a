// The fixtures were made in a browser by a released version, with what it showed on screen. They never change.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createDevice } from '../testing/device.ts';

const fixtures = new URL('../../fixtures/', import.meta.url);

describe.each(readdirSync(fixtures))('what %s stored', (version) => {
  const read = (name) => readFileSync(new URL(`${version}/${name}`, fixtures), 'utf8');
  const { games, shared } = JSON.parse(read('on-screen.json'));
  const exported = JSON.parse(read('export.json'));
  const then = Math.max(...exported.saves.map(({ savedAt }) => savedAt));

  async function expectEverything(tab, facts) {
    // A save's time changes with every visit, and the order of a list is not part of the format.
    const essence = ({ saves, results, bests, settings, name, signatures }) => ({
      saves: new Set(saves.map((save) => ({ ...save, savedAt: 0, facts: { ...save.facts, ...facts } }))),
      results: new Set(results),
      names: new Set(signatures.map(({ id, name }) => [id, name])),
      bests,
      settings,
      name,
    });
    expect(essence(JSON.parse(await tab.exportData()))).toEqual(essence(exported));

    for (const [route, { position, score, best }] of Object.entries(games)) {
      await tab.go(route);
      const figures = tab.screen().figures.get();
      expect(tab.board().scene.get().position).toBe(position);
      expect(figures.find(({ isScore }) => isScore).value).toBe(score);
      expect(tab.figure('Best')).toBe(best);
    }
  }

  test('the browser’s storage opens whole, and nothing is set aside', async () => {
    const stored = JSON.parse(read('browser-storage.json'));
    const device = createDevice(stored, then);
    await expectEverything(await device.open('#/'), {});
    expect(Object.keys(stored).filter((key) => !device.items.has(key))).toEqual([]);
  });

  test('the export imports whole', async () => {
    const tab = await createDevice({}, then).open('#/');
    await tab.importData(read('export.json'));
    await expectEverything(tab, { origin: 'practice' });
  });

  test('the share link plays to the same end', async () => {
    const tab = await createDevice().open(new URL(read('share-link.txt').trim()).hash);
    tab.screen().scrub(Infinity);
    expect(tab.board().scene.get().position).toBe(shared.position);
    expect(tab.figure('Score')).toBe(shared.score);
  });
});
