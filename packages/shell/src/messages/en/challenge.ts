import { section } from '../section.ts';

export const challenge = section('challenge', {
  from: 'A challenge from',
  friend: 'A friend',
  atThisMove: 'At this move',
  answer: 'Challenge back',
  sender: 'Your name, for the challenge',
  problems: {
    badScore: 'The score to beat is not a whole number.',
    badName: 'The sender’s name is too long, or has characters that cannot be shown.',
    cutShort: 'This challenge is cut short or mistyped. Ask for the link again.',
    tooLarge: 'This challenge is too large to open.',
  },
});
