import { createBackup } from '@tiletrio/shell/features/transfer/backup';
import { createImporter } from '@tiletrio/shell/features/transfer/importer';
import { common } from '@tiletrio/shell/messages/en/common';
import { data } from '@tiletrio/shell/messages/en/data';
import { createEffect, createMemo, Show } from 'solid-js';
import { Button } from '../../controls/Button.tsx';
import { Figure } from '../../controls/Figure.tsx';
import { Dialog } from '../../frame/Dialog.tsx';
import { useMessages, useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import { FileButton } from './FileButton.tsx';
import { ImportOutcome } from './ImportOutcome.tsx';

export default function DataScreen() {
  const shell = useShell();
  const text = useMessages(data);
  const { number } = useMessages(common);
  const backup = createBackup(shell);
  const importer = createImporter(shell);
  const holdings = useStore(() => backup.holdings);
  const exportedAt = useStore(() => backup.exportedAt);
  const file = useStore(() => backup.file);
  const state = useStore(() => importer.state);
  const isImporting = createMemo(() => state().phase === 'working');
  createEffect(() => isImporting() || void backup.measure());

  return (
    <Dialog name="data">
      <dl class="figures">
        <Figure label={text.games}>{holdings() ? number(holdings()!.games) : text.unknown}</Figure>
        <Figure label={text.space}>{holdings() ? text.size(holdings()!.bytes) : text.unknown}</Figure>
        <Figure label={text.lastExport}>{text.exportedAt(exportedAt(), shell.dailies.today.get())}</Figure>
      </dl>
      <div class="part">
        <Button
          look="primary wide"
          icon="download"
          label={text.export}
          isDisabled={file() === null}
          onPress={() => void backup.exportAll()}
        />
        <p class="note" role="status">
          {file() ? text.exported(file()!) : text.exportNote}
        </p>
      </div>
      <div class="part">
        <FileButton label={text.import} isDisabled={isImporting()} onChoose={(chosen) => void importer.start(chosen)} />
        <p class="note">{text.importNote}</p>
        <ImportOutcome importer={importer} />
      </div>
      <Show when={holdings()?.safety}>
        {(safety) => (
          <div class={`safety safety-${safety()}`}>
            <p>{text.safety[safety()]}</p>
            <Show when={safety() === 'clearable'}>
              <Button label={text.askToKeep} onPress={() => void backup.askToKeep()} />
            </Show>
          </div>
        )}
      </Show>
    </Dialog>
  );
}
