import type { DialogName, Query } from '@tiletrio/shell/base/routes';
import { createMemo, lazy, Show, type Component } from 'solid-js';
import { Boundary } from './frame/Boundary.tsx';
import { useShell } from './useShell.ts';
import { useStore } from './useStore.ts';

const SCREENS: Partial<Record<DialogName, Component<{ query: Query }>>> = {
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
  const { navigation } = useShell();
  const dialog = useStore(() => navigation.dialog);
  const screen = createMemo(() => dialog() && SCREENS[dialog()!.name]);
  return (
    <Boundary resetKey={screen()} onError={navigation.closeDialog}>
      <Show when={screen()} keyed>
        {(Screen) => <Screen query={dialog()?.query ?? {}} />}
      </Show>
    </Boundary>
  );
}
