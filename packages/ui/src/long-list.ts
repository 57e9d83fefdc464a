/** The rows of a long list that are drawn: those in view, and a few on each side for a quick scroll or the Tab key. */
export interface RowRange {
  readonly from: number;
  readonly to: number;
}

const SPARE_ROWS = 4;

export const FIRST_ROWS: RowRange = { from: 0, to: 12 };

/** Follows a scrolling element whose rows are all as tall as its `--row`, which is in rem. Returns what stops that. */
export function watchRows(scroller: HTMLElement, onChange: (range: RowRange) => void): () => void {
  let last = FIRST_ROWS;
  let rowHeight = 0;

  function update(): void {
    if (!(rowHeight > 0)) return;
    const from = Math.max(0, Math.floor(scroller.scrollTop / rowHeight) - SPARE_ROWS);
    const to = Math.max(
      FIRST_ROWS.to,
      Math.ceil((scroller.scrollTop + scroller.clientHeight) / rowHeight) + SPARE_ROWS,
    );
    if (from !== last.from || to !== last.to) onChange((last = { from, to }));
  }

  const observer = new ResizeObserver(() => {
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    rowHeight = rem * parseFloat(getComputedStyle(scroller).getPropertyValue('--row'));
    update();
  });
  observer.observe(scroller);
  scroller.addEventListener('scroll', update, { passive: true });
  return () => {
    observer.disconnect();
    scroller.removeEventListener('scroll', update);
  };
}
