import { section } from '../section.ts';

export const learn = section('learn', {
  /** For each game, one for each move of its tutorial, and one for the end. */
  steps: {
    '2048': [
      'Swipe left, or use the ← key. Every tile slides, and the two 2s join.',
      'A new tile comes after each move. Now swipe down, to join the 4s.',
      'Swipe right, to join the 8s.',
      'That is the game. Keep joining, up to 2048, and don’t let the board fill.',
    ],
    'colour-sort': [
      'Each colour belongs on its own base. Tap column 1 to lift the blue square, then tap 4, a helper.',
      'Now there is room. Take the purple square from column 2 home to column 1.',
      'Bring the blue square home, from 4 to 2.',
      'Sorted. A helper holds one colour at a time. Par is the fewest moves possible, and earns three stars.',
    ],
    solitaire: [
      'Tap a column to lay the large card. Nothing matches this 2, so put it on column 3.',
      'Equal cards join. Lay the 16 on the 16.',
      'Lay the 32 on column 1, and watch the chain.',
      'Chains score most. Make 2048 before the columns fill.',
    ],
  },
  progress: (step: number, steps: number) => `Step ${step} of ${steps}`,
  followTheMark: 'Try the move that is marked.',
  skip: 'Skip',
  play: 'Play',
});
