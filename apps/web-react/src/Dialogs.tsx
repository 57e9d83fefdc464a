import { Boundary } from './frame/Boundary.tsx';
import { lazyPart } from './lazy.tsx';
import { useShell } from './useShell.ts';
import { useStore } from './useStore.ts';

const DialogScreen = lazyPart(() => import('./screens/DialogScreen.tsx'));

export function Dialogs() {
  const shell = useShell();
  const dialog = useStore(shell.dialog);
  if (!dialog) return null;
  return (
    <Boundary onError={shell.navigation.closeDialog}>
      <DialogScreen dialog={dialog} />
    </Boundary>
  );
}
