import type { Day } from '../../base/days.ts';
import { addressOf } from '../../base/routes.ts';

/** A puzzle's address names its day, so that a reload after midnight finds the same one. */
export const todayAddress = (day?: Day, game?: string): string => addressOf(game ? `today/${game}` : 'today', { day });
