import { lazy } from './async.tsx';
import { Boundary } from './frame/Boundary.tsx';
import { useShell } from './useShell.ts';
import { useStore } from './useStore.ts';

const DialogScreen = lazy(() => import('./screens/DialogScreen.tsx'));

export function Dialogs() {
  const { navigation } = useShell();
  const dialog = useStore(navigation.dialog);
  return (
    dialog && (
      <Boundary onError={navigation.closeDialog}>
        <DialogScreen {...dialog} />
      </Boundary>
    )
  );
}
