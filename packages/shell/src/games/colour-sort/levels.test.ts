import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import levels from './levels.json';
import { endlessLevel, modes } from './modes.ts';

test('the released levels keep their numbers, by which stars and saves are stored', () => {
  const positions = levels.slice(0, 30).map(({ position }) => position);
  expect(createHash('sha256').update(positions.join('\n')).digest('hex').slice(0, 16)).toMatchInlineSnapshot(
    `"eb087a28144cad19"`,
  );
});

test('so do those that 0.2.0 added, with their limits, and the endless ones', () => {
  const fixed = modes.filter(({ kind }) => kind === 'level').slice(30);
  const endless = Array.from({ length: 12 }, (_, index) => endlessLevel(121 + index));
  const text = JSON.stringify([...fixed, ...endless].map(({ id, options }) => [id, options]));
  expect(createHash('sha256').update(text).digest('hex').slice(0, 16)).toMatchInlineSnapshot(`"f1d9b9a2a9606e12"`);
});
