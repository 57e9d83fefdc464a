import type { DevicesDialog } from '@tiletrio/shell/devices';
import { common, devices } from '@tiletrio/shell/messages';
import { Button, Link } from '../../controls/Button.tsx';
import { Prompt } from '../../controls/Prompt.tsx';
import { Switch } from '../../controls/Switch.tsx';
import { useMessages } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';

export function Overview({ dialog }: { dialog: DevicesDialog }) {
  const text = useMessages(devices);
  const { dialogs } = useMessages(common);
  const state = useStore(dialog.state);
  const isOffered = useStore(dialog.isOffered);
  const listed = useStore(dialog.devices);
  const canPair = useStore(dialog.canPair);
  const hasCopy = useStore(dialog.hasCopy);
  return (
    <>
      {isOffered ? (
        <div className="part">
          <button
            type="button"
            className="button primary"
            data-pair-start=""
            aria-disabled={!canPair}
            onClick={() => canPair && dialog.offerCode()}
          >
            {text.add}
          </button>
          <Prompt asksFor="code" label={text.code} action={text.join} onSubmit={dialog.enter} />
        </div>
      ) : (
        <Link look="primary wide" icon="download" label={dialogs.data} href={dialog.exportAddress} />
      )}
      <div className="rows">
        {isOffered && (
          <>
            <Switch label={text.backUp} isOn={state !== 'off'} onChange={dialog.switchTo} />
            <Button
              icon="download"
              label={text.recovery}
              detail={text.recoveryDetail}
              isDisabled={!hasCopy}
              onPress={dialog.showRecovery}
            />
          </>
        )}
        {(isOffered || hasCopy) && (
          <Button icon="discard" label={text.erase} isDisabled={!hasCopy} onPress={dialog.askToErase} />
        )}
      </div>
      {listed.length > 0 && (
        <div className="part">
          <h3 className="heading">{text.yourDevices}</h3>
          <ul className="rows device-list">
            {listed.map((device) => (
              <li key={device.id}>
                <span className="label">
                  <bdi translate="no">{device.label || text.unnamed}</bdi>
                  <small>{device.isThis ? text.thisDevice : text.seen(device.seen)}</small>
                </span>
                {!device.isThis && <Button label={text.remove} onPress={() => dialog.askToRemove(device)} />}
              </li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}
