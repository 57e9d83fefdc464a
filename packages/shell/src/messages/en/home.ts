import { section } from '../section.ts';
import { plural } from './format.ts';

export const home = section('home', {
  taglines: {
    '2048': 'Slide the tiles and join the twins.',
    'colour-sort': 'Bring every square home in few moves.',
    solitaire: 'Lay the cards and set off a chain.',
  },
  today: (day: number) => `Today #${day}`,
  todayDetail: 'Three puzzles, three minutes',
  todayDone: 'Done. See your result',
  play: 'Play',
  resume: 'Continue',
  soFar: (score: string) => `${score} so far`,
  daily: 'Today’s daily',
  notPlayed: 'Not played yet',
  begun: 'In progress',
  won: (score: string) => `Won: ${score}`,
  played: (score: string) => `Played: ${score}`,
  streak: (days: number) => `${days}-day streak`,
  nextDailies(wait: number) {
    const [hours, minutes] = [Math.floor(wait / 60), wait % 60];
    const parts = [
      hours > 0 && plural(hours, { one: '# hour', other: '# hours' }),
      minutes > 0 && plural(minutes, { one: '# minute', other: '# minutes' }),
    ];
    return `New dailies in ${parts.filter(Boolean).join(' ')}`;
  },
  compare: 'React vs Solid',
});
