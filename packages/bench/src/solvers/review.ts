import { games, type GameId } from '@tiletrio/engine';
import { reviewGame } from '@tiletrio/solvers';
import { printTable } from '../lib/table.ts';
import { sum, whole, type Sample } from './measure.ts';
import { advisorPolicy, carelessPolicy, playGame } from './play.ts';

const RANDOM_PERCENTS = [0, 20, 100];
const LONGEST = 1000;

async function reviewRow(id: GameId, sample: Sample): Promise<string[]> {
  const advisor = await advisorPolicy(id);
  const seeds = sample.seeds(5);
  // Every game is played before any is reviewed, so that no review finds its positions in the advisor's cache.
  const replays = RANDOM_PERCENTS.map((percent) =>
    seeds.map((seed) => {
      const policy = carelessPolicy(id, advisor, percent, seed);
      return playGame(id, { seed }, policy, ({ moveCount }) => moveCount >= LONGEST).session.toReplay();
    }),
  );

  const before = process.cpuUsage();
  const accuracies: string[] = [];
  let moves = 0;
  for (const group of replays) {
    const scores: number[] = [];
    for (const replay of group) {
      const result = await reviewGame(replay);
      if (!result.ok) throw new Error(result.error.message);
      scores.push(result.review.accuracy);
      moves += result.review.moves.length;
    }
    accuracies.push(whole(sum(scores) / scores.length));
  }
  const { user, system } = process.cpuUsage(before);
  return [id, ...accuracies, ((user + system) / moves / 1000).toFixed(1)];
}

export async function benchReview(sample: Sample): Promise<void> {
  const rows: string[][] = [];
  for (const id of Object.keys(games) as GameId[]) rows.push(await reviewRow(id, sample));
  printTable(
    ['mean accuracy', ...RANDOM_PERCENTS.map((percent) => `${percent}% random`), 'CPU s per 1,000 moves'],
    rows,
  );
}
