import type { DialogName } from '@tiletrio/shell';
import { common } from '@tiletrio/shell/messages';
import '@tiletrio/ui/dialog.css';
import { showModal } from '@tiletrio/ui/modal';
import type { ReactNode } from 'react';
import { Button } from '../controls/Button.tsx';
import { useMessages, useShell } from '../useShell.ts';
import { Notices } from './Notices.tsx';

/** The frame of a screen that is drawn over the page. */
export function Dialog({ name, children }: { name: DialogName; children: ReactNode }) {
  const { closeDialog } = useShell().navigation;
  const text = useMessages(common);
  const title = text.dialogs[name];
  return (
    <dialog ref={(dialog) => showModal(dialog!, closeDialog)} className={`dialog dialog-${name}`} aria-label={title}>
      <div className="top">
        <h2>{title}</h2>
        <Button look="icon-only" icon="close" label={text.close} onPress={closeDialog} />
      </div>
      <div className="body" tabIndex={0} role="group" aria-label={title}>
        {children}
      </div>
      <Notices isInDialog />
    </dialog>
  );
}
