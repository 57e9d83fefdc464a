import type { Sprite } from '@tiletrio/shell/core/scene';

/** A sprite that did not change is the same object, so nothing here runs for it. */
export function Piece(props: { sprite: Sprite }) {
  const vars = () => props.sprite.style;
  return (
    <div
      class={props.sprite.className}
      // Spelt out, so that only the properties that changed are written. Given an object, Solid writes them all.
      style={{
        '--x': vars()['--x'],
        '--y': vars()['--y'],
        '--row': vars()['--row'],
        '--at': vars()['--at'],
        '--from-x': vars()['--from-x'],
        '--from-y': vars()['--from-y'],
        '--lift': vars()['--lift'],
        '--dx': vars()['--dx'],
        '--dy': vars()['--dy'],
        '--leave': vars()['--leave'],
        '--gone': vars()['--gone'],
      }}
      data-piece={props.sprite.piece}
    >
      <div class="face">{props.sprite.text}</div>
    </div>
  );
}
