import { createImporter } from '@tiletrio/shell/features/transfer/importer';
import { createOpener, wordOpening } from '@tiletrio/shell/features/transfer/opener';
import { opening } from '@tiletrio/shell/messages/en/data';
import '@tiletrio/ui/prompt.css';
import { createSignal, Show } from 'solid-js';
import { Button } from '../../controls/Button.tsx';
import { Dialog } from '../../frame/Dialog.tsx';
import { ofKind } from '../../narrow.ts';
import { useMessages, useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import { FileButton } from '../data/FileButton.tsx';
import { ImportOutcome } from '../data/ImportOutcome.tsx';

export default function OpenScreen() {
  const shell = useShell();
  const text = useMessages(opening);
  const opener = createOpener(shell);
  const importer = createImporter(shell);
  const state = useStore(() => opener.state);
  const [link, setLink] = createSignal('');

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void opener.open(link());
  }

  function accept(file: Blob): void {
    opener.clear();
    void importer.start(file);
  }

  return (
    <Dialog name="open">
      <p class="note">{text.note}</p>
      <form class="prompt" onSubmit={submit}>
        <input
          aria-label={text.link}
          placeholder={text.link}
          inputmode="url"
          autocomplete="off"
          required
          onInput={(event) => setLink(event.currentTarget.value)}
        />
        <button type="submit" class="button primary">
          {text.open}
        </button>
      </form>
      <FileButton
        label={text.file}
        isDisabled={state().kind === 'opening'}
        onChoose={(file) => void opener.open(file)}
      />
      <p class="status" role="status">
        {wordOpening(text, state())}
      </p>
      <Show when={ofKind(state(), 'export')}>
        {(offer) => <Button look="primary" label={text.import} onPress={() => accept(offer().file)} />}
      </Show>
      <ImportOutcome importer={importer} />
    </Dialog>
  );
}
