import { byApp } from '../src/apps.ts';
import type { Passage, Topic } from '../src/code/source.ts';
import { highlight, readSource, tsx } from './sources.ts';
import { STOPS } from './stops.ts';

/** A cue that begins with `<` gives that JSX element. Any other gives the tag, statement or method that holds it. */
function linesAround(code: string, cue: string): number[] {
  const at = code.indexOf(cue);
  let node = at < 0 ? null : tsx.parse(code).resolveInner(at, 1);
  const isWhole = ({ name, parent }: NonNullable<typeof node>) =>
    cue.startsWith('<')
      ? name === 'JSXElement'
      : name === 'JSXOpenTag' ||
        parent?.name === 'Script' ||
        parent?.name === 'ClassBody' ||
        (parent?.name === 'Block' && parent.parent?.name === 'FunctionDeclaration');
  while (node && !isWhole(node)) node = node.parent;
  if (!node) throw new Error(`The tour of the code cannot find "${cue}". Mend apps/compare/build/stops.ts.`);
  const [first = 0, last = 0] = [node.from, node.to].map((offset) => code.slice(0, offset).split('\n').length);
  return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
}

/** The cues are in the file's order. Each piece is moved to the margin. */
export function cut(code: string, cues: readonly string[]): Passage['lines'] {
  const lines = highlight(code);
  return cues.flatMap((cue) => {
    const numbers = linesAround(code, cue);
    const indent = new RegExp(`^ {0,${code.split('\n')[numbers[0]! - 1]!.search(/\S/)}}`);
    return numbers.map((number) => ({
      number,
      line: lines[number - 1]!.map(([text, kind], index) => [index === 0 ? text.replace(indent, '') : text, kind]),
    }));
  });
}

/** Cut from the apps' files as they are now. The build fails if a piece has gone. */
export const readTour = (): Topic[] =>
  STOPS.map((stop) => ({
    title: stop.title,
    excerpts: byApp((app) => {
      const [remark, files] = stop[app];
      const passages = Object.entries(files).map(([path, cues]) => ({ path, lines: cut(readSource(app, path), cues) }));
      return { remark, passages };
    }),
  }));
