import type { Dialog as Model } from '@tiletrio/shell/app/dialogs/views';
import { ofKind } from '@tiletrio/shell/core/view';
import { showModal } from '@tiletrio/shell/platform/modal';
import { Index, Match, onCleanup, onMount, Show, Switch } from 'solid-js';
import { Button } from '../controls/Button.tsx';
import { ButtonGroup } from '../controls/ButtonGroup.tsx';
import { useStore } from '../useStore.ts';
import { ChoicesView } from './ChoicesView.tsx';
import { FilesView } from './FilesView.tsx';
import { HelpView } from './HelpView.tsx';
import { ListsView } from './ListsView.tsx';

export function Dialog(props: { dialog: Model }) {
  const view = useStore(() => props.dialog.view);
  const status = useStore(() => props.dialog.status);
  const open = (element: HTMLDialogElement) => onMount(() => onCleanup(showModal(element, props.dialog.close.run)));
  return (
    <dialog ref={open} class={`dialog dialog-${props.dialog.name}`} aria-label={props.dialog.title}>
      <div class="top">
        <h2>{props.dialog.title}</h2>
        <Button action={props.dialog.close} />
      </div>
      <div class="body" tabIndex={0} role="group" aria-label={props.dialog.title}>
        <Show when={view().tabs}>
          <div class="part">
            <Index each={view().tabs}>{(group) => <ButtonGroup class="segments" group={group()} />}</Index>
          </div>
        </Show>
        <Switch>
          <Match when={ofKind(view(), 'choices')}>{(shown) => <ChoicesView view={shown()} />}</Match>
          <Match when={ofKind(view(), 'help')}>{(shown) => <HelpView view={shown()} />}</Match>
          <Match when={ofKind(view(), 'lists')}>{(shown) => <ListsView view={shown()} />}</Match>
          <Match when={ofKind(view(), 'files')}>{(shown) => <FilesView view={shown()} />}</Match>
        </Switch>
        <p class="status" role="status">
          {status()}
        </p>
      </div>
    </dialog>
  );
}
