import { describe, expect, test } from 'vitest';
import released from '../../../fixtures/0.1.0/browser-storage.json';
import { rankingOf } from '../../app/play/ranking.ts';
import { scoresOf } from '../../app/services.ts';
import { ranking as section } from '../../messages/en/ranking.ts';
import { createDevice } from '../../testing/device.ts';
import { createServer, deviceWith, finish, refusal } from '../../testing/leaderboard.ts';
import { describeRanking } from './ranking-text.ts';
import { pendingScores } from './stored.ts';

test('a score goes out only with a proper name, and once', async () => {
  const server = createServer();
  const tab = await deviceWith(server).open('#/solitaire');
  const skipped = await finish(tab);
  skipped.skip();
  expect(skipped.step()).toBe('unnamed');

  const result = await finish(tab);
  expect([result.submit('  '), result.submit('x'.repeat(25))]).toEqual(['name-empty', 'name-too-long']);
  expect(result.step()).toBe('askingForEveryone');
  result.submit(' Ada ');
  expect(result.step()).toBe('sending');
  result.submit('Ada');
  await result.reaches('sent');
  expect(server.taken).toEqual([{ name: 'Ada', score: tab.session().state.score }]);
  expect(tab.notices()).toEqual([]);
});

test('a static host keeps the name on the device, and asks again once it has a server', async () => {
  const device = createDevice();
  const result = await finish(await device.open('#/solitaire'));
  expect(result.step()).toBe('askingForDevice');
  result.submit('Ada');
  expect(result.step()).toBe('saved');

  device.request = createServer().request;
  const later = await device.open('#/solitaire/classic');
  await scoresOf(later.shell).server.look();
  expect(rankingOf(later.shell, later.page()).state.get().step).toBe('askingForEveryone');
});

describe.each([
  ['a bare 404', () => new Response('Not found', { status: 404 })],
  ['a 404 that looks like the server’s', () => refusal(404, 'not-found')],
  ['a maintenance page', () => new Response('<h1>Back soon</h1>')],
  ['a maintenance notice in JSON', () => Response.json({ maintenance: true })],
  ['a 503', () => refusal(503, 'database-away')],
  ['nothing', () => Promise.reject(new TypeError('Failed to fetch'))],
])('when /api/ has only ever answered with %s', (_, proxy) => {
  test('the score is queued, sent later, and the player told', async () => {
    const server = Object.assign(createServer(), { proxy });
    const device = deviceWith(server);
    const tab = await device.open('#/solitaire');
    const result = await finish(tab);
    result.submit('Ada');
    await result.reaches('waiting');
    result.leave();

    server.proxy = undefined;
    device.wait(30_000);
    await result.reaches('sent');
    expect(server.taken).toHaveLength(1);
    expect(tab.notices()).toEqual(['scoreSent']);
  });
});

test('a score that the first release queued is sent at start-up, and with none nothing is asked', async () => {
  const server = createServer();
  const device = deviceWith(server, released);
  const tab = await device.open('#/');
  await tab.until(() => tab.notices().includes('scoreSent'));
  expect(server.taken).toEqual([{ name: 'Zoë 🎲', score: 140 }]);
  expect((await tab.games()).find(({ id }) => id === 'my2mo0irg2mbyhkm').entry).toMatchObject({
    delivery: 'sent',
    rank: 3,
  });

  await device.open('#/2048');
  device.goOnline();
  expect(server.requests).toEqual(['scores']);
});

test('a queued score is sent as soon as the device is online', async () => {
  const server = Object.assign(createServer(), { proxy: () => Promise.reject(new TypeError('Failed to fetch')) });
  const device = deviceWith(server);
  const result = await finish(await device.open('#/solitaire'));
  result.submit('Ada');
  await result.reaches('waiting');
  server.proxy = undefined;
  device.goOnline();
  await result.reaches('sent');
  expect(server.taken).toHaveLength(1);
});

test('while a score waits, only its name is entered without a question', async () => {
  const tab = await deviceWith(Object.assign(createServer(), { proxy: () => refusal(503, 'database-away') })).open(
    '#/solitaire',
  );
  (await finish(tab)).submit('Ada');
  async function stepAs(name) {
    tab.shell.settings.change({ name });
    const result = await finish(tab);
    await tab.until(() => tab.page().sheet.get() && result.step() !== 'sending');
    return result.step();
  }
  expect([await stepAs('Ada'), await stepAs('For this device')]).toEqual(['waiting', 'askingForEveryone']);
});

test('a score that the server refuses is not sent again, and the sheet says why', async () => {
  const server = createServer();
  const device = deviceWith(server);
  const result = await finish(await device.open('#/solitaire'));
  server.proxy = () => refusal(422, 'closed');
  result.submit('Ada');
  await result.reaches('refused');
  expect(result.state.get().code).toBe('closed');
  expect(pendingScores((await device.open('#/')).shell.facts)).toEqual([]);
});

