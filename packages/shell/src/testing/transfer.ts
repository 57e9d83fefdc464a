import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { createDevice } from './device.ts';

export const at = (day) => new Date(2027, 0, day, 12).getTime();

export const released = readFileSync(new URL('../../fixtures/0.2.0/export.json', import.meta.url), 'utf8');
export const releasedWith = (change) => JSON.stringify({ ...JSON.parse(released), ...change });
export const newDevice = (day = 11) => createDevice({}, at(day));

/** Each imports the other's export. */
export async function exchange(a, b) {
  const [fromA, fromB] = [await a.exportData(), await b.exportData()];
  expect([(await a.importData(fromB)).phase, (await b.importData(fromA)).phase]).toEqual(['done', 'done']);
}
