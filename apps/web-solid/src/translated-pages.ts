/**
 * A browser that translates the page puts a `<font>` in each text node's place. Solid changes a text by writing to its
 * node's `data`, which would then do nothing. This makes such a write put a text node back.
 */
export function surviveTranslation(): void {
  Object.defineProperty(HTMLFontElement.prototype, 'data', {
    set(this: HTMLElement, text: string) {
      this.parentNode?.replaceChildren(text);
    },
  });
}
