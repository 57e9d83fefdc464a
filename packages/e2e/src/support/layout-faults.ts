import type { Stop } from './tour.ts';

/** Runs in the page. When zoomed, a panel may scroll, as long as all of it can be reached. */
export function findFaults({ kind, isZoomed }: { kind: Stop; isZoomed: boolean }): string[] {
  const faults: string[] = [];
  const scope = document.querySelector('dialog') ?? document.body;
  const all = (selector: string) =>
    Array.from(scope.querySelectorAll<HTMLElement>(selector)).filter(
      (part) => part.checkVisibility() && !part.closest('.unseen, .icon-only .label'),
    );
  const nameOf = (part: Element) => `“${(part.ariaLabel || part.textContent || part.className).slice(0, 30)}”`;
  const isInside = (box: DOMRect, outer: DOMRect) =>
    box.left >= outer.left - 1 &&
    box.right <= outer.right + 1 &&
    box.top >= outer.top - 1 &&
    box.bottom <= outer.bottom + 1;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const root = document.documentElement;

  if (root.scrollWidth > root.clientWidth) faults.push('the page scrolls sideways');
  if (kind === 'board' && root.scrollHeight > root.clientHeight) faults.push('the page scrolls');
  for (const panel of all('.sheet, .body, .aside, .review')) {
    if (panel.scrollWidth > panel.clientWidth + 1) faults.push(`${panel.className} scrolls sideways`);
    if (!isZoomed && panel.matches('.sheet') && panel.scrollHeight > panel.clientHeight + 1)
      faults.push('the sheet scrolls');
    if (panel.matches('.body') && panel.scrollHeight > panel.clientHeight + 1 && scope.clientHeight < innerHeight * 0.7)
      faults.push('the dialog scrolls, though it has room to grow');
  }

  const board = kind === 'board' && document.querySelector('.screen .tiletrio-board')!.getBoundingClientRect();
  if (board) {
    if (!isInside(board, screen)) faults.push('the board is cut off');
    if (Math.min(board.width, board.height) < 100) faults.push('the board is under 100 px');
    for (const part of all('.sheet, .toolbar, .figures, .notice, .task, .feedback, .pad, .review, .header > *')) {
      const { left, right, top, bottom } = part.getBoundingClientRect();
      const overlap = Math.min(
        Math.min(right, board.right) - Math.max(left, board.left),
        Math.min(bottom, board.bottom) - Math.max(top, board.top),
      );
      if (overlap > 1) faults.push(`${part.className} covers the board`);
    }
  }

  // Squeezed by its container, or by another screen's rule for a class of the same name.
  for (const part of all('.button, label')) {
    if (part.scrollHeight > part.clientHeight + 2) faults.push(`${nameOf(part)} is higher than its box`);
  }

  for (const text of all('h1, h2, dt, dd, .label, .message, .note')) {
    // A player's own name may end in an ellipsis.
    if (text.querySelector('bdi') && getComputedStyle(text).textOverflow === 'ellipsis') continue;
    const range = document.createRange();
    range.selectNodeContents(text);
    const { left, right, width } = range.getBoundingClientRect();
    const box = (text.closest('.button, .figure') ?? text).getBoundingClientRect();
    if (width > 0 && (left < box.left - 1 || right > box.right + 1))
      faults.push(`${nameOf(text)} is wider than its box`);
    const words = document.createTreeWalker(text, NodeFilter.SHOW_TEXT);
    for (let node; (node = words.nextNode());) {
      // A player's own name may be one word that is wider than any box.
      if (node.parentElement?.closest('[translate=no]')) continue;
      for (const { 0: word, index } of node.textContent!.matchAll(/\b[A-Za-z]{2,16}\b/g)) {
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        if (new Set(Array.from(range.getClientRects()).flatMap(({ top, width }) => (width > 1 ? top : []))).size > 1)
          faults.push(`“${word}” is broken`);
      }
    }
  }

  for (const control of all('a, button, input:not([type=file]), .file-picker')) {
    // As a player would: only what is made to scroll is scrolled.
    if (
      kind !== 'board' ||
      control.closest(isZoomed ? '.sheet, .aside, .review' : '.aside, .slips') ||
      control.closest('.ratings, .tools, .swatches')
    ) {
      control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    }
    const box = control.getBoundingClientRect();
    const onTop = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
    if (!isInside(box, screen) && box.height <= innerHeight) faults.push(`${nameOf(control)} is cut off`);
    else if (!control.contains(onTop) && (kind === 'board' || !onTop?.closest('.notice')))
      faults.push(`${nameOf(control)} is covered`);
    // A column is as wide as its board allows.
    if (!control.matches('[data-column], .spots *') && Math.min(box.width, box.height) < 43.5)
      faults.push(`${nameOf(control)} is under 44 px`);
  }
  scrollTo(0, 0);
  return faults;
}
