import type { ClubDialog } from '@tiletrio/shell/club';
import { club, common } from '@tiletrio/shell/messages';
import '@tiletrio/ui/club.css';
import '@tiletrio/ui/segments.css';
import { Blank } from '../../controls/Blank.tsx';
import { Button } from '../../controls/Button.tsx';
import { Dialog } from '../../frame/Dialog.tsx';
import { useMessages } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import { Overview } from './Overview.tsx';
import { ClubForm, Question } from './Steps.tsx';

export default function ClubScreen({ dialog }: { dialog: ClubDialog }) {
  const text = useMessages(club);
  const { dialogs } = useMessages(common);
  const tabs = useStore(dialog.tabs);
  const step = useStore(dialog.step);
  const problem = useStore(dialog.problem);
  return (
    <Dialog name="club">
      {tabs.length > 0 && (
        <div className="segments club-tabs" role="group" aria-label={dialogs.club}>
          {tabs.map(({ id, name }) => (
            <Button
              key={id}
              label={name}
              isPressed={step.kind === 'club' && id === step.club.id}
              onPress={() => dialog.choose(id)}
            />
          ))}
        </div>
      )}
      <p className="status" role="alert">
        {problem}
      </p>
      {step.kind === 'noServer' && <Blank icon="star" text={text.noServer} />}
      {step.kind === 'form' && <ClubForm dialog={dialog} invitedTo={step.invitedTo} />}
      {step.kind === 'club' && <Overview dialog={dialog} club={step.club} />}
      {step.kind === 'question' && <Question dialog={dialog} question={step.question} />}
    </Dialog>
  );
}
