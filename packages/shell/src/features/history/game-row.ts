import { pictureOf, type Scene } from '@tiletrio/board';
import { addressOf } from '../../base/routes.ts';
import type { GameDefinition } from '../../play/definition.ts';
import { modeOf, type Mode } from '../../play/modes.ts';
import { scoreToBeat } from '../sharing/challenges.ts';
import type { GameRecord } from './record.ts';
import { stateAt } from './stored-game.ts';

/** What a list shows of a game, beside its record. */
export interface GameRow {
  readonly mode: Mode;
  readonly picture: Scene | undefined;
  readonly outcome: 'won' | 'lost' | 'autoPlayed' | undefined;
  /** By undo or a hint. */
  readonly isAssisted: boolean;
  /** What a tap on it does. */
  readonly action: 'continue' | 'bringBack' | 'watch' | 'noReplay';
  /** For the actions that are links. */
  readonly address: string | undefined;
  /** A game that was won and could go on can be watched too. */
  readonly watchAddress: string | undefined;
  readonly shareAddress: string;
  /** Whether it has a score for a friend to beat. */
  readonly canChallenge: boolean;
}

export function rowOf(definition: GameDefinition, record: GameRecord): GameRow {
  const { id, state, result, position } = record;
  const board = stateAt(definition, record);
  const isOver = state === 'finished';
  const action =
    state === 'playing' ? 'continue' : !isOver ? 'bringBack' : position === undefined ? 'noReplay' : 'watch';
  return {
    mode: modeOf(definition, record.mode, record.options),
    picture: board && pictureOf(definition.view, board),
    outcome: (result ?? record).autoPlayed ? 'autoPlayed' : result?.won ? 'won' : isOver ? 'lost' : undefined,
    isAssisted: record.assisted && !record.autoPlayed,
    action,
    address:
      action === 'continue' ? addressOf(record.slot) : action === 'watch' ? addressOf('replay', { id }) : undefined,
    shareAddress: addressOf('share', { id }),
    canChallenge: scoreToBeat(record) !== undefined,
    watchAddress: result && !isOver ? addressOf('replay', { id }) : undefined,
  };
}
