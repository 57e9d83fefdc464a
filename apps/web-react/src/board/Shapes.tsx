import type { Shape } from '@tiletrio/board';
import { memo } from 'react';

export const Shapes = memo(function Shapes({ shapes }: { shapes: readonly Shape[] }) {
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
