import type { Scene } from '@tiletrio/shell/core/scene';
import type { Store } from '@tiletrio/shell/core/store';
import { Index, Show } from 'solid-js';
import { useStore } from '../useStore.ts';
import { Column } from './Column.tsx';
import { Piece } from './Piece.tsx';
import { ById, Shapes } from './Shapes.tsx';

/** Draws any of the games. Without `tap` it can only be watched. */
export function Board(props: { scene: Store<Scene>; tap?: (number: number) => void }) {
  const scene = useStore(() => props.scene);
  return (
    <div
      class={scene().className}
      style={{ '--across': scene().style['--across'], '--down': scene().style['--down'] }}
      data-board=""
      data-position={scene().position}
    >
      <Shapes shapes={scene().backdrop} />
      <div aria-hidden="true">
        <ById each={scene().sprites}>{(sprite) => <Piece sprite={sprite()} />}</ById>
      </div>
      <Shapes shapes={scene().overlay} />
      <div>
        <Show when={props.tap}>
          {(tap) => <Index each={scene().columns}>{(column) => <Column column={column()} tap={tap()} />}</Index>}
        </Show>
      </div>
    </div>
  );
}
