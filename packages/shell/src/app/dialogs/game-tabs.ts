import type { GameDefinition } from '../../core/definition.ts';
import { createStore, type Store } from '../../core/store.ts';
import { choice, type Group } from '../../core/view.ts';
import { loadGames } from '../../games/list.ts';
import type { Opening } from './host.ts';

/** Lets a dialog show any game, beginning with the one it was opened from. */
export async function createGameTabs(opening: Opening): Promise<{ shown: Store<GameDefinition>; tabs(): Group }> {
  const definitions = await loadGames();
  const first = opening.definition ?? definitions[0];
  if (!first) throw new Error('the list of games is empty');
  const shown = createStore(first);
  const options = definitions.map((definition) => [definition, definition.title] as const);
  return { shown, tabs: () => choice('Game', options, shown.get(), shown.set) };
}
