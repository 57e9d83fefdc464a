import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { loadNetwork } from '../../src/2048/network.ts';
import { create2048Learner } from './learner-2048.ts';
import { createFinishLearner } from './learner-finish.ts';
import { createSolitaireLearner } from './learner-solitaire.ts';
import type { Learner } from './learner.ts';
import { weightsModule } from './pack.ts';
import { train } from './run.ts';

interface Recipe {
  readonly createLearner: (seed: string) => Learner | Promise<Learner>;
  readonly moves: number;
  readonly file: string;
}

async function loadFinishLearner(seed: string): Promise<Learner> {
  const { weights } = await import('../../src/2048/weights.ts');
  return createFinishLearner(seed, await loadNetwork(weights));
}

/** The moves are those behind the shipped weights. */
const RECIPES = new Map<string, Recipe>([
  ['2048', { createLearner: create2048Learner, moves: 500_000_000, file: '2048/weights.ts' }],
  ['2048-finish', { createLearner: loadFinishLearner, moves: 260_000_000, file: '2048/weights-finish.ts' }],
  ['solitaire', { createLearner: createSolitaireLearner, moves: 40_000_000, file: 'solitaire/weights.ts' }],
  [
    'solitaire-4096',
    {
      createLearner: (seed) => createSolitaireLearner(seed, '4096'),
      moves: 30_000_000,
      file: 'solitaire/weights-4096.ts',
    },
  ],
]);

const USAGE = `Usage: train <${[...RECIPES.keys()].join('|')}> [--moves N] [--seed TEXT] [--checkpoints FOLDER]`;
const root = join(import.meta.dirname, '../..');

function refuse(problem: string): never {
  console.error(`${problem}\n${USAGE}`);
  process.exit(2);
}

function readArguments() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: {
        moves: { type: 'string' },
        seed: { type: 'string', default: 'tiletrio' },
        checkpoints: { type: 'string', default: join(root, 'node_modules/.cache/train') },
      },
    });
  } catch (error) {
    return refuse((error as Error).message);
  }
}

const { positionals, values } = readArguments();
const game = positionals.join(' ');
const recipe = RECIPES.get(game) ?? refuse('Name one game to train.');
const moves = Number(values.moves ?? recipe.moves);
if (!Number.isSafeInteger(moves) || moves < 1) refuse('--moves must be a whole number, 1 or more.');

const learner = await recipe.createLearner(values.seed);
const checkpoint = join(values.checkpoints, `${game}-${encodeURIComponent(values.seed)}.bin`);
console.log(`Training ${game}. Stop at any time: the next run resumes from ${checkpoint}`);
const reached = train(learner, moves, checkpoint, console.log);

const packed = learner.pack();
const file = join(root, 'src', recipe.file);
writeFileSync(file, weightsModule(packed, `train ${game} --moves ${reached} --seed ${JSON.stringify(values.seed)}`));
console.log(`Wrote ${file} (${Math.round(packed.data.length / 1000)} kB)`);
