import { opening } from '@tiletrio/shell/messages';
import { wordOpening, type ReplayDialog } from '@tiletrio/shell/open';
import { Button } from '../../controls/Button.tsx';
import { Prompt } from '../../controls/Prompt.tsx';
import { Dialog } from '../../frame/Dialog.tsx';
import { useMessages } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import { FileButton } from '../data/FileButton.tsx';
import { ImportOutcome } from '../data/ImportOutcome.tsx';

export default function OpenScreen({ dialog }: { dialog: ReplayDialog }) {
  const text = useMessages(opening);
  const state = useStore(dialog.state);
  return (
    <Dialog name="open">
      <p className="note">{text.note}</p>
      <Prompt
        asksFor="link"
        label={text.link}
        action={text.open}
        look="primary"
        onSubmit={(link) => void dialog.open(link)}
      />
      <FileButton label={text.file} isDisabled={state.kind === 'opening'} onChoose={(file) => void dialog.open(file)} />
      <p className="status" role="status">
        {wordOpening(text, state)}
      </p>
      {state.kind === 'export' && (
        <Button look="primary" label={text.import} onPress={() => dialog.importFile(state.file)} />
      )}
      <ImportOutcome importer={dialog.importer} />
    </Dialog>
  );
}
