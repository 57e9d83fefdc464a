import type { DevicesDialog, Step } from '@tiletrio/shell/devices';
import { devices } from '@tiletrio/shell/messages';
import type { PropsWithChildren } from 'react';
import { Button } from '../../controls/Button.tsx';
import { CopyButton } from '../../controls/CopyButton.tsx';
import { takeFocus } from '../../refs.ts';
import { useMessages } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';

interface Props<Kind> {
  dialog: DevicesDialog;
  step: Extract<Step, { kind: Kind }>;
}

/** Takes the focus from the button whose place it takes. */
function Panel({ title, children }: PropsWithChildren<{ title: string }>) {
  return (
    <section className="device-step" tabIndex={-1} aria-label={title} ref={takeFocus}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

function LinkToCopy({ link, isForPairing }: { link: string; isForPairing?: boolean }) {
  const text = useMessages(devices);
  return (
    <div className="prompt">
      <input
        readOnly
        dir="ltr"
        aria-label={text.link}
        value={link}
        data-pair-link={isForPairing ? link : undefined}
        onFocus={(event) => event.currentTarget.select()}
      />
      <CopyButton icon="copy" label={text.copy} text={link} />
    </div>
  );
}

export function Offer({ dialog, step }: Props<'offer'>) {
  const text = useMessages(devices);
  return (
    <Panel title={text.add}>
      <p>{text.offerNote}</p>
      <svg className="qr" role="img" aria-label={text.qrCode} viewBox={`0 0 ${step.qr.size} ${step.qr.size}`}>
        <path d={step.qr.path} />
      </svg>
      <strong className="code" translate="no" dir="ltr">
        {step.code}
      </strong>
      <p className="note">{text.offerLimit}</p>
      <LinkToCopy link={step.link} isForPairing />
      <Button label={text.back} onPress={dialog.back} />
    </Panel>
  );
}

export function Recovery({ dialog, step }: Props<'recovery'>) {
  const text = useMessages(devices);
  return (
    <Panel title={text.recovery}>
      <p>{text.recoveryNote}</p>
      <LinkToCopy link={step.link} />
      <div className="actions">
        <Button label={text.back} onPress={dialog.back} />
        <Button look="primary" icon="download" label={text.saveFile} onPress={dialog.saveRecovery} />
      </div>
    </Panel>
  );
}

export function Question({ dialog, step }: Props<'question'>) {
  const text = useMessages(devices);
  const isBusy = useStore(dialog.isBusy);
  const question = text.questions[step.about];
  return (
    <Panel title={question.title}>
      {step.device?.label && <bdi translate="no">{step.device.label}</bdi>}
      <p>{question.text}</p>
      <div className="actions">
        <Button label={text.cancel} onPress={dialog.back} />
        <button
          type="button"
          className="button primary"
          data-pair-accept={['join', 'recover'].includes(step.about) ? '' : undefined}
          aria-disabled={isBusy}
          onClick={dialog.agree}
        >
          {question.yes}
        </button>
      </div>
    </Panel>
  );
}
