import type { DataDialog } from '@tiletrio/shell/data';
import { common, data } from '@tiletrio/shell/messages';
import { Button } from '../../controls/Button.tsx';
import { Figure } from '../../controls/Figure.tsx';
import { Dialog } from '../../frame/Dialog.tsx';
import { useMessages } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import { FileButton } from './FileButton.tsx';
import { ImportOutcome } from './ImportOutcome.tsx';

export default function DataScreen({ dialog }: { dialog: DataDialog }) {
  const text = useMessages(data);
  const { number } = useMessages(common);
  const { exporter, importer } = dialog;
  const holdings = useStore(exporter.holdings);
  const exportedAt = useStore(exporter.exportedAt);
  const file = useStore(exporter.file);
  const isImporting = useStore(dialog.isImporting);
  const today = useStore(dialog.today);

  return (
    <Dialog name="data">
      <dl className="figures">
        <Figure label={text.games}>{holdings ? number(holdings.games) : text.unknown}</Figure>
        <Figure label={text.space}>{holdings ? text.size(holdings.bytes) : text.unknown}</Figure>
        <Figure label={text.lastExport}>{text.exportedAt(exportedAt, today)}</Figure>
      </dl>
      <div className="part">
        <Button
          look="primary wide"
          icon="download"
          label={text.export}
          isDisabled={file === null}
          onPress={() => void exporter.exportAll()}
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
          {holdings.safety === 'clearable' && (
            <Button label={text.askToKeep} onPress={() => void exporter.askToKeep()} />
          )}
        </div>
      )}
    </Dialog>
  );
}
