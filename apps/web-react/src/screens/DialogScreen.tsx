import type { DialogName, Query } from '@tiletrio/shell/base/routes';
import { type ComponentType } from 'react';
import { lazy } from '../async.tsx';
import MenuScreen from './menu/MenuScreen.tsx';

const SCREENS: Record<DialogName, ComponentType<{ query: Query }>> = {
  menu: MenuScreen,
  modes: lazy(() => import('./modes/ModesScreen.tsx')),
  help: lazy(() => import('./help/HelpScreen.tsx')),
  share: lazy(() => import('./share/ShareScreen.tsx')),
  open: lazy(() => import('./open/OpenScreen.tsx')),
  games: lazy(() => import('./games/GamesScreen.tsx')),
  data: lazy(() => import('./data/DataScreen.tsx')),
  stats: lazy(() => import('./stats/StatsScreen.tsx')),
  scores: lazy(() => import('./scores/ScoresScreen.tsx')),
  settings: lazy(() => import('./settings/SettingsScreen.tsx')),
};

export default function DialogScreen({ name, query }: { name: DialogName; query: Query }) {
  const Screen = SCREENS[name];
  return <Screen query={query} />;
}
