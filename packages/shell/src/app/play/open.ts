import { createSession } from '@tiletrio/engine/core';
import { dailyId, isDaily } from '../../core/daily.ts';
import type { GameDefinition } from '../../core/definition.ts';
import type { MatchStart } from '../../core/match.ts';
import { findMode, LINK, PRACTICE } from '../../core/modes.ts';
import { linkRoute, modeRoute, slotOf, type Route } from '../../core/routes.ts';
import type { Context } from '../context.ts';
import { badLink } from '../problem.ts';
import type { Screen } from '../screens.ts';
import { dealMode, hasTried, modeToResume, newStart } from './deal.ts';
import { playScreen } from './screen.ts';

/** Resumes or deals the game that a route names. Gives nothing when it sends the player on to another route. */
export function openGame(context: Context, definition: GameDefinition, route: Route): Screen | undefined {
  const { platform, saves, settings } = context;
  const { game } = definition;
  const play = (start: MatchStart) => playScreen(context, definition, start);

  function redirect(to: string): undefined {
    platform.address.replace(to);
  }

  function placed(start: MatchStart): MatchStart {
    saves.place(start);
    return start;
  }

  if (Object.keys(route.query).length > 0) {
    if (route.mode !== undefined) return badLink('a link names either a mode or options, not both');
    const parsed = game.parseOptions({ seed: platform.randomText(), ...route.query });
    if (!parsed.ok) return badLink(parsed.error.message);
    const slot = slotOf(linkRoute(game.id, route.query));
    return play(
      saves.load(game, slot) ?? placed(newStart(context, createSession(game, parsed.options), { slot, mode: LINK })),
    );
  }

  // The date goes into the address, so that a reload after midnight finds the same game.
  const today = dailyId(platform.clock.now());
  if (route.mode === 'daily') return redirect(modeRoute(game.id, today));

  const id = route.mode ?? (findMode(definition, modeToResume(context, game.id)) ?? definition.modes[0]).id;
  const saved = saves.load(game, slotOf(modeRoute(game.id, id)));
  if (id === PRACTICE) return saved ? play(saved) : redirect(`#/${game.id}`);

  const mode = findMode(definition, id);
  if (!mode) return badLink(`${definition.title} has no mode called “${id.slice(0, 40)}”`);
  if (!saved && isDaily(id) && id !== today) {
    context.notices.show('daily', 'That daily is for another day. Here is today’s.');
    return redirect(modeRoute(game.id, today));
  }
  const { lastModes } = settings.get();
  if (lastModes[game.id] !== id) settings.change({ lastModes: { ...lastModes, [game.id]: id } });
  if (!saved) return play(placed(dealMode(context, definition, mode)));
  // A daily can be looked at, rehearsed through a link, and only then begun.
  const isRehearsed = isDaily(id) && saved.session.length === 0 && hasTried(context, game.id, id);
  return play(isRehearsed ? { ...saved, facts: { ...saved.facts, firstAttempt: false } } : saved);
}
