/** @jsxImportSource @solidjs/web */
// The Solid app's board, in Solid 2.
import type { ColumnTarget, Scene, Shape, Sprite, Store } from '@tiletrio/board';
import { createEffect, createMemo, createSignal, For } from 'solid-js';

type Tap = (number: number) => void;

function Piece(props: { sprite: Sprite }) {
  return (
    <div class={props.sprite.className} style={props.sprite.style} data-piece={props.sprite.piece}>
      <div class="face" textContent={props.sprite.text} />
    </div>
  );
}

/** Shapes that stay as they are. Their fields are read once, so they need no effect. */
function Backdrop(props: { shapes: readonly Shape[] }) {
  return (
    <div aria-hidden="true">
      <For each={props.shapes}>
        {({ className, style, text }) => (
          <div class={className} style={style}>
            {text}
          </div>
        )}
      </For>
    </div>
  );
}

function Column(props: { column: ColumnTarget; tap: Tap }) {
  return (
    <button
      type="button"
      class={props.column.className}
      style={props.column.style}
      data-column={props.column.number}
      aria-label={props.column.label}
      onClick={() => props.tap(props.column.number)}
    />
  );
}

export function Board(props: { scene: Store<Scene>; tap: Tap }) {
  // Not `from`, whose values arrive by promise: a move is timed to the end of its `flush`.
  const [scene, setScene] = createSignal(() => props.scene.get());
  createEffect(
    () => props.scene,
    (store) => store.subscribe(() => setScene(store.get())),
  );
  // A move leaves it as it was, and the memo stops there.
  const backdrop = createMemo(() => scene().backdrop);
  return (
    <div class={scene().className} style={scene().style} data-board="" data-position={scene().position}>
      <Backdrop shapes={backdrop()} />
      <div aria-hidden="true">
        <For each={scene().sprites} keyed={(sprite) => sprite.id}>
          {(sprite) => <Piece sprite={sprite()} />}
        </For>
      </div>
      <div aria-hidden="true">
        <For each={scene().overlay} keyed={(shape) => shape.id}>
          {(shape) => <div class={shape().className} style={shape().style} textContent={shape().text} />}
        </For>
      </div>
      <div>
        <For each={scene().columns} keyed={false}>
          {(column) => <Column column={column()} tap={props.tap} />}
        </For>
      </div>
    </div>
  );
}
