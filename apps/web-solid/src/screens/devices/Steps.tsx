import type { Step } from '@tiletrio/shell/devices';
import { devices } from '@tiletrio/shell/messages';
import { Show, type ParentProps } from 'solid-js';
import { Button } from '../../controls/Button.tsx';
import { CopyButton } from '../../controls/CopyButton.tsx';
import { takeFocus } from '../../refs.ts';
import { useController } from '../../useController.ts';
import { useMessages } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';

interface Props<Kind> {
  step: Extract<Step, { kind: Kind }>;
}

/** Takes the focus from the button whose place it takes. */
function Panel(props: ParentProps<{ title: string }>) {
  return (
    <section class="device-step" tabIndex={-1} aria-label={props.title} ref={takeFocus}>
      <h3>{props.title}</h3>
      {props.children}
    </section>
  );
}

function LinkToCopy(props: { link: string; isForPairing?: boolean }) {
  const text = useMessages(devices);
  return (
    <div class="prompt">
      <input
        readOnly
        dir="ltr"
        aria-label={text.link}
        value={props.link}
        data-pair-link={props.isForPairing ? props.link : undefined}
        onFocus={(event) => event.currentTarget.select()}
      />
      <CopyButton icon="copy" label={text.copy} text={props.link} />
    </div>
  );
}

export function Offer(props: Props<'offer'>) {
  const dialog = useController('devices');
  const text = useMessages(devices);
  return (
    <Panel title={text.add}>
      <p>{text.offerNote}</p>
      <svg class="qr" role="img" aria-label={text.qrCode} viewBox={`0 0 ${props.step.qr.size} ${props.step.qr.size}`}>
        <path d={props.step.qr.path} />
      </svg>
      <strong class="code" translate="no" dir="ltr">
        {props.step.code}
      </strong>
      <p class="note">{text.offerLimit}</p>
      <LinkToCopy link={props.step.link} isForPairing />
      <Button label={text.back} onPress={dialog.back} />
    </Panel>
  );
}

export function Recovery(props: Props<'recovery'>) {
  const dialog = useController('devices');
  const text = useMessages(devices);
  return (
    <Panel title={text.recovery}>
      <p>{text.recoveryNote}</p>
      <LinkToCopy link={props.step.link} />
      <div class="actions">
        <Button label={text.back} onPress={dialog.back} />
        <Button look="primary" icon="download" label={text.saveFile} onPress={dialog.saveRecovery} />
      </div>
    </Panel>
  );
}

export function Question(props: Props<'question'>) {
  const dialog = useController('devices');
  const text = useMessages(devices);
  const isBusy = useStore(dialog.isBusy);
  const question = () => text.questions[props.step.about];
  return (
    <Panel title={question().title}>
      <Show when={props.step.device?.label}>{(label) => <bdi translate="no">{label()}</bdi>}</Show>
      <p>{question().text}</p>
      <div class="actions">
        <Button label={text.cancel} onPress={dialog.back} />
        <button
          type="button"
          class="button primary"
          data-pair-accept={['join', 'recover'].includes(props.step.about) ? '' : undefined}
          aria-disabled={isBusy()}
          onClick={() => dialog.agree()}
        >
          {question().yes}
        </button>
      </div>
    </Panel>
  );
}
