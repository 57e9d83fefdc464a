import type { Shape } from '@tiletrio/board';

export function Shapes({ shapes }: { shapes: readonly Shape[] }) {
  return (
    <div aria-hidden="true">
      {shapes.map(({ id, className, style, text }) => (
        <div key={id} className={className} style={style}>
          {text}
        </div>
      ))}
    </div>
  );
}
