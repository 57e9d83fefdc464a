import type { Sprite } from '@tiletrio/board';

/** A sprite that did not change is the same object, so the Compiler gives React the same elements, which it skips. */
export function Piece({ sprite }: { sprite: Sprite }) {
  return (
    <div className={sprite.className} style={sprite.style} data-piece={sprite.piece}>
      <div className="face">{sprite.text}</div>
    </div>
  );
}
