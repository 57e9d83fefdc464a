import { expect, test } from 'vitest';
import { createDevice } from '../testing/device.ts';

async function exportOfAPlayer() {
  const tab = await createDevice().open('#/solitaire');
  tab.play();
  await tab.go('#/2048');
  tab.play(60);
  tab.press('u');
  return { text: await tab.exportData(), state: tab.session().state, best: tab.figure('Best') };
}

const otherDevice = () => createDevice({}, new Date(2027, 0, 11).getTime());
const { text, state, best } = await exportOfAPlayer();

test.each([
  ['as saved', text],
  ['with a byte-order mark and CRLF', `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`],
  ['as UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
])('an export opens on a new device %s', async (_name, content) => {
  const tab = await otherDevice().open('#/2048');
  expect(await tab.importData(content)).toMatch(/^Imported 2 saved games, 1 result/);
  expect(tab.session().state).toEqual(state);
  expect(tab.session().canRedo).toBe(true);
  expect(tab.figure('Best')).toBe(best);
  expect(tab.facts()).toMatchObject({ origin: 'practice', assisted: true });
});

test('an import leaves a game in progress and a better best alone, and a second one adds nothing', async () => {
  const tab = await otherDevice().open('#/2048');
  tab.play(90);
  const own = { state: tab.session().state, best: tab.figure('Best') };
  expect(Number(own.best)).toBeGreaterThan(Number(best));
  expect(await tab.importData(text)).toMatch(/1 game went to “Put aside”/);
  expect({ state: tab.session().state, best: tab.figure('Best') }).toEqual(own);
  expect(await tab.importData(text)).toMatch(/^Imported 0 saved games, 0 results/);
});

test.each([
  [text.slice(0, 200), 'not valid JSON'],
  ['[]', 'not a Tiletrio export'],
  ['{"format":1,"game":"2048","options":{"seed":"a"},"moves":"L"}', 'is a replay'],
  [text.replace('"format": 1', '"format": 2'), 'newer version'],
  [text.replace(/"won": \w+/, '"won": 3'), 'damaged at results.0.won'],
])('a bad file changes nothing, and the cause is named (%#)', async (content, cause) => {
  const device = otherDevice();
  const tab = await device.open('#/2048');
  const before = [...device.items];
  expect(await tab.importData(content)).toContain(cause);
  expect([...device.items]).toEqual(before);
});
