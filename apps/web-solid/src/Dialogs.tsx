import { onDemand } from '@tiletrio/shell';
import { lazy, Show } from 'solid-js';
import { ControllerContext } from './controller.ts';
import { Boundary } from './frame/Boundary.tsx';
import { useShell } from './useShell.ts';
import { useStore } from './useStore.ts';

const DialogScreen = lazy(onDemand(() => import('./screens/DialogScreen.tsx')).load);

export function Dialogs() {
  const shell = useShell();
  const shown = useStore(shell.dialog);
  return (
    <Show when={shown()} keyed>
      {(dialog) => (
        <Boundary onError={shell.navigation.closeDialog}>
          <ControllerContext.Provider value={dialog}>
            <DialogScreen kind={dialog.kind} />
          </ControllerContext.Provider>
        </Boundary>
      )}
    </Show>
  );
}
