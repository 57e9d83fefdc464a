// Turns the shapes in which people write a 2048 board into the engine's notation. The engine checks the result.
import { refuse } from './refuse.ts';

type Rows = string[][];

/** A large tile with a mark between its thousands. The last three digits are no tile, so it is not two cells. */
const GROUPED_DIGITS = /\b(1[,. ]024|2[,. ]048|4[,. ]096|8[,. ]192|16[,. ]384|32[,. ]768|65[,. ]536|131[,. ]072)\b/g;
const EMPTY_CELL = /^(0+|[-–]{1,2}|[_.·]+|x|null|none)$/i;
const WORDS = /^[\s#]*(?!null|none)\p{L}{2}|^\s*\p{L}[^:]*:\s*$/iu;

const isTile = (cell: string) =>
  /^[.#]?$/.test(cell) || (Number(cell) > 1 && Number.isInteger(Math.log2(Number(cell))));
const isRule = (line: string) => /^[-+=|:\s]+$/.test(line) && /[+=]|---|\|[ :]*--/.test(line);
const isRectangle = (rows: Rows) => rows.length > 1 && rows.every((row) => row.length === rows[0]!.length);
const isSquare = (rows: Rows) => isRectangle(rows) && rows.length === rows[0]!.length;

/** The cells of one row. A spreadsheet or a table leaves an empty cell blank, between two of its separators. */
function cellsOf(row: string): string[] {
  const separator = ['|', '\t', ';', ','].find((mark) => row.includes(mark));
  const fields = separator === undefined ? [row] : row.replace(/^\s*\||\|\s*$/g, '').split(separator);
  return fields
    .flatMap((field) => field.trim().split(/[\s,]+/))
    .map((cell) => cell.replace(/^(\d+)\.0*$/, '$1').replace(EMPTY_CELL, '.'));
}

/** A title or a remark. A row with one bad cell is none: dropping that would silently give a smaller board. */
function isCaption(line: string): boolean {
  const cells = cellsOf(line);
  return WORDS.test(line) && (line.includes(':') || cells.filter(isTile).length <= cells.length / 2);
}

export function withoutCaptions(text: string): string {
  const lines = text.split('\n');
  const isBoard = (line: string) => !/^ *$/.test(line) && !isCaption(line);
  const first = lines.findIndex(isBoard);
  return first < 0 ? text.replace(/^[^:]*:/, '') : lines.slice(first, lines.findLastIndex(isBoard) + 1).join('\n');
}

/** The rows of a list in brackets, whatever stands around it, or else the lines that are not blank or ruled. */
function linesOf(text: string): string[] {
  const lists = [...text.matchAll(/[[({]([^[\](){}]*)[\])}]/g)]
    .map(([, list]) => list!.replace(/\s+/g, ' ').replace(/,? ?$/, ''))
    .filter((list) => !isCaption(list));
  if (lists.some((list) => /\d/.test(list))) return lists;
  const board = withoutCaptions(text);
  const pieces = board.split(';');
  if (!board.includes('\n') && pieces.length > 1 && /\S[ ,]+\S/.test(pieces[0]!)) return pieces;
  return board.split(/ *\/\s*|\n/).filter((line) => !/^ *$/.test(line) && !isRule(line));
}

/** A blank between two separators is an empty cell, unless the board has another way to write one. */
function settleBlanks(rows: Rows): Rows {
  const written = rows.map((row) => row.filter(Boolean)).filter((row) => row.length > 0);
  if (isSquare(rows)) return rows;
  if (!isRectangle(rows) || isSquare(written) || rows.flat().includes('.')) return written;
  const edges = [rows[0]!, rows.at(-1)!, rows.map((row) => row[0]), rows.map((row) => row.at(-1))];
  if (edges.every((edge) => edge.some(Boolean))) return rows;
  return refuse('a blank row or column at its edge may or may not be part of it; write 0 in the empty cells', {
    type: 'ambiguous',
  });
}

/** Bots write a 4×4 board as one word: for each cell, its power of two as a hexadecimal digit. */
function unpack(cells: string[]): string[] {
  const [, digits] = /^(?:0x)?([\da-f]{16})$/i.exec(cells.join(' ')) ?? [];
  if (digits === undefined) return cells;
  if (/^[0248]+$/.test(digits)) {
    refuse('its digits could be tiles, or powers of two; write the tiles with spaces between them', {
      type: 'ambiguous',
    });
  }
  return Array.from(digits, (digit) => (digit === '0' ? '.' : String(2 ** parseInt(digit, 16))));
}

function toSquare(cells: string[]): Rows {
  const size = Math.sqrt(cells.length);
  if (!Number.isInteger(size) || size < 3 || size > 8) {
    const found = cells.length;
    refuse(`a list of cells must have 9, 16, 25, 36, 49 or 64 cells, not ${found}`, { type: 'cells', found });
  }
  return Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size));
}

export function toGrid(pasted: string): string {
  const text = pasted
    .replace(GROUPED_DIGITS, (tile) => tile.replace(/\D/g, ''))
    .replace(/[│┃║]/g, '|')
    .replace(/[─━═]/g, '-')
    .replace(/[\u2500-\u257f]/g, '+');
  const read = linesOf(text).map(cellsOf);
  const rows = settleBlanks(read);
  const cells = unpack(rows.flat());
  const strangers = cells.filter((cell) => !isTile(cell)).length;
  if (strangers > cells.length / (isRectangle(read) ? 2 : 4)) {
    if (!isSquare(read) || !/\d/.test(text))
      refuse('it is no position of 2048, Colour Sort or Solitaire', { type: 'unknown' });
  }
  // Two lines of eight are more often a 4×4 board that was wrapped, unless they are marked as rows.
  const isWrapped = rows.length === 2 && cells.length === 16 && !/[/[({]/.test(text);
  const isList = rows.length < 2 || isWrapped || rows.every((row) => row.length === 1);
  return (isList ? toSquare(cells) : rows).map((row) => row.map((cell) => cell || '.').join(' ')).join('/');
}
