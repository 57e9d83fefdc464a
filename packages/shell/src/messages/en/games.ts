import { section } from '../section.ts';
import { date, plural } from './format.ts';

export const yourGames = section('games', {
  game: 'Game',
  state: 'State',
  allGames: 'All games',
  anyState: 'Any state',
  states: { playing: 'In play', putAside: 'Put aside', finished: 'Finished' },
  outcomes: { won: 'Won', lost: 'Lost', autoPlayed: 'Auto-played' },
  assisted: 'Assisted',
  date: (time: number, isThisYear: boolean) =>
    date(time, { day: 'numeric', month: 'short', year: isThisYear ? undefined : 'numeric' }),
  count: (count: number) => plural(count, { one: '# game', other: '# games' }),
  name: (game: string, mode: string) => `${game} · ${mode}`,
  continue: 'Continue',
  bringBack: 'Bring back',
  watch: 'Watch',
  delete: 'Delete',
  deleted: 'Deleted',
  undo: 'Undo',
  noReplay: 'No replay',
  loading: 'Loading your games…',
  none: 'Every game that you play will be here, to continue or to watch.',
  noMatch: 'None of your games is of this kind.',
  data: 'Export and import',
});
