import type { ColumnTarget } from '@tiletrio/board';

export function Column({ column, tap }: { column: ColumnTarget; tap: (number: number) => void }) {
  return (
    <button
      type="button"
      className={column.className}
      style={column.style}
      data-column={column.number}
      aria-label={column.label}
      onClick={() => tap(column.number)}
    />
  );
}
