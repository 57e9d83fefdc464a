import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { colourSort, createRng, randomInt } from '@tiletrio/engine';
import { createClearingBound } from '../src/colour-sort/bound.ts';
import { toPuzzle } from '../src/colour-sort/puzzle.ts';
import { search } from '../src/colour-sort/search.ts';

/** Boards grow a little at a time, and every few levels one has a single helper. */
const GROUPS = [
  { colours: 3, height: 3, helpers: 2, pars: [3, 6, 8, 10] },
  { colours: 4, height: 3, helpers: 2, pars: [12, 14, 16] },
  { colours: 4, height: 4, helpers: 2, pars: [18, 20, 21] },
  { colours: 4, height: 4, helpers: 1, pars: [22, 24] },
  { colours: 5, height: 4, helpers: 2, pars: [26, 28, 30] },
  { colours: 6, height: 4, helpers: 2, pars: [31, 33, 35] },
  { colours: 6, height: 4, helpers: 1, pars: [36, 37] },
  { colours: 7, height: 4, helpers: 2, pars: [39, 41] },
  { colours: 7, height: 4, helpers: 1, pars: [42, 43] },
  { colours: 6, height: 5, helpers: 2, pars: [44, 46] },
  { colours: 7, height: 5, helpers: 2, pars: [48, 51] },
  { colours: 7, height: 6, helpers: 2, pars: [57, 62] },
];

/** A level's par has to be quick to prove, so that its hints are both instant and perfect. */
const PROOF = { weight: 1, boards: 1000 };
/** Boards whose par is further than this above the bound are seldom that quick. */
const WIDEST_GAP = 1;

type Size = Omit<(typeof GROUPS)[number], 'pars'>;

/** A uniform shuffle, because the engine's deals with one helper leave the lowest rows sorted. */
function shuffledPosition({ colours, height, helpers }: Size, seed: string): string {
  const homes = 'PBYGROC'.slice(0, colours).split('');
  const pool = homes.flatMap((colour) => Array<string>(height).fill(colour));
  let rng = createRng(seed);
  const draw = () => {
    const drawn = randomInt(rng, pool.length);
    rng = drawn.rng;
    return pool.splice(drawn.value, 1).join('');
  };
  return homes.map((home) => home + Array.from({ length: height }, draw).join('')).join('/') + '/#'.repeat(helpers);
}

function findLevel(size: Size, par: number) {
  for (let attempt = 0; attempt < 20_000; attempt++) {
    const position = shuffledPosition(size, `level-${par}-${attempt}`);
    const puzzle = toPuzzle(colourSort.start({ ...size, seed: '', position }));
    const bound = createClearingBound(puzzle);
    if (par - bound.measure(puzzle.columns) > WIDEST_GAP) continue;
    const moves = search(puzzle, bound, { ...PROOF, longest: par });
    if (Array.isArray(moves) && moves.length === par) {
      console.log(`Par ${par}: ${position}`);
      return { position, par };
    }
  }
  throw new Error(`No shuffle of ${JSON.stringify(size)} came to par ${par}.`);
}

const levels = GROUPS.flatMap(({ pars, ...size }) => pars.map((par) => findLevel(size, par)));
const lines = levels.map(({ position, par }) => `  { "position": "${position}", "par": ${par} }`);
const file = join(import.meta.dirname, '../../shell/src/games/colour-sort/levels.json');
writeFileSync(file, `[\n${lines.join(',\n')}\n]\n`);
console.log(`Wrote ${levels.length} levels to ${file}`);
