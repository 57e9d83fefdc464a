import { dailyId, dayOfDaily, type Day } from '../base/days.ts';

/** Engine options. */
export type Options = Readonly<Record<string, string | number>>;

/** A choice made before a deal: an engine option, or `timeLimit` in seconds. A limit of 0 means none. */
export interface SetupField {
  readonly name: 'colours' | 'height' | 'helpers' | 'rows' | 'columns' | 'walls' | 'fours' | 'moveLimit' | 'timeLimit';
  readonly initial: number;
  readonly values: readonly number[];
  /** Results with different values are not comparable, so each value keeps its own best. */
  readonly splitsBest?: boolean;
  /** The largest value that the fields before it leave room for. */
  most?(chosen: Setup): number;
}

/** By field. */
export type Setup = Partial<Record<SetupField['name'], number>>;

interface Policies {
  /** As it stands in addresses and saves. */
  readonly id: string;
  readonly options: Options;
  /** `fresh`: a new seed each time. `fixed`: always one deal. `given`: a deal that the player brought. */
  readonly deal: 'fresh' | 'fixed' | 'given';
  /** Whether its results take a name, for a ranking on the device or among everyone. */
  readonly isRanked?: boolean;
  readonly setup?: readonly SetupField[];
  /** The options that follow from the set-up. */
  optionsFor?(chosen: Setup): Options;
  /** In seconds. */
  readonly timeLimit?: number;
  /** It is offered only while a game of it goes on. */
  readonly isHidden?: boolean;
  readonly par?: number;
  /** The id of a level's chapter in the journey. */
  readonly chapter?: string;
}

export type Mode = Policies &
  (
    | { readonly kind: 'classic' | 'random' | 'relaxed' | 'sprint' | 'custom' | 'link' | 'drill' | 'practice' }
    | { readonly kind: 'size'; readonly size: number }
    | { readonly kind: 'level'; readonly level: number }
    | { readonly kind: 'daily'; readonly day: Day }
  );

export const CLASSIC: Mode = { kind: 'classic', id: 'classic', options: {}, deal: 'fresh', isRanked: true };

export const LINK: Mode = { kind: 'link', id: 'link', options: {}, deal: 'given' };

/** A drill is opened and kept as a link is. */
const DRILL: Mode = { ...LINK, kind: 'drill' };

/** A game played on from a replay. */
export const PRACTICE: Mode = { kind: 'practice', id: 'practice', options: {}, deal: 'given' };

export function dailyMode(day: Day): Mode {
  const id = dailyId(day);
  return { kind: 'daily', day, id, options: { seed: id }, deal: 'fixed', isRanked: true };
}

export const levelId = (level: number): string => `level-${level}`;

/** The level that a mode's id names. */
export const levelIn = (id: string): number | undefined => Number(/^level-([1-9]\d{0,5})$/.exec(id)?.[1]) || undefined;

/** The one place where a stored or typed id becomes a mode. */
export function findMode(
  game: { readonly modes: readonly Mode[]; endlessLevel?(level: number): Mode },
  id: string,
): Mode | undefined {
  const day = dayOfDaily(id);
  if (day !== undefined) return dailyMode(day);
  const level = levelIn(id);
  const listed = [...game.modes, LINK, PRACTICE].find((mode) => mode.id === id);
  return listed ?? (level === undefined ? undefined : game.endlessLevel?.(level));
}

/** The mode of a game that is kept under this id, with these options. */
export const modeOf = (
  game: Parameters<typeof findMode>[0] & { isDrill?(options: object): boolean },
  id: string,
  options: object,
): Mode => (id === LINK.id && game.isDrill?.(options) ? DRILL : (findMode(game, id) ?? PRACTICE));

/** Three for par, two for within a quarter of it, and one for any other solution or any that took a hint. */
export const starsFor = (moves: number, par: number, isHinted: boolean): number =>
  isHinted || moves > par * 1.25 ? 1 : moves > par ? 2 : 3;

export const levelOf = (mode: Mode | undefined): number | undefined =>
  mode?.kind === 'level' ? mode.level : undefined;
