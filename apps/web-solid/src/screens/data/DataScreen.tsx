import { common, data } from '@tiletrio/shell/messages';
import { Show } from 'solid-js';
import { Button } from '../../controls/Button.tsx';
import { Figure } from '../../controls/Figure.tsx';
import { Dialog } from '../../frame/Dialog.tsx';
import { useController } from '../../useController.ts';
import { useMessages } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import { FileButton } from './FileButton.tsx';
import { ImportOutcome } from './ImportOutcome.tsx';

export default function DataScreen() {
  const dialog = useController('data');
  const text = useMessages(data);
  const { number } = useMessages(common);
  const holdings = useStore(dialog.exporter.holdings);
  const exportedAt = useStore(dialog.exporter.exportedAt);
  const file = useStore(dialog.exporter.file);
  const isImporting = useStore(dialog.isImporting);
  const today = useStore(dialog.today);

  return (
    <Dialog name="data">
      <dl class="figures">
        <Figure label={text.games}>{holdings() ? number(holdings()!.games) : text.unknown}</Figure>
        <Figure label={text.space}>{holdings() ? text.size(holdings()!.bytes) : text.unknown}</Figure>
        <Figure label={text.lastExport}>{text.exportedAt(exportedAt(), today())}</Figure>
      </dl>
      <div class="part">
        <Button
          look="primary wide"
          icon="download"
          label={text.export}
          isDisabled={file() === null}
          onPress={() => void dialog.exporter.exportAll()}
        />
        <p class="note" role="status">
          {file() ? text.exported(file()!) : text.exportNote}
        </p>
      </div>
      <div class="part">
        <FileButton
          label={text.import}
          isDisabled={isImporting()}
          onChoose={(chosen) => void dialog.importer.start(chosen)}
        />
        <p class="note">{text.importNote}</p>
        <ImportOutcome importer={dialog.importer} />
      </div>
      <Show when={holdings()?.safety}>
        {(safety) => (
          <div class={`safety safety-${safety()}`}>
            <p>{text.safety[safety()]}</p>
            <Show when={safety() === 'clearable'}>
              <Button label={text.askToKeep} onPress={() => void dialog.exporter.askToKeep()} />
            </Show>
          </div>
        )}
      </Show>
    </Dialog>
  );
}
