import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { colourSort, createRng, randomInt, type ColourSortMove } from '@tiletrio/engine';
import { createClearingBound } from '../../src/colour-sort/bound.ts';
import { moveTop, topOf, toPuzzle, type Puzzle } from '../../src/colour-sort/puzzle.ts';
import { search } from '../../src/colour-sort/search.ts';
import { CHAPTERS, OPENING_CHAPTERS, OPENING_LEVELS, shuffled, type Chapter, type Size } from './chapters.ts';

const LETTERS = 'PBYGROC';
const CHAPTER_LENGTH = 10;
const ATTEMPTS = 20_000;
/** A level's par has to be quick to prove, so that its hints are both instant and perfect. */
const PROOF = { weight: 1, boards: 1000 };
/** Boards whose par is further than this above the bound are seldom that quick. */
const WIDEST_GAP = 1;

function dealBoard(deal: Chapter['deal'], size: Size, seed: string) {
  let rng = createRng(seed);
  const columns = deal(size, (bound) => {
    const drawn = randomInt(rng, bound);
    rng = drawn.rng;
    return drawn.value;
  });
  const homes = columns.map((squares, home) => [home, ...squares].map((colour) => LETTERS[colour]).join(''));
  const position = homes.join('/') + '/#'.repeat(size.helpers);
  const puzzle = toPuzzle(colourSort.start({ seed: '', position }));
  return { columns, position, puzzle, bound: createClearingBound(puzzle) };
}

function findByPar(size: Size, par: number) {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const { position, puzzle, bound } = dealBoard(shuffled, size, `level-${par}-${attempt}`);
    if (par - bound.measure(puzzle.columns) > WIDEST_GAP) continue;
    const moves = search(puzzle, bound, { ...PROOF, longest: par });
    if (Array.isArray(moves) && moves.length === par) return { position, par };
  }
  throw new Error(`No shuffle of ${JSON.stringify(size)} came to par ${par}.`);
}

function countDetours(puzzle: Puzzle, moves: readonly ColourSortMove[]): number {
  const columns = puzzle.columns.slice();
  return moves.filter(({ from, to }) => {
    moveTop(columns, from, to);
    return to < puzzle.colours && topOf(columns[to]!) !== to;
  }).length;
}

const levels: { position: string; par: number; moveLimit?: number }[] = OPENING_LEVELS.flatMap(({ pars, ...size }) =>
  pars.map((par) => findByPar(size, par)),
);
const taken = new Set(levels.map(({ position }) => position));

function findByIdea({ id, helpers, sizes, deal, fits }: Chapter, index: number) {
  const [colours, height] = sizes[index >> 1]!;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const seed = `${id}-${index}-${attempt}`;
    const { columns, position, puzzle, bound } = dealBoard(deal, { colours, height, helpers }, seed);
    if (taken.has(position)) continue;
    const moves = search(puzzle, bound, PROOF);
    // With fewer moves than squares, much of the board is sorted already.
    if (!Array.isArray(moves) || moves.length <= colours * height) continue;
    if (fits && !fits({ columns, par: moves.length, detours: countDetours(puzzle, moves) })) continue;
    taken.add(position);
    return { position, par: moves.length };
  }
  throw new Error(`No board fits level ${index + 1} of ${id}.`);
}

for (const chapter of CHAPTERS) {
  const found = Array.from({ length: CHAPTER_LENGTH }, (_, index) => findByIdea(chapter, index));
  found.sort((a, b) => a.par - b.par);
  console.log(`${chapter.id}: par ${found.map(({ par }) => par).join(' ')}`);
  const { spare } = chapter;
  found.forEach((level, index) => levels.push(spare ? { ...level, moveLimit: level.par + spare[index]! } : level));
}

const chapters = [...OPENING_CHAPTERS, ...CHAPTERS.map(({ id }) => id)].map((id, index) => ({
  id,
  first: index * CHAPTER_LENGTH + 1,
  last: (index + 1) * CHAPTER_LENGTH,
}));

function write(name: string, rows: readonly object[]): void {
  const file = join(import.meta.dirname, '../../../shell/src/games/colour-sort', name);
  const lines = rows.map((row) => `  ${JSON.stringify(row, null, 1).replaceAll(/\n ?/g, ' ')}`);
  writeFileSync(file, `[\n${lines.join(',\n')}\n]\n`);
  console.log(`Wrote ${rows.length} rows to ${file}`);
}

write('levels.json', levels);
write('chapters.json', chapters);
