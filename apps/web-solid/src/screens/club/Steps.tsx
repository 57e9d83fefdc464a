import type { ClubQuestion } from '@tiletrio/shell/club';
import { club } from '@tiletrio/shell/messages';
import '@tiletrio/ui/field.css';
import { Show } from 'solid-js';
import { Blank } from '../../controls/Blank.tsx';
import { Button } from '../../controls/Button.tsx';
import { takeFocus } from '../../refs.ts';
import { useController } from '../../useController.ts';
import { useMessages } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';

export function Form(props: { invitedTo: string | undefined }) {
  const dialog = useController('club');
  const text = useMessages(club);
  const isBusy = useStore(dialog.isBusy);
  let name!: HTMLInputElement;
  let nickname!: HTMLInputElement;

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    dialog.enter(nickname.value, props.invitedTo ? undefined : name.value);
  }

  return (
    <form class="club-step" onSubmit={submit}>
      <Blank icon="star" text={props.invitedTo ? text.invited : text.intro}>
        <Show when={props.invitedTo}>
          <h3 class="club-name">
            <bdi translate="no">{props.invitedTo}</bdi>
          </h3>
        </Show>
      </Blank>
      <Show when={!props.invitedTo}>
        <label class="field">
          <span>{text.name}</span>
          <input ref={name} name="club" dir="auto" autocomplete="off" required />
        </label>
      </Show>
      <label class="field">
        <span>{text.nickname}</span>
        <input ref={nickname} name="nickname" dir="auto" autocomplete="off" required attr:value={dialog.nickname} />
      </label>
      <button type="submit" class="button primary" aria-disabled={isBusy()}>
        {props.invitedTo ? text.join : text.found}
      </button>
      <p class="note">{text.shared}</p>
    </form>
  );
}

export function Question(props: { question: ClubQuestion }) {
  const dialog = useController('club');
  const text = useMessages(club);
  const isBusy = useStore(dialog.isBusy);
  const action = () => text.actions[props.question.about];
  return (
    <div ref={takeFocus} class="club-step" role="group" aria-label={action()} tabIndex={-1}>
      <h3 class="club-name">
        <bdi>{props.question.member?.name ?? action()}</bdi>
      </h3>
      <p>{text.questions[props.question.about]}</p>
      <div class="actions">
        <Button label={text.cancel} onPress={() => dialog.ask(undefined)} />
        <Button look="primary" label={action()} isDisabled={isBusy()} onPress={dialog.agree} />
      </div>
    </div>
  );
}
