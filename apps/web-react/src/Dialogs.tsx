import { lazy, useDeferredValue } from 'react';
import { Boundary } from './frame/Boundary.tsx';
import { useShell } from './useShell.ts';
import { useStore } from './useStore.ts';

const DialogScreen = lazy(() => import('./screens/DialogScreen.tsx'));

export function Dialogs() {
  const shell = useShell();
  const hasPage = useStore(shell.page) !== undefined;
  const dialog = useStore(shell.navigation.dialog);
  // Deferred, so that one dialog stays until the next has loaded. It closes at once.
  const name = useDeferredValue(hasPage ? dialog?.name : undefined);
  return (
    <Boundary resetKey={name} onError={shell.navigation.closeDialog}>
      {dialog && name && <DialogScreen name={name} query={dialog.query} />}
    </Boundary>
  );
}
