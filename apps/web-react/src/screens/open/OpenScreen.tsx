import { createImporter } from '@tiletrio/shell/features/transfer/importer';
import { createOpener, wordOpening } from '@tiletrio/shell/features/transfer/opener';
import { opening } from '@tiletrio/shell/messages/en/data';
import '@tiletrio/ui/prompt.css';
import { useState, type SyntheticEvent } from 'react';
import { Button } from '../../controls/Button.tsx';
import { Dialog } from '../../frame/Dialog.tsx';
import { useMessages, useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import { FileButton } from '../data/FileButton.tsx';
import { ImportOutcome } from '../data/ImportOutcome.tsx';

export default function OpenScreen() {
  const shell = useShell();
  const text = useMessages(opening);
  const [opener] = useState(() => createOpener(shell));
  const [importer] = useState(() => createImporter(shell));
  const state = useStore(opener.state);
  const [link, setLink] = useState('');

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    void opener.open(link);
  }

  function accept(file: Blob): void {
    opener.clear();
    void importer.start(file);
  }

  return (
    <Dialog name="open">
      <p className="note">{text.note}</p>
      <form className="prompt" onSubmit={submit}>
        <input
          aria-label={text.link}
          placeholder={text.link}
          inputMode="url"
          autoComplete="off"
          required
          onChange={(event) => setLink(event.target.value)}
        />
        <button type="submit" className="button primary">
          {text.open}
        </button>
      </form>
      <FileButton label={text.file} isDisabled={state.kind === 'opening'} onChoose={(file) => void opener.open(file)} />
      <p className="status" role="status">
        {wordOpening(text, state)}
      </p>
      {state.kind === 'export' && <Button look="primary" label={text.import} onPress={() => accept(state.file)} />}
      <ImportOutcome importer={importer} />
    </Dialog>
  );
}
