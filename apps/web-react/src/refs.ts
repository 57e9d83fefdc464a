/** A `ref` for a part that takes the focus when it appears. */
export const takeFocus = (element: HTMLElement | null): void => element?.focus();
