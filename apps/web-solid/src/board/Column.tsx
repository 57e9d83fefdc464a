import type { ColumnTarget } from '@tiletrio/board';

export function Column(props: { column: ColumnTarget; tap: (number: number) => void }) {
  return (
    <button
      type="button"
      class={props.column.className}
      style={props.column.style}
      data-column={props.column.number}
      aria-label={props.column.label}
      onClick={() => props.tap(props.column.number)}
    />
  );
}
