import type { Sprite } from '@tiletrio/board';

/** A sprite that did not change is the same object, so this returns its cached element and React goes no deeper. */
export function Piece({ sprite }: { sprite: Sprite }) {
  return (
    <div className={sprite.className} style={sprite.style} data-piece={sprite.piece}>
      <div className="face">{sprite.text}</div>
    </div>
  );
}
