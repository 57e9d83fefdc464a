import type { Scene } from '@tiletrio/board';
import { For } from 'solid-js';
import { Piece } from './Piece.tsx';
import { Shapes } from './Shapes.tsx';

export function Picture(props: { scene: Scene }) {
  return (
    <div class="stage" aria-hidden="true">
      <div class={props.scene.className} style={props.scene.style}>
        <Shapes shapes={props.scene.backdrop} />
        <For each={props.scene.sprites}>{(sprite) => <Piece sprite={sprite} />}</For>
        <Shapes shapes={props.scene.overlay} />
      </div>
    </div>
  );
}
