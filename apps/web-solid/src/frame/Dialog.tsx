import type { DialogName } from '@tiletrio/shell';
import { common } from '@tiletrio/shell/messages';
import '@tiletrio/ui/dialog.css';
import type { ParentProps } from 'solid-js';
import { Button } from '../controls/Button.tsx';
import { openModal } from '../refs.ts';
import { useMessages, useShell } from '../useShell.ts';
import { Notices } from './Notices.tsx';

/** The frame of a screen that is drawn over the page. */
export function Dialog(props: ParentProps<{ name: DialogName }>) {
  const { closeDialog } = useShell().navigation;
  const text = useMessages(common);
  const title = () => text.dialogs[props.name];
  return (
    <dialog
      ref={(element) => openModal(element, closeDialog)}
      class={`dialog dialog-${props.name}`}
      aria-label={title()}
    >
      <div class="top">
        <h2>{title()}</h2>
        <Button look="icon-only" icon="close" label={text.close} onPress={closeDialog} />
      </div>
      <div class="body" tabIndex={0} role="group" aria-label={title()}>
        {props.children}
      </div>
      <Notices isInDialog />
    </dialog>
  );
}
