import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { highlightCode, tagHighlighter, tags } from '@lezer/highlight';
import { parser } from '@lezer/javascript';
import { APPS, byApp, type AppName } from '../src/apps.ts';
import type { Line, SourceFile } from '../src/code/source.ts';
import { appFolder } from './builds.ts';

/** The rest follow in alphabetical order. */
const READ_FIRST = ['useStore.ts', 'board/Board.tsx', 'board/Piece.tsx'];

export const tsx = parser.configure({ dialect: 'ts jsx' });
const highlighter = tagHighlighter([
  { tag: tags.keyword, class: 'keyword' },
  { tag: [tags.string, tags.attributeValue, tags.number, tags.bool], class: 'literal' },
  { tag: tags.comment, class: 'comment' },
  { tag: [tags.typeName, tags.tagName], class: 'type' },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], class: 'call' },
  { tag: tags.attributeName, class: 'attribute' },
]);

export function highlight(code: string): Line[] {
  const text = code.trimEnd();
  const lines: [text: string, kind: string][][] = [[]];
  highlightCode(
    text,
    tsx.parse(text),
    highlighter,
    (token, kind) => lines.at(-1)?.push([token, kind]),
    () => lines.push([]),
  );
  return lines;
}

const sourceFolder = (app: AppName) => join(appFolder(app), 'src');

const pathsOf = (app: AppName) =>
  readdirSync(sourceFolder(app), { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.tsx?$/.test(path) && !/\.(d|test)\.tsx?$/.test(path))
    .map((path) => path.replaceAll(sep, '/'));

export const readSource = (app: AppName, path: string): string =>
  readFileSync(join(sourceFolder(app), path), 'utf8').replaceAll('\r\n', '\n');

const linesOf = (app: AppName, path: string): Line[] =>
  existsSync(join(sourceFolder(app), path)) ? highlight(readSource(app, path)) : [];

/** A file that only one app needs has no lines in the other. */
export function readSources(): SourceFile[] {
  const paths = new Set([...READ_FIRST, ...APPS.flatMap(pathsOf).toSorted((a, b) => a.localeCompare(b, 'en'))]);
  return Array.from(paths, (path) => ({
    path,
    lines: byApp((app) => linesOf(app, path)),
  }));
}
