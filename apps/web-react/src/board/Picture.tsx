import type { Scene } from '@tiletrio/board';
import { Piece } from './Piece.tsx';
import { Shapes } from './Shapes.tsx';

export function Picture({ scene }: { scene: Scene }) {
  return (
    <div className="stage" aria-hidden="true">
      <div className={scene.className} style={scene.style}>
        <Shapes shapes={scene.backdrop} />
        {scene.sprites.map((sprite) => (
          <Piece key={sprite.id} sprite={sprite} />
        ))}
        <Shapes shapes={scene.overlay} />
      </div>
    </div>
  );
}
