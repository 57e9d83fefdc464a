import { Key } from '@solid-primitives/keyed';
import type { Scene } from '@tiletrio/board';
import type { Store } from '@tiletrio/shell';
import { createMemo, Index, Show } from 'solid-js';
import { useStore } from '../useStore.ts';
import { Column } from './Column.tsx';
import { Piece } from './Piece.tsx';
import { Shapes } from './Shapes.tsx';

/**
 * Draws any of the games. Without `tap` it can only be watched.
 *
 * A piece that changed is a new object, so `<Key>` finds its node by id, and it slides. A store with `reconcile` would
 * do the same in three times as long, because it copies and compares every field of every piece at each move.
 */
export function Board(props: { scene: Store<Scene>; tap?: (number: number) => void }) {
  const scene = useStore(() => props.scene);
  // A memo, because Solid writes every property of a style object each time that it reads one.
  const style = createMemo(() => scene().style);
  return (
    <div class={scene().className} style={style()} data-board="" data-position={scene().position}>
      <Shapes shapes={scene().backdrop} />
      <div aria-hidden="true">
        <Key each={scene().sprites} by="id">
          {(sprite) => <Piece sprite={sprite()} />}
        </Key>
      </div>
      <div aria-hidden="true">
        <Key each={scene().overlay} by="id">
          {(shape) => <div class={shape().className} style={shape().style} textContent={shape().text} />}
        </Key>
      </div>
      <div>
        <Show when={props.tap}>
          {(tap) => <Index each={scene().columns}>{(column) => <Column column={column()} tap={tap()} />}</Index>}
        </Show>
      </div>
    </div>
  );
}
