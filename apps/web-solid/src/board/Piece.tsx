import type { Sprite } from '@tiletrio/board';

/** With `textContent`, the text shares the attributes' one effect. A child would need another. */
export function Piece(props: { sprite: Sprite }) {
  return (
    <div class={props.sprite.className} style={props.sprite.style} data-piece={props.sprite.piece}>
      <div class="face" textContent={props.sprite.text} />
    </div>
  );
}
