import { CLASSIC_POSITION, games } from '@tiletrio/engine';
import { describe, expect, test } from 'vitest';
import { explainHint, findFault } from './explain.ts';
import { createAdvisor } from './index.ts';
import { holds, observe } from './testing/claims.ts';
import { advisorPolicy, playGame, randomStates } from './testing/play.ts';

/** The moves of which all of a merit is true. */
function holdersOf(game, state, merit, moves) {
  const among = (pool, reason) => pool.filter((it) => holds(game, state, reason, it, { pool }));
  return merit.also ? among(among(moves, merit), merit.also) : among(moves, merit);
}

const observeAll = (game, state) => game.legalMoves(state).map((move) => observe(game, state, move));

describe.each([
  [
    '2048',
    [
      {},
      { size: 3, target: 32 },
      { position: '256 64 32 8/8 16 4 2/. . . ./. . . .' },
      { position: '64 32 ./. . 16/. . .' },
      { position: '. . . ./. . . ./4 2 . 2/1024 512 128 .' },
      { position: '. . . ./4 . . ./2 8 4 ./256 128 64 32' },
    ],
    'misses-win risks-loss misses-merge leaves-corner risks-corner crowds-board wins only-move only-safe-move merges prepares-merge keeps-corner makes-room takes-corner misses-corner avoids-lift frees-tile traps-tile fills-row leaves-row-open keeps-snake breaks-order misses-pair holds-still readies-merges stalls-merges sorts-lines jumbles-lines gathers-tiles parts-tiles stays-close strands-tiles shields-tiles exposes-tiles',
  ],
  [
    'solitaire',
    [{}, { height: 5, discards: 2, target: 128 }, { target: 128, position: '64/64/64 32/. | 64 32' }],
    'misses-win risks-loss misses-merge buries fills-column wins only-move only-safe-move merges prepares-merge keeps-order misses-pair covers-nothing spends-reserve leaves-place blocks-next spares-columns spoils-column fits-closest leaves-gap buries-closest buries-smaller varies-tops narrows-tops keeps-short crowds-column builds-column',
  ],
  [
    'colour-sort',
    [
      { colours: 3, height: 3, helpers: 1 },
      { position: 'PBYB/BYPP/YPBY/#/#' },
      { position: 'PPPB/BBB/YYYY/#P', moveLimit: 6 },
    ],
    'leaves-home blocks-home home-too-soon misses-home goes-home clears-home uncovers covers digs-home joins-colour uses-helper parks',
  ],
])('%s', (id, variants, codes) => {
  const game = games[id];

  test('every reason given for any move of random games is true, and each kind is given', () => {
    const given = new Set();
    const untrue = [];
    const seeds = ['a', 'b', 'c', 'd'];
    for (const state of variants.flatMap((rules) =>
      seeds.flatMap((seed) => randomStates(game, { ...rules, seed }, 50)),
    )) {
      const moves = observeAll(game, state);
      for (const it of moves) {
        const note = (reason, isTrue) => {
          given.add(reason.code).add(reason.also?.code);
          if (!isTrue) untrue.push([game.formatPosition(state), it.move, reason]);
        };
        const merit = explainHint(id, state, it.move);
        if (merit) note(merit, holdersOf(game, state, merit, moves).includes(it));
        for (const best of moves.filter((other) => other !== it)) {
          const fault = findFault(id, state, it.move, best.move);
          if (fault) note(fault, holds(game, state, fault, it, { best }));
        }
      }
    }
    expect(untrue.slice(0, 5)).toEqual([]);
    expect([...given]).toEqual(expect.arrayContaining(codes.split(' ')));
  });

  test('nine hints in ten have a reason that is true of no other move', async () => {
    const advise = advisorPolicy(await createAdvisor(id));
    const told = [];
    for (let seed = 0; told.length < 500; seed++) {
      const options = {
        seed: `hints ${seed}`,
        ...(id === 'colour-sort' && seed === 0 && { position: CLASSIC_POSITION }),
      };
      playGame(
        game,
        options,
        (state) => {
          const move = advise(state);
          const merit = explainHint(id, state, move);
          const holders = merit ? holdersOf(game, state, merit, observeAll(game, state)) : [];
          told.push(holders.length === 1);
          return move;
        },
        500,
      );
    }
    expect(told.filter(Boolean).length / told.length).toBeGreaterThanOrEqual(0.9);
  });
});

test.each([
  ['2048', '. . . ./. . . ./4 2 . 2/1024 512 128 .', 'left', 'down', { code: 'leaves-row-open', tile: 1024 }],
  ['2048', '512 64 8 ./16 4 . ./2 . . 2/. . . .', 'down', 'left', { code: 'leaves-corner', tile: 512 }],
  ['solitaire', '8 4/128/./. | 64 2', { column: 0 }, { column: 1 }, { code: 'buries', card: 4, under: 64 }],
])('%s at %s: %j beside %j has the fault %j', (id, position, played, best, fault) => {
  expect(findFault(id, games[id].start({ seed: 'fault', position }), played, best)).toEqual(fault);
});
