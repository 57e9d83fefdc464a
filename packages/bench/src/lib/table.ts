/** Prints a Markdown table, padded so that it also reads well in a terminal. */
export function printTable(columns: readonly string[], rows: readonly (readonly string[])[]): void {
  const widths = columns.map((title, column) => Math.max(title.length, ...rows.map((row) => row[column]?.length ?? 0)));
  const line = (cells: readonly string[]) =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`;
  console.log(`${[columns, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n')}\n`);
}
