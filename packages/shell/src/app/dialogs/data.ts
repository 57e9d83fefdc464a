import type { Day } from '../../base/days.ts';
import { derive, together, type Store } from '../../base/store.ts';
import { createExporter, type Exporter } from '../../features/transfer/exporter.ts';
import { createImporter, type Importer } from '../../features/transfer/importer.ts';
import type { DialogBase, DialogNeeds } from '../dialog.ts';

export { linesOf, type Importer } from '../../features/transfer/importer.ts';

export interface DataDialog extends DialogBase {
  readonly kind: 'data';
  readonly exporter: Exporter;
  readonly importer: Importer;
  readonly isImporting: Store<boolean>;
  readonly today: Store<Day>;
}

export function openDataDialog(needs: DialogNeeds): DataDialog {
  const exporter = createExporter(needs);
  const importer = createImporter(needs);
  const isImporting = derive(() => importer.state.get().phase === 'working');
  void exporter.measure();
  return {
    kind: 'data',
    exporter,
    importer,
    isImporting,
    today: needs.dailies.today,
    close: together(
      importer.show(),
      isImporting.subscribe(() => isImporting.get() || void exporter.measure()),
    ),
  };
}
