import { deflateSync } from 'node:zlib';
import { createRng, randomInt } from '@tiletrio/engine/core';
import { expect, test } from 'vitest';
import { addressOf, parseRoute } from '../../base/routes.ts';
import { replayRoute, routeInLink, unpackReplay } from './links.ts';

function replayOf(length) {
  const moves = Array.from({ length }, (_, index) => 'UDLR'[randomInt(createRng(index), 4).value]).join(' ');
  return { format: 1, game: '2048', options: { seed: 'ü & 🎲', size: 4, target: 2048 }, moves };
}

const replay = replayOf(3000);
const link = `https://example.org/games/${await replayRoute(replay)}`;
const open = async (pasted) => JSON.parse(await unpackReplay(parseRoute(await routeInLink(pasted)).query.r));

test.each([
  ['as copied', link],
  ['wrapped by a mail program', link.replace(/.{72}/g, '$&\r\n')],
  ['wrapped, then pasted into a one-line field', link.replace(/.{72}/g, '$& ')],
  ['inside a sentence', `Watch this: ${link} and beat it`],
  ['in angle brackets', ` <${link}> `],
  ['at the end of a sentence', `Look at this (${link}).`],
])('a link opens %s', async (_name, pasted) => {
  expect(await open(pasted)).toEqual(replay);
});

test.each(['abc', 'a b', 'the end.'])('words after a link do not change the seed %j', async (seed) => {
  const route = addressOf('colour-sort', { seed });
  for (const after of [' and beat it', '.\nGood luck', ').']) {
    expect(parseRoute(await routeInLink(`Try (https://example.org/${route}${after}`)).query).toEqual({ seed });
  }
});

test('a link that was cut short says so', async () => {
  await expect(open(link.slice(0, -40))).rejects.toThrow('cut short');
});

test('a long game gets no link', async () => {
  expect(await replayRoute(replayOf(20_000))).toBeUndefined();
});

test('a small link that inflates past the limit is refused', async () => {
  await expect(unpackReplay(deflateSync(Buffer.alloc(20_000_000, 32)).toString('base64url'))).rejects.toThrow(
    'too large',
  );
});
