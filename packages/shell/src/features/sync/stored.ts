// This device's own part of the backup, as local facts. It is stored with the player's data, and so is lost with it.
import type { Cursor } from '@tiletrio/leaderboard/backup';
import { ASKED, type Facts } from '../../storage/facts.ts';

/** How far this browser has come with the server's copy. */
export interface Bookmark {
  readonly cursor: Cursor;
  /** The last change here that the server has. */
  readonly sent: number;
  /** The keys of facts that no request can hold. */
  readonly tooLarge: readonly string[];
  readonly devices: number;
}

/** The player's choice, and whether the cookie has it yet. With none, backup is on. */
export interface Switch {
  readonly isOn: boolean;
  readonly isInCookie: boolean;
}

export const BOOKMARK = 'sync';
export const SWITCH = `${ASKED}backup`;
export const TOLD_OF_BACKUP = 'told-of-backup';
export const TOLD_OF_ERASING = 'told-of-erasing';

export const bookmarkOf = (facts: Facts) => facts.local<Bookmark>(BOOKMARK);
export const isSwitchedOff = (facts: Facts): boolean => facts.local<Switch>(SWITCH)?.isOn === false;
