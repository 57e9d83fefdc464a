import type { ClubDialog, ClubQuestion } from '@tiletrio/shell/club';
import { club } from '@tiletrio/shell/messages';
import '@tiletrio/ui/field.css';
import { Blank } from '../../controls/Blank.tsx';
import { Button } from '../../controls/Button.tsx';
import { Form } from '../../controls/Form.tsx';
import { takeFocus } from '../../refs.ts';
import { useMessages } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';

export function ClubForm({ dialog, invitedTo }: { dialog: ClubDialog; invitedTo: string | undefined }) {
  const text = useMessages(club);
  const isBusy = useStore(dialog.isBusy);

  function enter(data: FormData): void {
    dialog.enter(data.get('nickname') as string, invitedTo ? undefined : (data.get('club') as string));
  }

  return (
    <Form className="club-step" action={enter}>
      <Blank icon="star" text={invitedTo ? text.invited : text.intro}>
        {invitedTo && (
          <h3 className="club-name">
            <bdi translate="no">{invitedTo}</bdi>
          </h3>
        )}
      </Blank>
      {!invitedTo && (
        <label className="field">
          <span>{text.name}</span>
          <input name="club" dir="auto" autoComplete="off" required />
        </label>
      )}
      <label className="field">
        <span>{text.nickname}</span>
        <input name="nickname" dir="auto" autoComplete="off" required defaultValue={dialog.nickname} />
      </label>
      <button type="submit" className="button primary" aria-disabled={isBusy}>
        {invitedTo ? text.join : text.found}
      </button>
      <p className="note">{text.shared}</p>
    </Form>
  );
}

export function Question({ dialog, question }: { dialog: ClubDialog; question: ClubQuestion }) {
  const text = useMessages(club);
  const isBusy = useStore(dialog.isBusy);
  const action = text.actions[question.about];
  return (
    <div ref={takeFocus} className="club-step" role="group" aria-label={action} tabIndex={-1}>
      <h3 className="club-name">
        <bdi>{question.member?.name ?? action}</bdi>
      </h3>
      <p>{text.questions[question.about]}</p>
      <div className="actions">
        <Button label={text.cancel} onPress={() => dialog.ask(undefined)} />
        <Button look="primary" label={action} isDisabled={isBusy} onPress={dialog.agree} />
      </div>
    </div>
  );
}
