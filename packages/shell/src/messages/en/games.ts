import { dayAt, type Day } from '../../base/days.ts';
import { section } from '../section.ts';
import { date, plural } from './format.ts';

/** With its year, unless that is today's. */
export const pastDate = (time: number, today: Day): string =>
  date(time, {
    day: 'numeric',
    month: 'short',
    year: dayAt(time).startsWith(today.slice(0, 4)) ? undefined : 'numeric',
  });

export const yourGames = section('games', {
  game: 'Game',
  state: 'Status',
  allGames: 'All games',
  anyState: 'Any status',
  states: { playing: 'In play', putAside: 'Put aside', finished: 'Finished' },
  outcomes: { won: 'Won', lost: 'Lost', autoPlayed: 'Auto-played' },
  assisted: 'Assisted',
  date: pastDate,
  count: (count: number) => plural(count, { one: '# game', other: '# games' }),
  name: (game: string, mode: string) => `${game} · ${mode}`,
  actions: { continue: 'Continue', bringBack: 'Bring back', watch: 'Watch', noReplay: 'No replay', undo: 'Undo' },
  delete: 'Delete',
  deleted: 'Deleted',
  loading: 'Loading…',
  none: 'Every game that you play will be here, to continue or to watch.',
  chooseGame: 'Choose a game',
  order: 'Order',
  newestFirst: 'Newest first',
  orders: { score: 'Highest score first' },
  noMatch: 'None of your games is of this kind.',
});
