import { expect, test } from 'vitest';
import { createRng, randomInt } from './rng.ts';
import { chiSquared } from './testing/helpers.ts';

function draws(rng, bound, length) {
  let draw = { rng };
  return Array.from({ length }, () => (draw = randomInt(draw.rng, bound)).value);
}

test('the generator is sfc32, here in exact arithmetic', () => {
  const word = (value) => BigInt.asUintN(32, value);
  const rng = createRng('twin');
  let [a, b, c, counter] = rng.map((value) => word(BigInt(value)));
  for (const value of draws(rng, 2 ** 32, 1000)) {
    const sum = word(a + b + counter++);
    [a, b, c] = [b ^ (b >> 9n), word(c * 9n), word(((c << 21n) | (c >> 11n)) + sum)];
    expect(value).toBe(Number(sum));
  }
});

test('a range that does not divide 2^32 is unbiased', () => {
  // A bare remainder would put half of these into the first third.
  const values = draws(createRng('bias'), 3 * 2 ** 30, 9000);
  const counts = [0, 1, 2].map((third) => values.filter((value) => value >>> 30 === third).length);
  expect(chiSquared(counts, [1 / 3, 1 / 3, 1 / 3])).toBeLessThan(13.8);
});

test.each([
  ['last', (character) => `daily-2026-01-${character}`],
  ['first', (character) => `${character}-daily-2026-01`],
])('a change of the %s character flips each bit of the first draw half the time', (_place, seedWith) => {
  const firstDraw = (code) => randomInt(createRng(seedWith(String.fromCharCode(code))), 2 ** 32).value;
  const changes = Array.from({ length: 4000 }, (_, pair) => firstDraw(2 * pair) ^ firstDraw(2 * pair + 1));
  for (let bit = 0; bit < 32; bit++) {
    expect(changes.filter((change) => (change >>> bit) & 1).length / changes.length).toBeCloseTo(0.5, 1);
  }
});

test.each([0, -1, 1.5, NaN, 2 ** 32 + 1, '6'])('a bound of %j throws', (bound) => {
  expect(() => randomInt(createRng(''), bound)).toThrow(RangeError);
});
