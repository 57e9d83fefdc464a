import { Show } from 'solid-js';
import { lazy } from './async.tsx';
import { Boundary } from './frame/Boundary.tsx';
import { useShell } from './useShell.ts';
import { useStore } from './useStore.ts';

const DialogScreen = lazy(() => import('./screens/DialogScreen.tsx'));

export function Dialogs() {
  const { navigation } = useShell();
  const dialog = useStore(() => navigation.dialog);
  return (
    <Show when={dialog()}>
      {(open) => (
        <Boundary onError={navigation.closeDialog}>
          <DialogScreen dialog={open()} />
        </Boundary>
      )}
    </Show>
  );
}
