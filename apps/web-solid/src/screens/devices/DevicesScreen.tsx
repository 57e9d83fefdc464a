import { devices } from '@tiletrio/shell/messages';
import '@tiletrio/ui/devices.css';
import { Match, Switch } from 'solid-js';
import { Icon } from '../../controls/Icon.tsx';
import { Dialog } from '../../frame/Dialog.tsx';
import { ofKind } from '../../narrow.ts';
import { useController } from '../../useController.ts';
import { useMessages } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import { Overview } from './Overview.tsx';
import { Offer, Question, Recovery } from './Steps.tsx';

const ICONS = { saved: 'check', waiting: 'history', off: 'pause' } as const;

export default function DevicesScreen() {
  const dialog = useController('devices');
  const text = useMessages(devices);
  const state = useStore(dialog.state);
  const situation = useStore(dialog.situation);
  const step = useStore(dialog.step);
  const outcome = useStore(dialog.outcome);
  return (
    <Dialog name="devices">
      <div class="backup" data-backup={state()}>
        <Icon name={ICONS[state()]} />
        <strong>{text.states[state()]}</strong>
        <p>{text.situations[situation()]}</p>
      </div>
      <p class="status" role="status">
        {outcome() && text.outcomes[outcome()!]}
      </p>
      <Switch fallback={<Overview />}>
        <Match when={ofKind(step(), 'offer')}>{(offer) => <Offer step={offer()} />}</Match>
        <Match when={ofKind(step(), 'recovery')}>{(shown) => <Recovery step={shown()} />}</Match>
        <Match when={ofKind(step(), 'question')}>{(asked) => <Question step={asked()} />}</Match>
      </Switch>
    </Dialog>
  );
}
