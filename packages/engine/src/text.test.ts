import { expect, test } from 'vitest';
import { decodeText } from './index.ts';

test.each([
  ['Ada\x92s game', 'Ada’s game'],
  ['\x80 \x85 \x8a \x93caf\xe9\x94 \x96 \x97 \x99 \x9c \x9f', '€ … Š “café” – — ™ œ Ÿ'],
])('Windows-1252 has letters where Latin-1 has controls: %j', (bytes, text) => {
  expect(decodeText(Buffer.from(bytes, 'latin1'))).toBe(text);
});
