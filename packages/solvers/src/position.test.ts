import { CLASSIC_POSITION, games } from '@tiletrio/engine';
import { expect, test } from 'vitest';
import { readPosition } from './position.ts';
import { randomStates } from './testing/play.ts';

const BOARD = '. 2 . ./. . . ./2 4 . 8/16 1024 . .';
const ROWS = [
  [0, 2, 0, 0],
  [0, 0, 0, 0],
  [2, 4, 0, 8],
  [16, 1024, 0, 0],
];
const written = (between, after = '\n', empty = '0') =>
  ROWS.map((row) => row.map((tile) => tile || empty).join(between) + after).join('');

test.each([
  ['the notation', BOARD],
  ['the notation in quotes', `"${BOARD}"`],
  ['16 numbers', ROWS.flat().join(' ')],
  ['16 numbers with commas', `${ROWS.flat().join(', ')},\n`],
  ['16 numbers, one a line', written('\r\n', '\r\n')],
  ['16 numbers on two lines', '0 2 0 0 0 0 0 0\n2 4 0 8 16 1024 0 0'],
  ['a flat JSON list', JSON.stringify(ROWS.flat(), null, 2)],
  ['JSON rows', JSON.stringify(ROWS)],
  ['indented JSON with a byte-order mark', `\ufeff${JSON.stringify(ROWS, null, '\t').replaceAll('\n', '\r\n')}`],
  ['JSON with null', JSON.stringify(ROWS.map((row) => row.map((tile) => tile || null)))],
  ['JSON with strings', JSON.stringify(ROWS.map((row) => row.map((tile) => String(tile || ''))))],
  ['a JSON field', JSON.stringify({ score: 512, board: ROWS })],
  ['source code', 'const board = [\n  [0, 2, 0, 0],\n  [0, 0, 0, 0,],\n  [2, 4, 0, 8],\n  [16, 1024, 0, 0],\n];'],
  ["NumPy's print", '[[   0.    2.    0.    0.]\n [0. 0. 0. 0.]\n [2. 4. 0. 8.]\n [16. 1024. 0. 0.]]'],
  ['a fenced block', `\`\`\`text\n${written(' ')}\`\`\``],
  ['rows ended by semicolons', written(' ', '; ')],
  ['cells from a spreadsheet', written('\t', '\r\n', '')],
  ['CSV with blanks', written(',', '\n', '')],
  ['CSV with semicolons and a last one', written(';', ';\n')],
  ['columns lined up with tabs', written('\t\t')],
  ['dashes for empty cells, with blank lines', written('\u00a0', '\n\n', '-')],
  ['a drawn table', '+--+--+\n|  | 2|  |  |\n+--+--+\n|  |  |  |  |\n| 2| 4|  | 8|\n|16|1024| | |\n+--+--+'],
  ['CSV with a comma in its thousands', written(',').replace('1024', '"1,024"')],
  [
    'a table of box lines',
    `╔═╦═╗\n${ROWS.map((row) => `║${row.map((tile) => tile || ' ').join('│')}║`).join('\n╟─┼─╢\n')}`,
  ],
  ['underscores for empty cells', written(' ', '\n', '__')],
  ['double dashes for empty cells', written(' ', '\n', '--')],
  ['hexadecimal powers', '0x0100000012034a00'],
  ['Persian digits', written('، ').replace(/\d/g, (digit) => '۰۱۲۳۴۵۶۷۸۹'[digit])],
  ['a post with a title and a question', `Stuck (move 12):\nScore 9000\n\n${written(',', '\n', '')}\nWhat now?`],
  ['a quoted post', written(' ').replace(/^(?=.)/gm, '> ')],
  ['a title on the same line', `board: ${ROWS.flat().join(' ')}`],
  ['CSV with empty rows after it', `${written(',')},,,\n,,,\n`],
  ['an array of rows', ROWS],
  ['a flat array', ROWS.flat()],
  ['an array of lines', BOARD.split('/')],
])('a 2048 board is read from %s', (_, input) => {
  expect(readPosition(input)).toMatchObject({ ok: true, game: '2048', position: BOARD });
});

