import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import levels from './levels.json';

test('the released levels keep their numbers, by which stars and saves are stored', () => {
  const positions = levels.slice(0, 30).map(({ position }) => position);
  expect(createHash('sha256').update(positions.join('\n')).digest('hex').slice(0, 16)).toMatchInlineSnapshot(
    `"eb087a28144cad19"`,
  );
});
