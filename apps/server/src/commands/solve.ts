import { existsSync } from 'node:fs';
import { analysePosition, type Analysis, type Fault, type Merit, type PositionOptions } from '@tiletrio/solvers';
import { CommandError } from '../errors.ts';
import { parseArguments } from './arguments.ts';
import { readText } from './read-file.ts';

/** A position has separators in it, so one word with an extension, or one that names a file, is a file. */
const isFile = (word: string) => word === '-' || /\.[a-z]+$/i.test(word) || existsSync(word);

/** A reason as its code and values: `buries (card 4, under 64)`. Columns and colours are as in the notation. */
function describe(reason: Fault | Merit): string {
  if (reason.code === 'worth-risk') return `${reason.code}: ${describe(reason.risk)}`;
  const { code, also, ...values } = { also: undefined, ...reason };
  const details = Object.entries<number>(values).map(([name, value]) => {
    if (name === 'colour') return `colour ${'PBYGROC'[value]}`;
    if (name === 'chance' || name === 'share') return `${name} ${Math.round(100 * value)}%`;
    return `${name} ${name === 'column' ? value + 1 : value}`;
  });
  const first = details.length === 0 ? code : `${code} (${details.join(', ')})`;
  return also ? `${first}, ${describe(also)}` : first;
}

function print({ game, position, won, over, moves, solution }: Analysis): void {
  console.log(`game:     ${game}`);
  console.log(`position: ${position}`);
  if (over) return console.log(`result:   ${won ? 'won' : 'lost'}`);
  console.log(`best:     ${moves[0]?.move}`);
  if (solution) {
    console.log(`solution: ${solution.moves.join(' ')}`);
    console.log(`length:   ${solution.moves.length}, ${solution.optimal ? 'the shortest' : 'not proven the shortest'}`);
  } else if (game === 'colour-sort') console.log('solution: none found');

  const row = (move: string, grade: string, value: string, reason: string) =>
    console.log(`${move.padEnd(6)}${grade.padEnd(11)}${value.padStart(7)}  ${reason}`.trimEnd());
  console.log();
  row('move', 'grade', 'value', 'reason');
  for (const rated of moves) {
    const reason = rated.merit ?? rated.fault;
    row(
      rated.move,
      rated.grade,
      rated.value.toFixed(Math.abs(moves[0]!.value) <= 1 && !solution ? 4 : 0),
      reason ? describe(reason) : '',
    );
  }
}

export async function solve(args: string[]): Promise<void> {
  const { values, positionals } = parseArguments(args, ['game', 'target', 'fours', 'height', 'discards'], ['json']);
  const { json, ...options } = values;
  const [first] = positionals;
  if (first === undefined) throw new CommandError('solve takes a position, or a file that holds one.', 2);

  const text = positionals.length === 1 && isFile(first) ? await readText(first, 'position', 1) : positionals.join(' ');
  const result = await analysePosition(text, options as PositionOptions);
  if (!result.ok) throw new CommandError(result.error.message, result.error.code === 'bad-position' ? 1 : 2);
  if (json) console.log(JSON.stringify(result.analysis, null, 2));
  else print(result.analysis);
}
