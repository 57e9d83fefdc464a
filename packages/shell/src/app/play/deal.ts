import { createSession, type Session } from '@tiletrio/engine/core';
import { dailyId, isDaily } from '../../core/daily.ts';
import type { GameDefinition, Mode, SetupField } from '../../core/definition.ts';
import type { Match, MatchFacts, MatchStart } from '../../core/match.ts';
import { CLASSIC, findMode, LINK, PRACTICE } from '../../core/modes.ts';
import { linkRoute, modeRoute, routeOf, slotOf } from '../../core/routes.ts';
import { isInProgress } from '../../features/saves/saves.ts';
import type { Save } from '../../features/saves/schema.ts';
import type { Context } from '../context.ts';

export function newStart(
  { platform }: Context,
  session: Session,
  facts: Pick<MatchFacts, 'slot' | 'mode'> & Partial<MatchFacts>,
): MatchStart {
  return {
    session,
    elapsed: 0,
    facts: {
      id: platform.clock.now().toString(36) + platform.randomText(),
      origin: 'practice',
      firstAttempt: false,
      assisted: false,
      autoPlayed: false,
      timeLimit: 0,
      keptGoing: false,
      dismissed: false,
      ...facts,
    },
  };
}

/** A stored choice that the field does not offer falls back to its first setting. */
export function chosenValue({ settings }: Context, { game }: GameDefinition, field: SetupField): number {
  const stored = settings.get().setups[game.id]?.[field.name];
  return field.options.find(([value]) => value === stored)?.[0] ?? field.initial;
}

const isOpenEnded = (mode: Mode | undefined): mode is Mode => mode !== undefined && !('seed' in mode.options);

/** A fixed board takes the set-up only when asked to: limits chosen for a random one must not follow the player there. */
export function dealMode(
  context: Context,
  definition: GameDefinition,
  mode: Mode,
  usesSetup = isOpenEnded(mode),
): MatchStart {
  const { game } = definition;
  const tuned = (definition.setup ?? [])
    .filter((field) => usesSetup && mode.tunable?.includes(field.name))
    .map((field) => [field.name, chosenValue(context, definition, field)] as const);
  const { timeLimit = 0, ...chosen } = Object.fromEntries(tuned.filter(([, value]) => value > 0));
  const session = createSession(game, { seed: context.platform.randomText(), ...mode.options, ...chosen });
  const firstAttempt = !isDaily(mode.id) || !hasTried(context, game.id, mode.id);
  return newStart(context, session, {
    slot: slotOf(modeRoute(game.id, mode.id)),
    mode: mode.id,
    origin: 'dealt',
    firstAttempt,
    timeLimit,
  });
}

/** By any way in: a daily's seed can also be played from a link. */
export function hasTried({ saves, stats }: Context, game: string, seed: string): boolean {
  return (
    [...saves.current(), ...saves.shelved()].some(
      (save) => save.game === game && save.options.seed === seed && save.length > 0,
    ) || stats.results.get().some((result) => result.game === game && result.options.seed === seed)
  );
}

/** The mode last played, unless that is a past daily with nothing left to do. */
export function modeToResume({ settings, saves, platform }: Context, game: string): string {
  const last = settings.get().lastModes[game] ?? CLASSIC;
  const isPast = isDaily(last) && last !== dailyId(platform.clock.now());
  return isPast && !isInProgress(saves.peek(slotOf(modeRoute(game, last)))) ? CLASSIC : last;
}

export function bringBack(context: Context, save: Save): void {
  context.notices.hide('replaced');
  context.saves.bringBack(save);
  context.show(routeOf(save.facts.slot));
}

/** Asks nothing first: what it replaces goes to the shelf, and one tap brings that back. */
export function begin(context: Context, start: MatchStart): void {
  const replaced = context.saves.place(start);
  context.show(routeOf(start.facts.slot));
  if (isInProgress(replaced)) offerBack(context, replaced);
}

export function offerBack(context: Context, replaced: Save): void {
  const action = { label: 'Bring it back', run: () => bringBack(context, replaced) };
  context.notices.show('replaced', 'Your last game was put aside.', { action });
}

export function dealAgain(context: Context, match: Match): void {
  const { definition, session } = match.board;
  const { slot, mode, timeLimit } = match.facts.get();
  if (session.length === 0) return;
  begin(context, newStart(context, createSession(definition.game, session.options), { slot, mode, timeLimit }));
}

export function dealNew(context: Context, match: Match): void {
  const { definition, session } = match.board;
  const { id } = definition.game;
  const current = match.facts.get().mode;
  // A link keeps its slot and its game, so a new deal with the same options is a new link.
  if (current === LINK) {
    const { position: _position, ...options } = session.options;
    return context.show(linkRoute(id, { ...options, seed: context.platform.randomText() }));
  }
  const mode = [findMode(definition, current), ...definition.modes].find(isOpenEnded) ?? definition.modes[0];
  const deal = () => begin(context, dealMode(context, definition, mode));
  const route = modeRoute(id, mode.id);
  if (mode.id === current || !isInProgress(context.saves.peek(slotOf(route)))) return deal();
  context.show(route);
  context.notices.show('replaced', `Your ${mode.label} game was waiting.`, {
    action: { label: 'Deal a new one', run: deal },
  });
}

/** The game up to the cursor, as practice. Having seen how it went on counts as an assist. */
export function playOnFrom(context: Context, source: Session, autoPlayed: boolean): void {
  const session = createSession(source.game, source.options);
  for (let index = 0; index < source.cursor; index++) session.play(source.moveAt(index));
  const slot = slotOf(modeRoute(source.game.id, PRACTICE));
  const facts = { slot, mode: PRACTICE, assisted: true, autoPlayed, keptGoing: session.state.won };
  begin(context, newStart(context, session, facts));
}
