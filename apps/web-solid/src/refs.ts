import { showModal } from '@tiletrio/ui/modal';
import { onCleanup, onMount } from 'solid-js';

// A ref is called before its element is in the page, so these wait until it is.

export const takeFocus = (element: HTMLElement): void => onMount(() => element.focus());

export function openModal(element: HTMLDialogElement, onDismiss: () => void): void {
  onMount(() => onCleanup(showModal(element, onDismiss)));
}
