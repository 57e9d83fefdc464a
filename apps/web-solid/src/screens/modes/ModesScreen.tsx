import '@tiletrio/ui/modes.css';
import { For, Index, Show } from 'solid-js';
import { GameTabs } from '../../controls/GameTabs.tsx';
import { Dialog } from '../../frame/Dialog.tsx';
import { useController } from '../../useController.ts';
import { useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import { Journey } from '../journey/Journey.tsx';
import { ModeCard } from './ModeCard.tsx';
import { SetupForm } from './SetupForm.tsx';

export default function ModesScreen() {
  const dialog = useController('modes');
  const { amendDialog } = useShell().navigation;
  const shown = useStore(dialog.shown);
  const statuses = useStore(() => shown().statuses);
  return (
    <Dialog name="modes">
      <Show when={shown().canChooseGame}>
        <GameTabs chosen={shown().definition.id} onChoose={(game) => amendDialog({ game })} />
      </Show>
      <Show when={shown().journey}>{(path) => <Journey path={path()} />}</Show>
      <ul class="mode-cards">
        <Index each={statuses()}>
          {(status) => (
            <ModeCard
              definition={shown().definition}
              status={status()}
              isCurrent={status().mode.id === shown().current}
            />
          )}
        </Index>
      </ul>
      <For each={shown().setups}>
        {(setup) => <SetupForm setup={setup} isOpen={setup.mode.id === shown().current} />}
      </For>
    </Dialog>
  );
}
