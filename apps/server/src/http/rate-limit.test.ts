import { expect, test } from 'vitest';
import { clientAddress, createRateLimit } from './rate-limit.ts';

test('an address waits out the rest of its minute, and no longer for trying', () => {
  const wait = createRateLimit(2);
  expect([wait('a', 0), wait('a', 1000), wait('a', 20_000), wait('b', 20_000), wait('a', 59_999)]).toEqual([
    0, 0, 40, 0, 1,
  ]);
  expect([wait('a', 60_000), wait('b', 60_000), wait('b', 60_000)]).toEqual([0, 0, 20]);
});

test.for([
  ['192.0.2.1', '198.51.100.1', 0, '192.0.2.1'],
  ['::ffff:192.0.2.1', undefined, 1, '192.0.2.1'],
  ['192.0.2.1', 'made up, 198.51.100.1', 1, '198.51.100.1'],
  ['192.0.2.1', 'made up, 198.51.100.1, 192.0.2.2', 2, '198.51.100.1'],
  ['192.0.2.1', '198.51.100.1:5555', 3, '198.51.100.1'],
  ['192.0.2.1', '[2001:DB8::7]:5555', 1, '2001:db8:0:0'],
  ['2001:db8:0:1:a:b:c:d', undefined, 0, '2001:db8:0:1'],
  ['2001:db8::1:a:b:c:d', undefined, 0, '2001:db8:0:1'],
])('peer %s, forwarded for %s, behind %i proxies, is %s', ([peer, forwarded, proxies, expected]) => {
  expect(clientAddress(peer, forwarded, proxies)).toBe(expected);
});
