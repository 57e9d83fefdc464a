import { getHeapSpaceStatistics } from 'node:v8';
import { colourSort, game2048, solitaire, type Game } from '@tiletrio/engine';
import { createEnv, type Env } from '@tiletrio/engine/env';
import { median } from '../lib/stats.ts';
import { printTable } from '../lib/table.ts';
import { measure, playRandomly, ROUNDS } from './move-rates.ts';

const contests: [string, Game, object][] = [
  ['2048', game2048, {}],
  ['2048, 5 by 5', game2048, { size: 5 }],
  ['Solitaire', solitaire, {}],
  ['Colour Sort', colourSort, { moveLimit: 2000 }],
];

function stepRandomly(env: Env): number {
  let attempts = 0;
  for (; !env.current.terminated; attempts++) env.step(Math.floor(Math.random() * env.actions.length));
  return attempts;
}

const newSpaceBytes = () =>
  getHeapSpaceStatistics().find(({ space_name }) => space_name === 'new_space')?.space_used_size ?? NaN;

function stepInTurn(env: Env): number {
  let steps = 0;
  for (; !env.current.terminated; steps++) env.step(steps % env.actions.length);
  return steps;
}

/** Over games that were dealt beforehand, and too few to fill the young heap. Reading the heap adds a little. */
function bytesAStep(game: Game, options: object): number {
  const envs = Array.from({ length: 200 }, () => createEnv(game, options));
  // Code allocates until it has been compiled, which takes the first few rounds.
  const rounds = Array.from({ length: 21 }, () => {
    envs.forEach((env, seed) => env.reset(seed));
    globalThis.gc?.();
    const before = newSpaceBytes();
    const steps = envs.reduce((sum, env) => sum + stepInTurn(env), 0);
    return (newSpaceBytes() - before) / steps;
  });
  return median(rounds);
}

export function reportEnvRates(): void {
  console.log('Random games through an environment, with mask and observation, beside `play` without them.\n');
  let bytes: number | undefined;
  const rows = contests.map(([name, game, options]) => {
    const env = createEnv(game, options);
    let seed = 0;
    const rounds = Array.from({ length: ROUNDS }, () => {
      const stepped = measure(() => (env.reset(seed++), stepRandomly(env))).millionsASecond;
      const played = measure(() => playRandomly(game, game.start({ ...options, seed: seed++ }), env.actions));
      return { stepped, ratio: stepped / played.millionsASecond };
    });
    bytes ??= bytesAStep(game, options);
    const typical = (name: 'stepped' | 'ratio') => median(rounds.map((round) => round[name])).toFixed(2);
    return [name, typical('stepped'), typical('ratio')];
  });
  printTable(['game', 'millions of steps a second', 'ratio to play'], rows);
  console.log(`A step of 4 by 4 2048 allocates ${bytes?.toFixed(1)} bytes.\n`);
}
