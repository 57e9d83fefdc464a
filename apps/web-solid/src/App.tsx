import type { Shell } from '@tiletrio/shell/app/shell';
import { ofKind } from '@tiletrio/shell/core/view';
import { Match, Show, Switch } from 'solid-js';
import { Dialog } from './dialogs/Dialog.tsx';
import { Header } from './Header.tsx';
import { Notices } from './Notices.tsx';
import { PickerScreen } from './screens/PickerScreen.tsx';
import { PlayScreen } from './screens/PlayScreen.tsx';
import { ProblemScreen } from './screens/ProblemScreen.tsx';
import { ReplayScreen } from './screens/ReplayScreen.tsx';
import { useStore } from './useStore.ts';

export function App(props: { shell: Shell }) {
  const screen = useStore(() => props.shell.screen);
  const dialog = useStore(() => props.shell.dialog);
  return (
    <>
      <Show when={screen()}>
        <Header header={props.shell.header} />
      </Show>
      <Switch>
        <Match when={ofKind(screen(), 'picker')}>{(shown) => <PickerScreen screen={shown()} />}</Match>
        <Match when={ofKind(screen(), 'play')}>{(shown) => <PlayScreen screen={shown()} />}</Match>
        <Match when={ofKind(screen(), 'replay')}>{(shown) => <ReplayScreen screen={shown()} />}</Match>
        <Match when={ofKind(screen(), 'problem')}>{(shown) => <ProblemScreen screen={shown()} />}</Match>
      </Switch>
      <Notices notices={props.shell.notices} />
      <Show when={dialog()} keyed>
        {(open) => <Dialog dialog={open} />}
      </Show>
    </>
  );
}
