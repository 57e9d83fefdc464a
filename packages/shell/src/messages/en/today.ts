import { section } from '../section.ts';
import { day, moves, number, plural } from './format.ts';

const ordinals = new Intl.PluralRules('en', { type: 'ordinal' });
const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
const ordinal = (place: number) => number(place) + (ENDINGS[ordinals.select(place)] ?? 'th');

export const today = section('today', {
  heading: (count: number) => `Day ${number(count)}`,
  date: (date: string) => day(date, { weekday: 'long', day: 'numeric', month: 'long' }),
  practice: 'A past day is practice: it leaves your streak alone.',
  backToToday: 'Back to today',
  start: 'Start',
  resume: 'Continue',
  share: 'Share your result',
  shareResult: 'Share result',
  solved: (mistakes: number) =>
    mistakes === 0 ? 'Solved first time' : plural(mistakes + 1, { one: 'Solved in # try', other: 'Solved in # tries' }),
  stakes: 'Five hearts for three puzzles. A failed try or a hint costs one. Solve all three to keep your streak.',
  gaveUp: 'You gave up on a puzzle, so this day does not keep your streak.',
  finish: (date: string) => `Finish ${day(date, { weekday: 'long' })}’s puzzles: they still count`,
  untried: { win: (count: number) => `Win in ${moves(count)}`, survive: (count: number) => `Survive ${moves(count)}` },
  solvedWithHint: 'Solved with a hint',
  endings: { flawless: 'Flawless!', solved: 'Solved!', givenUp: 'Not this time', outOfHearts: 'Out of hearts' },
  time: 'Time',
  streak: 'Streak',
  inHand: (count: number) =>
    count === 0
      ? 'Every 7 days of a streak earn a day off.'
      : plural(count, { one: '# day in hand, in case you miss one.', other: '# days in hand, in case you miss any.' }),
  level: 'Difficulty',
  /** From Monday to Sunday. */
  difficulties: ['Gentle', 'Easy', 'Fair', 'Tricky', 'Hard', 'Tough', 'Fiendish'],
  difficulty: (date: string, name: string) => `${day(date, { weekday: 'long' })}, ${name}`,
  compared: {
    best: 'Your best day yet',
    place: (place: number, days: number) => `${ordinal(place)} best of your ${number(days)} days`,
  },
  byHearts: 'Your days, by hearts left',
  revealed: 'Answer shown',
  fullLength: 'Extras: the full-length dailies',
  begun: 'In progress',
  won: (score: string) => `Won: ${score}`,
  played: (score: string) => `Played: ${score}`,
  nextDailies(wait: number) {
    const [hours, minutes] = [Math.floor(wait / 60), wait % 60];
    const parts = [
      hours > 0 && plural(hours, { one: '# hour', other: '# hours' }),
      minutes > 0 && plural(minutes, { one: '# minute', other: '# minutes' }),
    ];
    return `New puzzles in ${parts.filter(Boolean).join(' ')}`;
  },
  training: 'More puzzles',
  trainingDetail: 'Chosen by your rating',
  month: (date: string) => day(date, { month: 'long', year: 'numeric' }),
  weekday: (date: string) => day(date, { weekday: 'narrow' }),
  earlier: 'Earlier month',
  later: 'Later month',
  marks: { kept: (date: string) => `${date}: finished`, played: (date: string) => `${date}: played` },
  shared: {
    heading: (count: number) => `Tiletrio #${count}`,
    practice: 'Practice',
    compared: {
      best: 'My best day yet',
      place: (place: number, days: number) => `${ordinal(place)} best of my ${number(days)} days`,
    },
    dailyHeading: (game: string, count: number) => `Tiletrio #${count}: ${game}`,
    streak: (days: number) => plural(days, { one: '🔥 # day', other: '🔥 # days in a row' }),
    won: '🏆 Won',
    lost: '🧩 Lost',
    par: (moves: number) => `par ${moves}`,
    bestTile: (tile: number) => `best tile ${tile}`,
    assisted: 'assisted',
    retry: 'retry',
  },
});