test.each(['My table:\n8 4/16/./. | 2 4\nWhat now?', 'Solitaire: 8 4/16/./. | 2 4', '> 8 4 / 16 / - / _ | 2 4'])(
  'a Solitaire table is read from %j',
  (input) => expect(readPosition(input)).toMatchObject({ ok: true, game: 'solitaire', position: '8 4/16/./. | 2 4' }),
);

test.each([
  ['2048', { size: 3 }],
  ['2048', { size: 8 }],
  ['2048', { rows: 3, columns: 5, walls: 2 }],
  ['2048', { size: 2 }],
  ['colour-sort', {}],
  ['solitaire', {}],
])('every position of %s with %j is told from the other games, and read back', (id, options) => {
  for (const state of randomStates(games[id], { seed: 'read', ...options }, 40)) {
    const position = games[id].formatPosition(state);
    for (const text of [position, ` ${position.replaceAll('/', '\r\n').toLowerCase()}\n`]) {
      expect(readPosition(text)).toMatchObject({ game: id, position });
    }
  }
});

test('the rules that a position does not show are taken, also as text', () => {
  const { state } = readPosition('8 4/././. | 2 4', { height: '5', discards: 2, target: undefined });
  expect(state).toMatchObject({ height: 5, discardsLeft: 2, target: 2048 });
});

test.each([
  ['2 4 . . . . . ./. . . . . . . 8', '2 4 . . . . . ./. . . . . . . 8'],
  [[[2, 4, 0, 0, 0, 0, 0, 0], Array(8).fill(0)], '2 4 . . . . . ./. . . . . . . .'],
  ['2,,4\n,8,', '2 . 4/. 8 .'],
])('%j is a board that is not square', (input, position) => expect(readPosition(input).position).toBe(position));

test.each([
  ['{"tubes":[[1,2,3,1],[2,1,3,2],[]]}', { type: 'unknown' }],
  ['how do I win?', { type: 'unknown' }],
  ['2000040000800002', { type: 'ambiguous' }],
  ['2;;4;\n;;;\n;8;;', { type: 'ambiguous' }],
  ['2 4 8\n2 abc 8\n2 4 8', { type: 'number', word: '"abc"' }],
  ['NaN,4,0\n0,0,0\n0,8,0', { type: 'number', word: '"NaN"' }],
  ['[[2,0,0],[0,0,0],[oops,8,0]]', { type: 'number', word: '"oops"' }],
  ['2 4 8/2 4/2 4 8', { type: 'row-length', row: 1, found: 2, wanted: 3 }],
  ['8/. 4/./. | 2 2', { type: 'gap', column: 1 }],
  ['PB/BP/#', { type: 'colours', found: 2, least: 3, most: 7 }],
])('the refusal of %j has its cause as data', (input, fault) =>
  expect(readPosition(input).error.position).toEqual(fault),
);

const endless = [];
endless.push(endless);

test.each([
  ['', {}, /it is empty/],
  ['2 4 8 16 2 4 8 16 2 4 8 16 2 4 8', {}, /64 cells, not 15/],
  ['[[2,0,0],[0,4],[0,0,8]]', {}, /row 2 must have 3 cells, not 2/],
  ['2 0 0 0 3 0 0 0 0', {}, /"3" in row 2 is not a power of two/],
  ['2 0 0 0 -2 0 0 0 0', {}, /"-2" in row 2/],
  ['8 4/16/./.', { game: 'solitaire' }, /one \| between/],
  [CLASSIC_POSITION.replace('RGBB', 'RGBX'), {}, /"X" in column 1/],
  [BOARD, { game: 'chess' }, /not the text "chess"/],
  [BOARD, { discards: 1 }, /no option "discards"/],
  [BOARD, '2048', /options must be an object/],
  [games['2048'].start({ seed: 'a' }), {}, /not a 2048 state; .*formatPosition/],
  [undefined, {}, /not nothing/],
  [endless, {}, /a list is not a tile/],
  ['['.repeat(1e6), {}, /at most 16384 characters/],
])('bad input %# is refused with its cause', (input, options, message) => {
  expect(readPosition(input, options)).toMatchObject({ ok: false, error: { message: expect.stringMatching(message) } });
});
