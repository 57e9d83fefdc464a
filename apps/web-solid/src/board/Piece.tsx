import type { Sprite } from '@tiletrio/board';

/** A sprite that did not change is the same object, so nothing here runs for it. */
export function Piece(props: { sprite: Sprite }) {
  return (
    <div class={props.sprite.className} style={props.sprite.style} data-piece={props.sprite.piece}>
      <div class="face">{props.sprite.text}</div>
    </div>
  );
}
