import { game2048, type State2048 } from '@tiletrio/engine';
import { printTable } from '../lib/table.ts';
import { mean, share, sum, type Sample } from './measure.ts';
import { advisorPolicy, playGame } from './play.ts';

type Played = ReturnType<typeof playGame>;

const msPerMove = (played: readonly Played[]) =>
  (sum(played.map(({ ms }) => ms)) / sum(played.map(({ state }) => state.moveCount))).toFixed(2);

const winRow = (name: string, played: readonly Played[]) => [
  name,
  String(played.length),
  share(played.filter(({ state }) => state.won).length, played.length),
  msPerMove(played),
];

export async function bench2048(sample: Sample): Promise<void> {
  const policy = await advisorPolicy('2048');
  const played = sample.seeds(100).map((seed, index, { length }) => {
    const game = playGame('2048', { seed }, policy);
    console.error(`  game ${index + 1} of ${length}: ${game.state.score} points`);
    return game;
  });
  const largest = played.map(({ state }) => Math.max(...game2048.pieces(state as State2048).map(({ value }) => value)));
  printTable(
    [`2048, ${played.length} games`, 'result (95% interval)'],
    [
      ...[2048, 8192, 16384, 32768].map((tile) => [
        `reached ${tile}`,
        share(largest.filter((value) => value >= tile).length, played.length),
      ]),
      ['mean score', mean(played.map(({ state }) => state.score ?? 0))],
      ['CPU ms a move', msPerMove(played)],
    ],
  );
}

export async function benchOtherSizes(sample: Sample): Promise<void> {
  const policy = await advisorPolicy('2048');
  const row = (size: number, target: number, count: number) =>
    winRow(
      `${size}×${size}, to ${target}`,
      sample.seeds(count).map((seed) => playGame('2048', { seed, size, target }, policy, ({ won }) => won)),
    );
  printTable(
    ['2048, other sizes', 'games', 'won (95% interval)', 'CPU ms a move'],
    [row(3, 256, 100), row(5, 8192, 10), row(8, 2048, 10)],
  );
}

export async function benchSolitaire(sample: Sample): Promise<void> {
  const policy = await advisorPolicy('solitaire');
  const row = (name: string, options: object, count: number) =>
    winRow(
      name,
      sample.seeds(count).map((seed) => playGame('solitaire', { seed, ...options }, policy)),
    );
  printTable(
    ['Solitaire', 'games', 'won (95% interval)', 'CPU ms a move'],
    [
      row('classic', {}, 500),
      row('3 discards', { discards: 3 }, 100),
      row('height 5', { height: 5 }, 50),
      row('height 6', { height: 6 }, 100),
      row('height 7', { height: 7 }, 100),
      row('height 12', { height: 12 }, 100),
      row('target 4096', { target: 4096 }, 50),
    ],
  );
}
