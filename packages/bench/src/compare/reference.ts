// The reference results: the file that /compare/ opens on, and the figures in docs/comparison.md.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { adviceOf } from '@tiletrio/compare/advice';
import { warningsOf } from '@tiletrio/compare/leads';
import type { Results } from '@tiletrio/compare/results';
import { mainTables, type Table } from '@tiletrio/compare/tables';
import { describeRun, MEANING_OF_COLUMNS } from '@tiletrio/compare/wording';
import { format, resolveConfig } from 'prettier';
import { markdownTable } from '../lib/table.ts';

const ROOT = join(import.meta.dirname, '../../../..');

export const FILES = {
  results: join(ROOT, 'apps/compare/src/measure/reference.json'),
  doc: join(ROOT, 'docs/comparison.md'),
};

const FIGURES = /(?<=<!-- Written by .*-->\n)[^]*(?=<!-- End of the written figures -->)/;

export const toMarkdown = ({ head, rows }: Table): string =>
  markdownTable(
    head,
    rows.map(({ cells }) => cells),
  );

/** The page's advice, without the figures that the tables give. */
export const summaryOf = (results: Results): string[] =>
  adviceOf(results)
    .choices.filter(({ reasons }) => reasons.length > 0)
    .map(({ title, reasons }) => `- **${title}** ${reasons.map(({ topic }) => topic).join('; ')}.`);

export function withFigures(doc: string, results: Results): string {
  if (!FIGURES.test(doc)) throw new Error('The doc has lost the comments that mark its figures.');
  const tables = mainTables(results).map((table) => toMarkdown({ ...table, head: table.head.with(0, table.caption) }));
  const parts = [describeRun(results), summaryOf(results).join('\n'), ...tables, MEANING_OF_COLUMNS];
  return doc.replace(FIGURES, () => `\n${parts.filter(Boolean).join('\n\n')}\n\n`);
}

export async function writeReference(results: Results, files = FILES): Promise<void> {
  const warnings = warningsOf(results);
  if (warnings.length > 0) throw new Error(`Nothing was written. ${warnings.join(' ')} Run it on an idle machine.`);
  // Six digits are more than any clock here gives. The doc is written from what the file holds.
  const json = JSON.stringify(results, (_, value: unknown) =>
    typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(6)) : value,
  );
  const doc = withFigures(readFileSync(files.doc, 'utf8'), JSON.parse(json) as Results);
  writeFileSync(files.results, await format(json, { ...(await resolveConfig(files.results)), parser: 'json' }));
  writeFileSync(files.doc, doc);
}
