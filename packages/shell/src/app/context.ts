import type { Replay } from '@tiletrio/engine/core';
import type { GameDefinition } from '../core/definition.ts';
import type { Match } from '../core/match.ts';
import type { Notices } from '../core/notices.ts';
import type { Records } from '../core/records.ts';
import type { Oracle } from '../features/advice/oracle.ts';
import type { Saves } from '../features/saves/saves.ts';
import type { Scores } from '../features/scores/scores.ts';
import type { Settings } from '../features/settings/settings.ts';
import type { Stats } from '../features/stats/stats.ts';
import type { Platform } from '../platform/platform.ts';
import type { DialogName } from './dialogs/host.ts';

/** What a dialog was opened from. */
export interface Subject {
  readonly definition?: GameDefinition;
  readonly match?: Match;
  readonly replay?: () => Replay;
  readonly autoPlay?: () => void;
}

/** The features, which know nothing of each other. Screens and dialogs put them together. */
export interface Context {
  readonly platform: Platform;
  readonly records: Records;
  readonly notices: Notices;
  readonly settings: Settings;
  readonly saves: Saves;
  readonly stats: Stats;
  readonly scores: Scores;
  readonly oracle: Oracle;
  /** Replays from files that are too long for a link, by the id in their route. They last as long as the page. */
  readonly openedFiles: Map<string, Replay>;
  /** Shows a route, afresh if it is the one on show. */
  show(route: string): void;
  openDialog(name: DialogName, subject?: Subject): void;
}
