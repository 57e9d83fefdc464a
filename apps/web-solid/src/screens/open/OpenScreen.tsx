import { opening } from '@tiletrio/shell/messages';
import { wordOpening } from '@tiletrio/shell/open';
import { Show } from 'solid-js';
import { Button } from '../../controls/Button.tsx';
import { Prompt } from '../../controls/Prompt.tsx';
import { Dialog } from '../../frame/Dialog.tsx';
import { ofKind } from '../../narrow.ts';
import { useController } from '../../useController.ts';
import { useMessages } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import { FileButton } from '../data/FileButton.tsx';
import { ImportOutcome } from '../data/ImportOutcome.tsx';

export default function OpenScreen() {
  const dialog = useController('open');
  const text = useMessages(opening);
  const state = useStore(dialog.state);
  return (
    <Dialog name="open">
      <p class="note">{text.note}</p>
      <Prompt
        asksFor="link"
        label={text.link}
        action={text.open}
        look="primary"
        onSubmit={(link) => void dialog.open(link)}
      />
      <FileButton
        label={text.file}
        isDisabled={state().kind === 'opening'}
        onChoose={(file) => void dialog.open(file)}
      />
      <p class="status" role="status">
        {wordOpening(text, state())}
      </p>
      <Show when={ofKind(state(), 'export')}>
        {(offer) => <Button look="primary" label={text.import} onPress={() => dialog.importFile(offer().file)} />}
      </Show>
      <ImportOutcome importer={dialog.importer} />
    </Dialog>
  );
}
