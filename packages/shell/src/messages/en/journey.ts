import { section } from '../section.ts';
import { number, plural } from './format.ts';

/** By the ids in a journey's chapters. */
const chapters = {
  'first-steps': { name: 'First steps', idea: 'Small boards, to learn the moves.' },
  'more-colours': { name: 'More colours', idea: 'More to keep apart.' },
  'big-boards': { name: 'Big boards', idea: 'Plan a column at a time.' },
  runs: { name: 'Runs', idea: 'Like squares lie together. Move them as one.' },
  'one-helper': { name: 'One helper', idea: 'Half the room to work in.' },
  buried: { name: 'Buried', idea: 'Nearly sorted, but wrong at the bottom.' },
  'move-limit': { name: 'Count the moves', idea: 'A limit, a little over par.' },
  stripes: { name: 'Stripes', idea: 'Two colours take turns in each column.' },
  rainbows: { name: 'Rainbows', idea: 'No colour twice in a column.' },
  towers: { name: 'Towers', idea: 'Few colours, tall columns.' },
  detours: { name: 'Detours', idea: 'The short way starts with a step aside.' },
  perfect: { name: 'Perfect', idea: 'Par, or nothing.' },
  endless: { name: 'Endless', idea: 'A new board for every level, each with its par.' },
};

export const journey = section('journey', {
  chapters,
  levels: 'Levels',
  title: (game: string) => `${game} journey`,
  chapter: (count: number, name: string) => `${number(count)}. ${name}`,
  starsOf: (stars: number, most: number) => `${number(stars)} of ${number(most)} stars`,
  level: (level: number, stars: number) =>
    `Level ${level}, ${stars === 0 ? 'not solved' : plural(stars, { one: '# star', other: '# stars' })}`,
  earlier: 'Earlier chapter',
  later: 'Later chapter',
  finished: (chapter: string) => `Chapter complete: ${chapter}`,
});
