// What a browser stored from 0.3.0 on, with what its screens showed. The fixtures never change.
import { readdirSync, readFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { parseRoute } from '../base/routes.ts';
import { SCHEMAS } from '../storage/fact-schemas.ts';
import { keyOf } from '../storage/merge.ts';
import { createDevice } from '../testing/device.ts';
import { raceOf } from './play/challenge.ts';
import { clubsOf, scoresOf, syncOf } from './services.ts';

const fixtures = new URL('../../fixtures/', import.meta.url);
const versions = readdirSync(fixtures).filter((name) => /^\d/.test(name) && !['0.1.0', '0.2.0'].includes(name));
const read = (version, name) => JSON.parse(readFileSync(new URL(`${version}/${name}.json`, fixtures), 'utf8'));

const byKey = (facts) => Object.fromEntries(facts.map((fact) => [keyOf(fact), fact]));
const figure = (shown) => shown && Number(shown.replaceAll(/\D/g, ''));

function positionIn(tab) {
  const page = tab.page();
  return (page.match ?? page.attempt ?? page).board.scene.get().position;
}

async function expectGames(tab, games) {
  for (const [address, { position, score, best, toBeat }] of Object.entries(games)) {
    await tab.go(address);
    const page = tab.page();
    expect([address, positionIn(tab), page.score.get()]).toEqual([address, position, figure(score)]);
    expect(tab.facts().challenge?.score).toBe(figure(toBeat));
    if (best) expect(page.best.get() ?? 0).toBe(figure(best));
  }
}

async function expectScreens(tab, { games, count, days, streak, puzzle, ratings, looks }) {
  expect(await tab.games()).toHaveLength(figure(count));
  expect(tab.shell.settings.get()).toMatchObject(looks);
  await expectGames(tab, games);
  for (const [day, { state, hearts }] of Object.entries(days)) {
    await tab.go(`#/today?day=${day}`);
    expect(tab.page().status.get()).toMatchObject({ state, hearts: figure(hearts), streak: { days: figure(streak) } });
  }
  await tab.go(puzzle.address);
  expect(positionIn(tab)).toBe(puzzle.position);
  for (const [game, rating] of Object.entries(ratings)) {
    await tab.go(`#/puzzles/${game}`);
    expect(tab.page().training.get().rating).toBe(figure(rating));
  }
  const { lessons } = await tab.dialog('coach');
  expect(lessons.filter(({ detail }) => detail.includes('done'))).toMatchObject([
    { address: '#/learn/2048?lesson=lift' },
  ]);
}

test('every kind of fact has a fixture', () => {
  const kinds = versions.flatMap((version) => read(version, 'export').facts.map(({ kind }) => kind));
  expect(new Set(kinds)).toEqual(new Set(Object.keys(SCHEMAS)));
});

describe.each(versions)('what %s stored', (version) => {
  const [screens, exported, links] = ['on-screen', 'export', 'links'].map((name) => read(version, name));
  const newDevice = (stored?) => createDevice(stored, Date.parse(screens.now));

  async function browserWith(storage) {
    const device = newDevice(read(version, storage));
    await device.disk.load(read(version, 'database'));
    return device;
  }

  /** A newcomer opens a link on a site whose server gives these answers. */
  async function openWithServer(link, answers) {
    const [device, asked] = [newDevice(), {}];
    device.request = async (path, body) => {
      asked[path] = body;
      return Response.json(answers[path] ?? { ok: true });
    };
    const tab = await device.open(link);
    return { tab, asked, dialog: await tab.until(tab.shell.dialog.get) };
  }

  beforeEach(() => void vi.stubEnv('TZ', screens.timeZone));
  afterEach(() => vi.unstubAllEnvs());

  test('the browser’s storage opens whole, and shows what it showed', async () => {
    const device = await browserWith('browser-storage');
    const tab = await device.open('#/');
    const { shell } = tab;
    expect(byKey(JSON.parse(await tab.exportData()).facts)).toEqual(byKey(exported.facts));
    expect(scoresOf(shell).waiting.get()).toBe(1);
    expect(syncOf(shell).situation.get()).toBe('switchedOff');
    expect(syncOf(shell).deviceCount.get()).toBe(figure(screens.devices));
    expect(clubsOf(shell).all.get()).toMatchObject([
      { name: links.club.name, link: shell.platform.address.app + links.club.link },
    ]);
    await tab.go(screens.file.address);
    expect(positionIn(tab)).toBe(screens.file.position);
    await expectScreens(tab, screens);
    expect(device.logged).toEqual([]);
  });

  test('moves that the database had not confirmed are played', async () => {
    const tab = await (await browserWith('unconfirmed-storage')).open('#/');
    await expectGames(tab, screens.unconfirmed);
    expect(await tab.games()).toHaveLength(figure(screens.count));
  });

  test('the export imports whole', async () => {
    const tab = await newDevice().open('#/');
    expect((await tab.importData(JSON.stringify(exported))).phase).toBe('done');
    const games = new Set(exported.facts.flatMap(({ kind, id }) => (kind === 'game' ? id : [])));
    const expected = exported.facts.flatMap((fact) => {
      if (['deletion', 'aside'].includes(fact.kind) || (fact.kind === 'slot' && !games.has(fact.gameId))) return [];
      if (fact.kind !== 'game') return fact;
      const entry = fact.entry?.delivery === 'waiting' ? { ...fact.entry, delivery: undefined } : fact.entry;
      return { ...fact, origin: 'practice', entry };
    });
    expect(byKey(JSON.parse(await tab.exportData()).facts)).toEqual(byKey(expected));
    // A deal with no move is left out.
    const { '#/2048/5x5': _untouched, ...played } = screens.games;
    await expectScreens(tab, { ...screens, games: played });
  });

  test.each(Object.entries(links.games))('the link %s opens on the same position', async (link, position) => {
    expect(positionIn(await newDevice().open(link))).toBe(position);
  });

  test.each(Object.entries(links.challenges))('the challenge %s is the same race', async (link, shown) => {
    const tab = await newDevice().open(link);
    const { challenge } = tab.facts();
    expect([positionIn(tab), challenge.from, challenge.score]).toEqual([
      shown.position,
      shown.from,
      figure(shown.toBeat),
    ]);
    tab.play(15);
    expect(raceOf(tab.page(), challenge).get().theirs).toBe(figure(shown.atMove15));
  });

  test('a club’s link asks for that club', async () => {
    const { link, name } = links.club;
    const { tab, asked, dialog } = await openWithServer(link, { 'clubs/invitation': { id: 'a', name } });
    await tab.until(() => dialog.step.get().invitedTo === name);
    expect(asked['clubs/invitation'].invite).toBe(exported.facts.find(({ kind }) => kind === 'club').invite);
  });

  test('a recovery link asks first, and then sends its secret', async () => {
    const { tab, asked, dialog } = await openWithServer(links.recovery, { join: { isNew: true } });
    expect([dialog.step.get().about, asked.join]).toEqual(['recover', undefined]);
    dialog.agree();
    await tab.until(() => dialog.outcome.get() === 'joined');
    expect(asked.join.code).toBe(parseRoute(links.recovery).query.code);
  });
});
