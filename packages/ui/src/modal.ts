/** Opens a `<dialog>`, which Escape and a press on its backdrop dismiss. Closing it gives the focus back. */
export function showModal(dialog: HTMLDialogElement, onDismiss: () => void): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  let beganOnBackdrop = false;
  // Both ends of the press, so that selecting text and letting go outside does not close it.
  dialog.addEventListener('pointerdown', (event) => (beganOnBackdrop = event.target === dialog), { signal });
  dialog.addEventListener('click', (event) => beganOnBackdrop && event.target === dialog && onDismiss(), { signal });
  // `cancel` comes at once, so the very next key reaches the game; a browser may skip it, and then `close` tells.
  dialog.addEventListener('cancel', onDismiss, { signal });
  dialog.addEventListener('close', () => dialog.open || onDismiss(), { signal });
  dialog.showModal();
  return () => {
    listening.abort();
    dialog.close();
  };
}
