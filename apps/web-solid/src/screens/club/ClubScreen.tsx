import { club, common } from '@tiletrio/shell/messages';
import '@tiletrio/ui/club.css';
import '@tiletrio/ui/segments.css';
import { Index, Match, Show, Switch } from 'solid-js';
import { Blank } from '../../controls/Blank.tsx';
import { Button } from '../../controls/Button.tsx';
import { Dialog } from '../../frame/Dialog.tsx';
import { ofKind } from '../../narrow.ts';
import { useController } from '../../useController.ts';
import { useMessages } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import { Overview } from './Overview.tsx';
import { Form, Question } from './Steps.tsx';

export default function ClubScreen() {
  const dialog = useController('club');
  const text = useMessages(club);
  const { dialogs } = useMessages(common);
  const tabs = useStore(dialog.tabs);
  const step = useStore(dialog.step);
  const problem = useStore(dialog.problem);
  return (
    <Dialog name="club">
      <Show when={tabs().length > 0}>
        <div class="segments club-tabs" role="group" aria-label={dialogs.club}>
          <Index each={tabs()}>
            {(tab) => (
              <Button
                label={tab().name}
                isPressed={tab().id === ofKind(step(), 'club')?.club.id}
                onPress={() => dialog.choose(tab().id)}
              />
            )}
          </Index>
        </div>
      </Show>
      <p class="status" role="alert">
        {problem()}
      </p>
      <Switch>
        <Match when={step().kind === 'noServer'}>
          <Blank icon="star" text={text.noServer} />
        </Match>
        <Match when={ofKind(step(), 'form')}>{(form) => <Form invitedTo={form().invitedTo} />}</Match>
        <Match when={ofKind(step(), 'club')}>{(shown) => <Overview club={shown().club} />}</Match>
        <Match when={ofKind(step(), 'question')}>{(asked) => <Question question={asked().question} />}</Match>
      </Switch>
    </Dialog>
  );
}
