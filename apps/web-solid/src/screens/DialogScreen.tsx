import type { Dialog } from '@tiletrio/shell';
import { Show, type Component } from 'solid-js';
import ClubScreen from './club/ClubScreen.tsx';
import CoachScreen from './coach/CoachScreen.tsx';
import DataScreen from './data/DataScreen.tsx';
import DevicesScreen from './devices/DevicesScreen.tsx';
import GamesScreen from './games/GamesScreen.tsx';
import HelpScreen from './help/HelpScreen.tsx';
import MenuScreen from './menu/MenuScreen.tsx';
import ModesScreen from './modes/ModesScreen.tsx';
import OpenScreen from './open/OpenScreen.tsx';
import ScoresScreen from './scores/ScoresScreen.tsx';
import SettingsScreen from './settings/SettingsScreen.tsx';
import ShareScreen from './share/ShareScreen.tsx';
import StatsScreen from './stats/StatsScreen.tsx';

const SCREENS: Record<Dialog['kind'], Component> = {
  menu: MenuScreen,
  modes: ModesScreen,
  help: HelpScreen,
  share: ShareScreen,
  open: OpenScreen,
  games: GamesScreen,
  stats: StatsScreen,
  coach: CoachScreen,
  scores: ScoresScreen,
  club: ClubScreen,
  settings: SettingsScreen,
  data: DataScreen,
  devices: DevicesScreen,
};

export default function DialogScreen(props: { kind: Dialog['kind'] }) {
  return (
    <Show when={SCREENS[props.kind]} keyed>
      {(Screen) => <Screen />}
    </Show>
  );
}
