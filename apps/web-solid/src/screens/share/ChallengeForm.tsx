import { challenge as section, common, ranking, share } from '@tiletrio/shell/messages';
import '@tiletrio/ui/field.css';
import { Show } from 'solid-js';
import { CopyButton } from '../../controls/CopyButton.tsx';
import { useController } from '../../useController.ts';
import { useMessages } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';

export function ChallengeForm() {
  const dialog = useController('share');
  const text = { ...useMessages(share), ...useMessages(section) };
  const { scores } = useMessages(common);
  const { problems } = useMessages(ranking);
  const shares = useStore(dialog.shares);
  const sender = useStore(dialog.sender);
  return (
    <Show when={shares()?.challenge}>
      {(challenge) => (
        <div class="part">
          <label class="field">
            <span>{text.sender}</span>
            <input
              dir="auto"
              autocomplete="off"
              aria-invalid={sender().problem !== undefined}
              attr:value={dialog.nickname}
              onInput={(event) => dialog.sign(event.currentTarget.value)}
            />
          </label>
          <Show when={sender().problem}>
            {(problem) => (
              <p class="note" role="alert">
                {problems[problem()]}
              </p>
            )}
          </Show>
          <CopyButton
            look="primary wide"
            icon="trophy"
            label={text.challenge}
            detail={text.challengeDetail(scores[shares()!.unit](challenge().score))}
            text={sender().problem ? undefined : challenge().linkFrom(sender().name)}
          />
        </div>
      )}
    </Show>
  );
}
