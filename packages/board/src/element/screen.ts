import type { GameState } from '@tiletrio/engine/core';
import type { Board } from '../board.ts';
import { create, createButton, setAttributes, setText } from '../dom.ts';
import { createInput, type BoardInput } from '../input.ts';
import { readKey, runKey } from '../keys.ts';
import type { PointerInput } from '../pointer.ts';
import { createRenderer } from '../render.ts';
import type { Store } from '../store.ts';
import type { BoardTable } from '../view.ts';
import { playControls, replayControls } from './controls.ts';
import { messages } from './messages.ts';

/** All that the element shows of one game. Its listeners are on its own nodes, so they go when those do. */
export interface Screen {
  readonly node: HTMLElement;
  setConnected?(isConnected: boolean): void;
}

function resultOf({ won, over, score, moveCount }: GameState): string {
  if (!won) return over ? messages.lost : '';
  if (!over) return messages.wonAndPlaying;
  return score === undefined ? messages.wonInMoves(moveCount) : messages.wonWithScore(score);
}

function watch<T>(store: Store<T>, show: (value: T) => void): void {
  store.subscribe(() => show(store.get()));
  show(store.get());
}

/** Written in place, because a screen reader loses its place in a table that is replaced. */
function createTable(caption: string, first: BoardTable) {
  const table = create('table', {}, create('caption', {}, caption));
  const notes = create('p');
  const headers = first.columns.map(() => create('th', { scope: 'col' }));
  table.append(create('tr', {}, create('td'), ...headers));
  const cells = first.rows.flatMap(({ header, cells: row }) => {
    const nodes = row.map(() => create('td'));
    table.append(create('tr', {}, create('th', { scope: 'row' }, header), ...nodes));
    return nodes;
  });
  function update(reading: BoardTable): void {
    const texts = [...reading.columns, ...reading.rows.flatMap((row) => row.cells), reading.notes.join(' ')];
    [...headers, ...cells, notes].forEach((node, index) => setText(node, texts[index] ?? ''));
  }
  return { nodes: [table, notes], update };
}

function listenToPointers(stage: HTMLElement, { pointer }: BoardInput): void {
  for (const name of ['down', 'move', 'up', 'cancel'] as const) {
    stage.addEventListener(`pointer${name}`, (event) => pointer[name](event as PointerEvent & PointerInput));
  }
  stage.addEventListener('click', pointer.click, { capture: true });
  // `touch-action` stops the scroll but not the fling behind it, and Chrome spends the next tap on ending that fling.
  stage.addEventListener(
    'touchmove',
    (event) => {
      if (event.cancelable && event.touches.length === 1 && stage.dataset.gesture) event.preventDefault();
    },
    { passive: false },
  );
  stage.addEventListener('gotpointercapture', ({ target }) => target === stage && (stage.dataset.gesture = 'on'));
  stage.addEventListener('pointerdown', () => delete stage.dataset.gesture);
}

export function createScreen(board: Board, isReplay: boolean, startAgain: () => void): Screen {
  const { view, layout } = board;
  const input = isReplay ? undefined : createInput(board);
  const start = board.state.get();
  const limit = view.moveLimit?.(start);

  const score = create('b', { 'data-score': '' });
  const figure = create('p', { class: 'score', part: 'score' });
  figure.append(start.score === undefined ? messages.moves : messages.score, ' ', score);
  if (limit) figure.append(' ', messages.limit(limit));
  const result = create('p', { class: 'result', part: 'result', role: 'status' });

  const drawing = create('div', { part: 'board' });
  const stage = create('div', { class: 'stage', tabindex: '0', role: 'group', 'aria-label': view.label }, drawing);
  stage.style.aspectRatio = `${layout.width} / ${layout.height}`;
  if (input) listenToPointers(stage, input);

  const message = create('p', { class: 'message', part: 'message' });
  const announcement = create('p', { 'aria-live': 'polite', 'aria-atomic': 'true' });
  const table = createTable(view.label, view.read(start));
  // A screen reader keeps swipes and arrow keys for itself.
  const pad = (input ? (view.pad ?? []) : []).map(({ label, move }) => createButton(label, () => board.play(move)));
  for (const button of pad) button.tabIndex = -1;
  const controls = isReplay
    ? replayControls(board, (isPlaying) => setAttributes(announcement, { 'aria-live': isPlaying ? 'off' : 'polite' }))
    : playControls(board, startAgain);

  const node = create(
    'div',
    { class: isReplay ? 'frame' : 'frame playable', part: 'frame', lang: 'en' },
    create('div', { class: 'top' }, figure, result),
    stage,
    message,
    create('div', { class: 'controls', part: 'controls' }, ...controls.nodes),
    create('div', { class: 'unseen' }, announcement, ...pad, ...table.nodes),
  );
  node.addEventListener('keydown', (event) => {
    const key = readKey(event);
    const effect = key && (input?.effectOf(key) ?? controls.effectOf(key));
    runKey(event, effect);
    // The page's own shortcuts must not act on a key that made a move.
    if (effect) event.stopPropagation();
  });

  watch(board.scene, createRenderer(drawing, input?.tap));
  watch(board.message, (text) => setText(message, text));
  watch(board.announcement, (text) => setText(announcement, text));
  watch(board.state, (state) => {
    setText(score, messages.figure(state.score ?? state.moveCount));
    setText(result, resultOf(state));
    setAttributes(result, { 'data-outcome': state.won ? 'won' : state.over ? 'lost' : undefined });
    table.update(view.read(state));
    controls.update();
  });
  return { node, setConnected: controls.setConnected };
}
