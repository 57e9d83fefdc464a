import { section } from '../section.ts';

export const replay = section('replay', {
  title: 'Replay',
  /** The marks round the name keep its own direction from spreading to the sentence. */
  playedBy: (name: string) => `Played by \u2068${name}\u2069`,
  backToGame: 'Back to game',
  move: 'Move',
  score: 'Score',
  back: 'Back',
  forward: 'Forward',
  play: 'Play',
  pause: 'Pause',
  speed: (times: number) => `Speed ${times}×`,
  playOn: 'Play on from here',
  analyse: 'Analyse this position',
  noMoves: 'This game has no moves yet.',
  cannotOpen: 'This replay cannot be opened',
  problems: {
    noReplay: 'The link names no replay.',
    notKept: 'This game’s replay is not kept on this device.',
    fileGone: 'This replay came from a file, which has to be opened again.',
    cutShort: 'This link is cut short or mistyped.',
    tooLarge: 'The replay in this link is too large.',
    scoreGone: 'The leaderboard no longer has this game.',
    serverUnreachable: 'The leaderboard cannot be reached just now.',
  },
});
