import type { Shell } from '@tiletrio/shell/app/shell';
import { Dialog } from './dialogs/Dialog.tsx';
import { Header } from './Header.tsx';
import { Notices } from './Notices.tsx';
import { PickerScreen } from './screens/PickerScreen.tsx';
import { PlayScreen } from './screens/PlayScreen.tsx';
import { ProblemScreen } from './screens/ProblemScreen.tsx';
import { ReplayScreen } from './screens/ReplayScreen.tsx';
import { useStore } from './useStore.ts';

export function App({ shell }: { shell: Shell }) {
  const screen = useStore(shell.screen);
  const dialog = useStore(shell.dialog);
  return (
    <>
      {screen && <Header header={shell.header} />}
      {screen?.kind === 'picker' && <PickerScreen screen={screen} />}
      {screen?.kind === 'play' && <PlayScreen screen={screen} />}
      {screen?.kind === 'replay' && <ReplayScreen screen={screen} />}
      {screen?.kind === 'problem' && <ProblemScreen screen={screen} />}
      <Notices notices={shell.notices} />
      {dialog && <Dialog key={dialog.name} dialog={dialog} />}
    </>
  );
}
