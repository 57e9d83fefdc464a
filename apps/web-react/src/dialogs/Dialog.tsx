import type { Dialog as Model } from '@tiletrio/shell/app/dialogs/views';
import { showModal } from '@tiletrio/shell/platform/modal';
import { useLayoutEffect, useRef } from 'react';
import { Button } from '../controls/Button.tsx';
import { ButtonGroup } from '../controls/ButtonGroup.tsx';
import { useStore } from '../useStore.ts';
import { ChoicesView } from './ChoicesView.tsx';
import { FilesView } from './FilesView.tsx';
import { HelpView } from './HelpView.tsx';
import { ListsView } from './ListsView.tsx';

export function Dialog({ dialog }: { dialog: Model }) {
  const view = useStore(dialog.view);
  const status = useStore(dialog.status);
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => showModal(element.current!, dialog.close.run), [dialog]);
  return (
    <dialog ref={element} className={`dialog dialog-${dialog.name}`} aria-label={dialog.title}>
      <div className="top">
        <h2>{dialog.title}</h2>
        <Button action={dialog.close} />
      </div>
      <div className="body" tabIndex={0} role="group" aria-label={dialog.title}>
        {view.tabs && (
          <div className="part">
            {view.tabs.map((group, index) => (
              <ButtonGroup key={index} className="segments" group={group} />
            ))}
          </div>
        )}
        {view.kind === 'choices' && <ChoicesView view={view} />}
        {view.kind === 'help' && <HelpView view={view} />}
        {view.kind === 'lists' && <ListsView view={view} />}
        {view.kind === 'files' && <FilesView view={view} />}
        <p className="status" role="status">
          {status}
        </p>
      </div>
    </dialog>
  );
}
