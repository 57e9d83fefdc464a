import { createSession, restoreSession, type GameId, type Session } from '@tiletrio/engine/core';
import type { GameView } from '../view.ts';

interface LoadedGame {
  readonly css: string;
  createView(): GameView;
}

/** A page downloads only the games that it shows. */
const GAMES: Record<GameId, () => Promise<LoadedGame>> = {
  '2048': () => import('../games/2048/embed.ts'),
  'colour-sort': () => import('../games/colour-sort/embed.ts'),
  solitaire: () => import('../games/solitaire/embed.ts'),
};

/** Each attribute that is an engine option, with that option's name. HTML reads `moveLimit` as `movelimit`. */
const OPTIONS = {
  seed: 'seed',
  position: 'position',
  size: 'size',
  target: 'target',
  colours: 'colours',
  height: 'height',
  helpers: 'helpers',
  discards: 'discards',
  upcoming: 'upcoming',
  'move-limit': 'moveLimit',
  movelimit: 'moveLimit',
};

export const ATTRIBUTES = ['game', 'replay', ...Object.keys(OPTIONS)];

/** The game that a replay names. A replay too broken to name one is left for the engine to explain. */
function gameOf(replay: string | null): unknown {
  try {
    return (JSON.parse(replay?.trim() ?? '') as { game?: unknown }).game;
  } catch {
    return undefined;
  }
}

/** Loads the game that an element's attributes name. */
export async function loadGame(element: Element): Promise<LoadedGame> {
  const named = gameOf(element.getAttribute('replay')) ?? element.getAttribute('game') ?? '2048';
  const id = (typeof named === 'string' ? named : JSON.stringify(named)).trim().toLowerCase();
  const load = Object.entries(GAMES).find(([known]) => known === id)?.[1];
  if (load) return load();
  throw new RangeError(`there is no game "${id.slice(0, 24)}"; the games are ${Object.keys(GAMES).join(', ')}`);
}

/** The session that an element's attributes ask for, at its start. Throws an error that names what is wrong. */
export function openSession(element: Element, { game }: GameView): Session {
  const replay = element.getAttribute('replay');
  if (replay !== null) {
    const restored = restoreSession(game, replay);
    if (!restored.ok) throw new RangeError(restored.error.message);
    restored.session.seek(0);
    return restored.session;
  }
  const given = Object.entries(OPTIONS)
    .filter(([attribute]) => element.hasAttribute(attribute))
    .map(([attribute, option]) => [option, element.getAttribute(attribute)] as const);
  const seed = Math.random().toString(36).slice(2, 10);
  return createSession(game, { seed, ...Object.fromEntries(given) });
}
