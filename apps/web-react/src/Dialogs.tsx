import type { DialogName, Query } from '@tiletrio/shell/base/routes';
import { lazy, useDeferredValue, type ComponentType } from 'react';
import { Boundary } from './frame/Boundary.tsx';
import { useShell } from './useShell.ts';
import { useStore } from './useStore.ts';

const SCREENS: Partial<Record<DialogName, ComponentType<{ query: Query }>>> = {
  menu: lazy(() => import('./screens/menu/MenuScreen.tsx')),
  modes: lazy(() => import('./screens/modes/ModesScreen.tsx')),
  help: lazy(() => import('./screens/help/HelpScreen.tsx')),
  share: lazy(() => import('./screens/share/ShareScreen.tsx')),
  open: lazy(() => import('./screens/open/OpenScreen.tsx')),
  games: lazy(() => import('./screens/games/GamesScreen.tsx')),
  data: lazy(() => import('./screens/data/DataScreen.tsx')),
  stats: lazy(() => import('./screens/stats/StatsScreen.tsx')),
  scores: lazy(() => import('./screens/scores/ScoresScreen.tsx')),
  settings: lazy(() => import('./screens/settings/SettingsScreen.tsx')),
};

export function Dialogs() {
  const shell = useShell();
  const hasPage = useStore(shell.page) !== undefined;
  const dialog = useStore(shell.navigation.dialog);
  // Deferred, so that one dialog stays until the next has loaded. It closes at once.
  const name = useDeferredValue(hasPage ? dialog?.name : undefined);
  const Screen = name && SCREENS[name];
  return (
    <Boundary resetKey={name} onError={shell.navigation.closeDialog}>
      {dialog && Screen && <Screen query={dialog.query} />}
    </Boundary>
  );
}
