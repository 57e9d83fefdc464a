import { gamesWithJourney } from '@tiletrio/shell/app/journey';
import { modeStatuses } from '@tiletrio/shell/app/modes';
import { levelOf } from '@tiletrio/shell/play/modes';
import type { Query } from '@tiletrio/shell/base/routes';
import type { GameDefinition } from '@tiletrio/shell/play/definition';
import '@tiletrio/ui/modes.css';
import { For, Index, Show } from 'solid-js';
import { GameTabs } from '../../controls/GameTabs.tsx';
import { Dialog } from '../../frame/Dialog.tsx';
import { ofKind } from '../../narrow.ts';
import { useGame } from '../../useGame.ts';
import { useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import { Journey } from '../journey/Journey.tsx';
import { ModeCard } from './ModeCard.tsx';
import { SetupForm } from './SetupForm.tsx';

function Modes(props: { definition: GameDefinition }) {
  const shell = useShell();
  const page = useStore(() => shell.page);
  const statuses = useStore(() => modeStatuses(shell, props.definition));
  const current = () => (page()?.definition === props.definition ? ofKind(page(), 'play')?.match.mode.id : undefined);
  return (
    <Dialog name="modes">
      <Show when={!page()?.definition}>
        <GameTabs chosen={props.definition.id} onChoose={(game) => shell.navigation.amendDialog({ game })} />
      </Show>
      <Show when={gamesWithJourney.includes(props.definition.id)}>
        <Journey game={props.definition.id} level={levelOf(ofKind(page(), 'play')?.match.mode)} />
      </Show>
      <ul class="mode-cards">
        <Index each={statuses()}>
          {(status) => (
            <ModeCard definition={props.definition} status={status()} isCurrent={status().mode.id === current()} />
          )}
        </Index>
      </ul>
      <For each={props.definition.modes.filter(({ setup }) => setup)}>
        {(mode) => <SetupForm definition={props.definition} mode={mode} isOpen={mode.id === current()} />}
      </For>
    </Dialog>
  );
}

export default function ModesScreen(props: { query: Query }) {
  const definition = useGame(() => props.query);
  return <Show when={definition()}>{(loaded) => <Modes definition={loaded()} />}</Show>;
}
