import type { Sprite } from '@tiletrio/board';
import { memo } from 'react';

/** A sprite that did not change is the same object, so `memo` skips it. */
export const Piece = memo(function Piece({ sprite }: { sprite: Sprite }) {
  return (
    <div className={sprite.className} style={sprite.style} data-piece={sprite.piece}>
      <div className="face">{sprite.text}</div>
    </div>
  );
});
