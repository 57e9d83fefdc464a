// The React app's board as it is written without the Compiler: memoised by hand.
import type { ColumnTarget, Scene, Shape, Sprite, Store } from '@tiletrio/board';
import { memo, useSyncExternalStore } from 'react';

type Tap = (number: number) => void;

/** A sprite that did not change is the same object, so `memo` skips it. */
const Piece = memo(function Piece({ sprite }: { sprite: Sprite }) {
  return (
    <div className={sprite.className} style={sprite.style} data-piece={sprite.piece}>
      <div className="face">{sprite.text}</div>
    </div>
  );
});

const Shapes = memo(function Shapes({ shapes }: { shapes: readonly Shape[] }) {
  return (
    <div aria-hidden="true">
      {shapes.map(({ id, className, style, text }) => (
        <div key={id} className={className} style={style}>
          {text}
        </div>
      ))}
    </div>
  );
});

const Column = memo(function Column({ column, tap }: { column: ColumnTarget; tap: Tap }) {
  return (
    <button
      type="button"
      className={column.className}
      style={column.style}
      data-column={column.number}
      aria-label={column.label}
      onClick={() => tap(column.number)}
    />
  );
});

export function Board({ scene, tap }: { scene: Store<Scene>; tap: Tap }) {
  const drawn = useSyncExternalStore(scene.subscribe, scene.get);
  return (
    <div className={drawn.className} style={drawn.style} data-board="" data-position={drawn.position}>
      <Shapes shapes={drawn.backdrop} />
      <div aria-hidden="true">
        {drawn.sprites.map((sprite) => (
          <Piece key={sprite.id} sprite={sprite} />
        ))}
      </div>
      <Shapes shapes={drawn.overlay} />
      <div>
        {drawn.columns.map((column) => (
          <Column key={column.number} column={column} tap={tap} />
        ))}
      </div>
    </div>
  );
}