describe('a game that has had an answer at its win', () => {
  async function finishAfter(answer) {
    const server = createServer();
    const tab = await deviceWith(server).open('#/solitaire');
    const result = await finish(tab);
    const { id } = tab.page().match.facts.get();
    scoresOf(tab.shell).enter({ id, name: 'Ada', isFinal: false, score: 8, ...answer });
    return { ...result, server, tab, id };
  }

  test('goes on under the name that it was entered with', async () => {
    const result = await finishAfter({ delivery: 'sent' });
    scoresOf(result.tab.shell).setName('Bo');
    expect([result.step(), result.name.get()]).toEqual(['askingForEveryone', 'Ada']);
    result.submit('Bo');
    await result.reaches('sent');
    expect([result.server.taken[0].name, scoresOf(result.tab.shell).name.get()]).toEqual(['Ada', 'Bo']);
  });

  test.each(['deal-taken', 'attempt-used'])('is not offered again after %s', async (code) => {
    const result = await finishAfter({ delivery: 'refused', refusal: code });
    expect(result.state.get()).toEqual({ step: 'refused', code });
    expect(section.english.refused(code)).not.toContain(code);
  });

  test('is not offered once a copy that went another way has been entered', async () => {
    const { tab, id, state } = await finishAfter({ delivery: 'sent' });
    const game = tab.shell.facts.get('game', id);
    await tab.shell.facts.add([{ ...game, id: `${id}-copy` }]);
    expect(state.get().step).toBe('askingForEveryone');
    scoresOf(tab.shell).enter({ id: `${id}-copy`, name: 'Ada', isFinal: true, score: 16, delivery: 'sent' });
    expect(state.get()).toEqual({ step: 'refused', code: 'attempt-used' });
  });
});

describe('a name that is another player’s', () => {
  test('is explained at the prompt, where the score can go under another', async () => {
    const server = createServer();
    server.owners.set('Ada', 'someone else’s key');
    const tab = await deviceWith(server).open('#/solitaire');
    const result = await finish(tab);
    result.submit('Ada');
    await result.reaches('nameTaken');
    result.submit('Ada L');
    await result.reaches('sent');
    expect(server.taken).toMatchObject([{ name: 'Ada L' }]);
    expect(result.name.get()).toBe('Ada L');
  });

  test.each(['rename', 'keepOnDevice'])('holds queued scores until the player chooses: %s', async (choice) => {
    const server = Object.assign(createServer(), { proxy: () => refusal(503, 'database-away') });
    server.owners.set('Ada', 'someone else’s key');
    const device = deviceWith(server);
    const tab = await device.open('#/solitaire');
    for (let game = 0; game < 2; game++) {
      const result = await finish(tab);
      result.submit('Ada');
      await result.reaches('waiting');
    }

    server.proxy = undefined;
    const later = await device.open('#/');
    const scores = scoresOf(later.shell);
    await later.until(() => later.notices().includes('nameTaken') && !scores.isSending.get());
    later.accept('nameTaken');
    expect(later.hash.get()).toBe('#/scores');
    scores[choice](scores.takenName.get(), 'Bo');
    await later.until(() => !scores.isSending.get());
    expect(scores.takenName.get()).toBeUndefined();
    expect(server.taken.map(({ name }) => name)).toEqual(choice === 'rename' ? ['Bo', 'Bo'] : []);
    const entry = choice === 'rename' ? { name: 'Bo', delivery: 'sent' } : { name: 'Ada', delivery: 'refused' };
    expect((await later.games()).map((game) => game.entry)).toMatchObject([entry, entry]);
  });
});

test('an export carries the key, also to a device that has one of its own', async () => {
  const server = createServer();
  const phone = await deviceWith(server).open('#/solitaire');
  const laptop = await deviceWith(server, {}, new Date(2027, 0, 11).getTime()).open('#/solitaire');
  async function send(tab, name) {
    tab.shell.settings.change({ name: '' });
    const result = await finish(tab);
    result.submit(name);
    await tab.until(() => result.step() !== 'sending');
    const step = result.step();
    if (step === 'nameTaken') result.skip();
    return step;
  }
  expect([await send(phone, 'Ada'), await send(laptop, 'Bo'), await send(laptop, 'Ada')]).toEqual([
    'sent',
    'sent',
    'nameTaken',
  ]);
  await laptop.importData(await phone.exportData());
  server.requests.length = 0;
  expect([await send(laptop, 'Ada'), await send(laptop, 'Bo')]).toEqual(['sent', 'sent']);
  expect(server.requests.filter((path) => path === 'scores')).toHaveLength(2);
});

test('a name’s key is in the database before it is sent', async () => {
  const server = createServer();
  const device = deviceWith(server);
  const tab = await device.open('#/solitaire');
  const result = await finish(tab);
  let stored;
  device.request = (path, body) => {
    if (body) stored = device.disk.confirmed.map(({ secret }) => secret);
    return server.request(path, body);
  };
  result.submit('Ada');
  await result.reaches('sent');
  expect(stored).toContain(server.owners.get('Ada'));
  expect(server.owners.get('Ada')).toHaveLength(32);
});

test.each([
  [500, 500, 'Ada is number 7 with this game’s 500 points.'],
  [500, 900, 'Ada is number 7 with the 500 points sent earlier in this game.'],
  [800, 500, 'Ada is number 7 with another game’s 800 points.'],
  [
    800,
    900,
    'Ada is number 7 with another game’s 800 points. Only this game’s earlier 500 points went to the leaderboard.',
  ],
  [
    undefined,
    900,
    'The best score sent as Ada is number 3. Only this game’s earlier 500 points went to the leaderboard.',
  ],
])(
  'with 500 sent, a best of %s and %s on the board, the sheet says which score holds the rank',
  (best, score, said) => {
    const state = { step: 'sent', name: 'Ada', rank: 3, score: 500 };
    const place = { best: best && { rank: 7, score: best } };
    expect(describeRanking(section.english, { state, place, score, unit: 'points' }).join(' ')).toBe(said);
  },
);
