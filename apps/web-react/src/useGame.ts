import type { Query } from '@tiletrio/shell/base/routes';
import type { GameDefinition } from '@tiletrio/shell/play/definition';
import { use } from 'react';
import { useShell } from './useShell.ts';
import { useStore } from './useStore.ts';

/** The game that a dialog is about: the one in its address, or else the one on show. It suspends until they load. */
export function useGame(query: Query): GameDefinition {
  const { games, page } = useShell();
  const onShow = useStore(page)?.definition?.id;
  const definitions = use(games.loadAll());
  return definitions.find(({ id }) => id === (query.game ?? onShow)) ?? definitions[0]!;
}
