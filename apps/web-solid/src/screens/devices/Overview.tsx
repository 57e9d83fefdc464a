import { common, devices } from '@tiletrio/shell/messages';
import { For, Show } from 'solid-js';
import { Button, Link } from '../../controls/Button.tsx';
import { Prompt } from '../../controls/Prompt.tsx';
import { Switch } from '../../controls/Switch.tsx';
import { createReconciled } from '../../createReconciled.ts';
import { useController } from '../../useController.ts';
import { useMessages } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';

export function Overview() {
  const dialog = useController('devices');
  const text = useMessages(devices);
  const { dialogs } = useMessages(common);
  const state = useStore(dialog.state);
  const isOffered = useStore(dialog.isOffered);
  const listed = createReconciled(useStore(dialog.devices));
  const canPair = useStore(dialog.canPair);
  const hasCopy = useStore(dialog.hasCopy);

  return (
    <>
      <Show
        when={isOffered()}
        fallback={<Link look="primary wide" icon="download" label={dialogs.data} href={dialog.exportAddress} />}
      >
        <div class="part">
          <button
            type="button"
            class="button primary"
            data-pair-start=""
            aria-disabled={!canPair()}
            onClick={() => canPair() && dialog.offerCode()}
          >
            {text.add}
          </button>
          <Prompt asksFor="code" label={text.code} action={text.join} onSubmit={dialog.enter} />
        </div>
      </Show>
      <div class="rows">
        <Show when={isOffered()}>
          <Switch label={text.backUp} isOn={state() !== 'off'} onChange={dialog.switchTo} />
          <Button
            icon="download"
            label={text.recovery}
            detail={text.recoveryDetail}
            isDisabled={!hasCopy()}
            onPress={dialog.showRecovery}
          />
        </Show>
        <Show when={isOffered() || hasCopy()}>
          <Button icon="discard" label={text.erase} isDisabled={!hasCopy()} onPress={dialog.askToErase} />
        </Show>
      </div>
      <Show when={listed.length > 0}>
        <div class="part">
          <h3 class="heading">{text.yourDevices}</h3>
          <ul class="rows device-list">
            <For each={listed}>
              {(device) => (
                <li>
                  <span class="label">
                    <bdi translate="no">{device.label || text.unnamed}</bdi>
                    <small>{device.isThis ? text.thisDevice : text.seen(device.seen)}</small>
                  </span>
                  <Show when={!device.isThis}>
                    <Button label={text.remove} onPress={() => dialog.askToRemove(device)} />
                  </Show>
                </li>
              )}
            </For>
          </ul>
        </div>
      </Show>
    </>
  );
}
