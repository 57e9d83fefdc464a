import { createSession, games, loadReplay, type Game, type Replay, type Session } from '@tiletrio/engine';
import { cpuMilliseconds } from '../lib/cpu.ts';
import { median } from '../lib/stats.ts';
import { printTable } from '../lib/table.ts';
import { pick } from './plain.ts';

const LONGEST = 1_000_000;
const LENGTHS = [10_000, 100_000, LONGEST];
const SAMPLES = 1000;

/** The largest boards, whose states cost the most. Solitaire cannot be kept going for this long. */
const subjects = [
  { name: '2048, 8 by 8', game: games['2048'], options: { seed: 'long', size: 8 } },
  { name: 'Colour Sort, 7 by 6', game: games['colour-sort'], options: { seed: 'long', colours: 7, height: 6 } },
];

function replaysOf(game: Game, options: { seed: string }): Replay[] {
  const session = createSession(game, options);
  return LENGTHS.map((length) => {
    while (session.cursor < length) {
      if (session.state.over) session.seek(session.cursor - 1000);
      session.play(pick(game.legalMoves(session.state)));
    }
    return session.toReplay();
  });
}

function load(replay: Replay): Session {
  const loaded = loadReplay(replay);
  if (!loaded.ok) throw new Error(loaded.error.message);
  return loaded.session;
}

function heapMegabytes(): number {
  if (!globalThis.gc) throw new Error('This benchmark needs node --expose-gc.');
  globalThis.gc();
  return process.memoryUsage().heapUsed / 1e6;
}

function slowMilliseconds(work: () => void): string {
  const times = Array.from({ length: SAMPLES }, () => cpuMilliseconds(work));
  return times.sort((a, b) => a - b)[SAMPLES * 0.99]!.toFixed(2);
}

export function reportLongGames(): void {
  const measured = subjects.map(({ name, game, options }) => {
    const replays = replaysOf(game, options);
    const loading = replays.map((replay, index) => {
      const milliseconds = median(Array.from({ length: 5 }, () => cpuMilliseconds(() => load(replay))));
      return ((milliseconds * 1000) / LENGTHS[index]!).toFixed(2);
    });

    const heapBefore = heapMegabytes();
    const session = load(replays.at(-1)!);
    const megabytes = (heapMegabytes() - heapBefore).toFixed(0);
    const undo = slowMilliseconds(() => session.undo());
    const seek = slowMilliseconds(() => session.seek(Math.random() * LONGEST));
    return { loading: [name, ...loading], holding: [name, megabytes, undo, seek] };
  });

  console.log('Loading a replay: CPU microseconds a move, by its length. Medians of 5.\n');
  printTable(
    ['game', ...LENGTHS.map((length) => length.toLocaleString('en'))],
    measured.map(({ loading }) => loading),
  );
  console.log(
    `A session of ${LONGEST.toLocaleString('en')} moves. CPU times are the 99th percentile of ${SAMPLES} calls.\n`,
  );
  printTable(
    ['game', 'heap, MB', 'undo, ms', 'seek, ms'],
    measured.map(({ holding }) => holding),
  );
}
