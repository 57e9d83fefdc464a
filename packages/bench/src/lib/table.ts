type Rows = readonly (readonly string[])[];

/** Padded, so that it also reads well in a terminal. */
export function markdownTable(columns: readonly string[], rows: Rows): string {
  const widths = columns.map((title, column) => Math.max(title.length, ...rows.map((row) => row[column]?.length ?? 0)));
  const line = (cells: readonly string[]) =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`;
  return [columns, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n');
}

export const printTable = (columns: readonly string[], rows: Rows): void =>
  console.log(`${markdownTable(columns, rows)}\n`);
