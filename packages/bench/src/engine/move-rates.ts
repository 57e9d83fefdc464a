import { CLASSIC_POSITION, colourSort, game2048, solitaire, type Game, type GameState } from '@tiletrio/engine';
import { cpuMilliseconds } from '../lib/cpu.ts';
import { median } from '../lib/stats.ts';
import { printTable } from '../lib/table.ts';
import { pick, plain2048, plainColourSort, plainSolitaire } from './plain.ts';

export const ROUNDS = 7;
const ATTEMPTS_A_ROUND = 500_000;
const MOVE_LIMIT = 200;

export function playRandomly<State extends GameState, Move>(
  game: Game<State, Move>,
  state: State,
  moves: readonly Move[],
): number {
  let attempts = 0;
  for (; !state.over; attempts++) {
    const result = game.play(state, pick(moves));
    if (result.ok) state = result.state;
  }
  return attempts;
}

const directions = ['up', 'down', 'left', 'right'] as const;
const classic = colourSort.start({ seed: '', position: CLASSIC_POSITION, moveLimit: MOVE_LIMIT });
const columnPairs = classic.columns.flatMap((_, from) => classic.columns.map((_, to) => ({ from, to })));
const cardColumns = [0, 1, 2, 3].map((column) => ({ column }));
let seed = 0;

const contests = [
  {
    name: '2048',
    engine: () => playRandomly(game2048, game2048.start({ seed: seed++ }), directions),
    plain: plain2048,
  },
  {
    name: 'Colour Sort',
    engine: () => playRandomly(colourSort, classic, columnPairs),
    plain: () => plainColourSort(classic.columns, columnPairs, MOVE_LIMIT),
  },
  {
    name: 'Solitaire',
    engine: () => playRandomly(solitaire, solitaire.start({ seed: seed++ }), cardColumns),
    plain: plainSolitaire,
  },
];

export function measure(playGame: () => number) {
  let attempts = 0;
  let games = 0;
  const milliseconds = cpuMilliseconds(() => {
    for (; attempts < ATTEMPTS_A_ROUND; games++) attempts += playGame();
  });
  return { millionsASecond: attempts / milliseconds / 1000, gameLength: attempts / games };
}

export function reportMoveRates(): void {
  console.log('Random games through `play`: millions of attempted moves a CPU second, beside plain code without');
  console.log(
    `seeds, ids or events. Medians of ${ROUNDS} rounds; equal game lengths show that the rules are the same.\n`,
  );
  const rows = contests.map(({ name, engine, plain }) => {
    const rounds = Array.from({ length: ROUNDS }, () => ({ ours: measure(engine), theirs: measure(plain) }));
    const typical = (of: (round: (typeof rounds)[number]) => number, digits: number) =>
      median(rounds.map(of)).toFixed(digits);
    return [
      name,
      typical(({ ours }) => ours.millionsASecond, 2),
      typical(({ theirs }) => theirs.millionsASecond, 2),
      typical(({ ours, theirs }) => ours.millionsASecond / theirs.millionsASecond, 1),
      `${typical(({ ours }) => ours.gameLength, 0)} and ${typical(({ theirs }) => theirs.gameLength, 0)}`,
    ];
  });
  printTable(['game', 'engine', 'plain', 'ratio', 'attempts a game'], rows);
}
