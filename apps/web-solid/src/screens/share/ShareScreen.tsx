import { share } from '@tiletrio/shell/messages';
import { Show } from 'solid-js';
import { Button } from '../../controls/Button.tsx';
import { CopyButton } from '../../controls/CopyButton.tsx';
import { Dialog } from '../../frame/Dialog.tsx';
import { useController } from '../../useController.ts';
import { useMessages } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import { ChallengeForm } from './ChallengeForm.tsx';

export default function ShareScreen() {
  const dialog = useController('share');
  const text = useMessages(share);
  const hasGame = useStore(dialog.hasGame);
  const shares = useStore(dialog.shares);
  return (
    <Dialog name="share">
      <Show when={!hasGame()}>
        <p class="note">{text.nothing}</p>
      </Show>
      <ChallengeForm />
      <Show when={shares()}>
        {(made) => (
          <div class="rows">
            <CopyButton icon="copy" label={text.deal} detail={text.dealDetail} text={made().deal} />
            <CopyButton
              icon="play"
              label={text.replay}
              detail={made().replay ? text.replayDetail : text.tooLong}
              text={made().replay}
            />
            <Button icon="download" label={text.file} detail={text.fileDetail} onPress={dialog.saveFile} />
          </div>
        )}
      </Show>
      <Show when={shares()}>
        {(made) => (
          <details class="for-sites">
            <summary>{text.forSites}</summary>
            <CopyButton look="wide" icon="code" label={text.embed} detail={text.embedDetail} text={made().embed} />
          </details>
        )}
      </Show>
    </Dialog>
  );
}
