import { createBackup } from '@tiletrio/shell/features/transfer/backup';
import { createImporter } from '@tiletrio/shell/features/transfer/importer';
import { common } from '@tiletrio/shell/messages/en/common';
import { data } from '@tiletrio/shell/messages/en/data';
import { useEffect, useState } from 'react';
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
  const [backup] = useState(() => createBackup(shell));
  const [importer] = useState(() => createImporter(shell));
  const holdings = useStore(backup.holdings);
  const exportedAt = useStore(backup.exportedAt);
  const file = useStore(backup.file);
  const isImporting = useStore(importer.state).phase === 'working';
  useEffect(() => {
    if (!isImporting) void backup.measure();
  }, [backup, isImporting]);

  return (
    <Dialog name="data">
      <dl className="figures">
        <Figure label={text.games}>{holdings ? number(holdings.games) : text.unknown}</Figure>
        <Figure label={text.space}>{holdings ? text.size(holdings.bytes) : text.unknown}</Figure>
        <Figure label={text.lastExport}>{text.exportedAt(exportedAt, shell.dailies.today.get())}</Figure>
      </dl>
      <div className="part">
        <Button
          look="primary wide"
          icon="download"
          label={text.export}
          isDisabled={file === null}
          onPress={() => void backup.exportAll()}
        />
        <p className="note" role="status">
          {file ? text.exported(file) : text.exportNote}
        </p>
      </div>
      <div className="part">
        <FileButton label={text.import} isDisabled={isImporting} onChoose={(chosen) => void importer.start(chosen)} />
        <p className="note">{text.importNote}</p>
        <ImportOutcome importer={importer} />
      </div>
      {holdings && (
        <div className={`safety safety-${holdings.safety}`}>
          <p>{text.safety[holdings.safety]}</p>
          {holdings.safety === 'clearable' && <Button label={text.askToKeep} onPress={() => void backup.askToKeep()} />}
        </div>
      )}
    </Dialog>
  );
}
