import { help } from '@tiletrio/shell/messages';
import '@tiletrio/ui/help.css';
import { For, Show } from 'solid-js';
import { Picture } from '../../board/Picture.tsx';
import { GameTabs } from '../../controls/GameTabs.tsx';
import { Dialog } from '../../frame/Dialog.tsx';
import { useController } from '../../useController.ts';
import { useMessages, useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';

export default function HelpScreen() {
  const dialog = useController('help');
  const { amendDialog } = useShell().navigation;
  const text = useMessages(help);
  const shown = useStore(dialog.shown);
  const definition = () => shown().definition;
  return (
    <Dialog name="help">
      <Show when={shown().canChooseGame}>
        <GameTabs chosen={definition().id} onChoose={(game) => amendDialog({ game })} />
      </Show>
      <ol class="lessons">
        <For each={shown().rules}>
          {(rule) => (
            <li>
              <Picture scene={rule.picture} />
              <p>{rule.text}</p>
            </li>
          )}
        </For>
      </ol>
      <p class="note">{text.note}</p>
      <div class="part">
        <h3 class="heading">{text.keys}</h3>
        <dl class="shortcuts">
          <For each={[...definition().messages.shortcuts, ...text.shortcuts]}>
            {({ keys, effect }) => (
              <div>
                <dt>
                  <kbd>{keys}</kbd>
                </dt>
                <dd>{effect}</dd>
              </div>
            )}
          </For>
        </dl>
      </div>
    </Dialog>
  );
}
