import { addressOf, type DialogName } from '@tiletrio/shell';
import { common, menu, play } from '@tiletrio/shell/messages';
import type { IconName } from '@tiletrio/ui/icons';
import '@tiletrio/ui/menu.css';
import { For, Show } from 'solid-js';
import { Button, Link } from '../../controls/Button.tsx';
import { AppSwitch } from '../../frame/AppSwitch.tsx';
import { Dialog } from '../../frame/Dialog.tsx';
import { useController } from '../../useController.ts';
import { useMessages } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';

const COMMANDS = [
  { command: 'restart', icon: 'restart' },
  { command: 'redo', icon: 'redo' },
  { command: 'autoPlay', icon: 'play' },
  { command: 'showResult', icon: 'check' },
] as const;

function DialogLink(props: { name: DialogName; icon: IconName }) {
  const { dialogs } = useMessages(common);
  return <Link icon={props.icon} label={dialogs[props.name]} href={addressOf(props.name)} />;
}

export default function MenuScreen() {
  const dialog = useController('menu');
  const text = useMessages(menu);
  const labels = { ...useMessages(play), ...text };
  const offers = useStore(dialog.offers);
  return (
    <Dialog name="menu">
      <div class="destinations" role="group" aria-label={text.yours}>
        <DialogLink name="games" icon="history" />
        <DialogLink name="stats" icon="chart" />
        <DialogLink name="scores" icon="trophy" />
      </div>
      <div class="rows" role="group" aria-label={text.thisGame}>
        <DialogLink name="help" icon="help" />
        <DialogLink name="coach" icon="review" />
        <Show when={offers().commands}>
          <DialogLink name="modes" icon="calendar" />
        </Show>
        <For each={COMMANDS.filter(({ command }) => offers().commands?.[command] !== undefined)}>
          {({ command, icon }) => (
            <Button
              icon={icon}
              label={labels[command]}
              isDisabled={!offers().commands?.[command]}
              onPress={() => dialog.run(command)}
            />
          )}
        </For>
        <Show when={offers().canAnalyse}>
          <Button
            icon="analyse"
            label={offers().hasGame ? text.analyse : text.analysisBoard}
            onPress={dialog.analyse}
          />
        </Show>
        <Show when={offers().hasGame}>
          <DialogLink name="share" icon="share" />
        </Show>
      </div>
      <div class="rows lesser" role="group" aria-label={text.more}>
        <DialogLink name="settings" icon="settings" />
        <DialogLink name="club" icon="star" />
        <DialogLink name="open" icon="folder" />
        <DialogLink name="devices" icon="devices" />
        <DialogLink name="data" icon="download" />
        <AppSwitch />
      </div>
    </Dialog>
  );
}
