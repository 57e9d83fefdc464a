import type { GameId } from '@tiletrio/engine/core';
import type { Script } from '../../play/definition.ts';
import { DRILLS } from './drills.ts';

const lesson = (position: string, moves: string, seed = 'learn'): Script => ({
  options: { position, seed, target: 8192 },
  moves: moves.split(' '),
});

const LESSONS = {
  corner: lesson('. . . ./. . . ./4 32 . 32/. . 128 64', 'L D L'),
  row: lesson('. . . ./. . . ./32 4 . 4/256 128 32 .', 'D R D'),
  lift: lesson('. . . ./. . 2 ./16 8 2 ./512 256 128 32', 'R D'),
  trap: lesson('. . . ./. . . ./16 4 . ./512 256 16 32', 'R D L'),
  recover: lesson('. . . ./. . . ./1024 16 8 4/128 128 64 32', 'R D', 'learn1'),
  snake: lesson('. . . ./. . . ./. . 256 256/4096 2048 1024 512', 'R D L L L'),
};

type LessonId = keyof typeof LESSONS;

/** The road to 8192. */
export const road = {
  game: '2048' as GameId,
  lessons: (Object.keys(LESSONS) as LessonId[]).map((id) => ({ id, ...LESSONS[id] })),
  drills: DRILLS,
};
