import { byApp, type AppName } from '../src/apps.ts';
import type { Excerpt, Topic } from '../src/code/source.ts';
import { highlight, readSource, tsx } from './sources.ts';

/** What to say of an app, and words that occur in each piece of its code to show. */
type Stop = { title: string; path: string } & Record<AppName, readonly [remark: string, ...cues: string[]]>;

const STOPS: readonly Stop[] = [
  {
    title: 'Local state',
    path: 'controls/CopyButton.tsx',
    React: ['A new state runs the whole function again, so plain values follow it.', '[outcome,', 'const isCopied'],
    Solid: ['The function runs once. What follows a signal has to be a function too.', '[outcome,', 'const isCopied'],
  },
  {
    title: 'Lists',
    path: 'screens/games/GameRows.tsx',
    React: ['An ordinary map makes every row again, and keys match the rows to their nodes.', '<ol'],
    Solid: ['<For> makes a row once for each item. Its place in the list is a signal.', '<ol'],
  },
  {
    title: 'Effects',
    path: 'screens/data/ImportOutcome.tsx',
    React: ['An effect lists what it depends on, and finds its node through a ref.', 'const element', 'scrollIntoView'],
    Solid: [
      'An effect depends on whatever it reads, so a memo narrows that to the phase.',
      'const phase',
      'scrollIntoView',
    ],
  },
  {
    title: 'Forms',
    path: 'screens/replay/Timeline.tsx',
    React: ['The field is controlled: React holds it to its value, and onChange hears every step.', '<input'],
    Solid: ['Events are the browser’s own, so it is onInput. The property and the attribute are set apart.', '<input'],
  },
];

/** The JSX element that begins with the cue, or else the statement of a component that holds it. */
function linesAround(code: string, cue: string): number[] {
  const at = code.indexOf(cue);
  let node = at < 0 ? null : tsx.parse(code).resolveInner(at, 1);
  const isWhole = ({ name, parent }: NonNullable<typeof node>) =>
    cue.startsWith('<') ? name === 'JSXElement' : parent?.parent?.name === 'FunctionDeclaration';
  while (node && !isWhole(node)) node = node.parent;
  if (!node) throw new Error(`The tour of the code cannot find "${cue}". Mend apps/compare/build/tour.ts.`);
  const [first = 0, last = 0] = [node.from, node.to].map((offset) => code.slice(0, offset).split('\n').length);
  return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
}

export function cut(code: string, cues: readonly string[]): Excerpt['lines'] {
  const lines = highlight(code);
  const numbers = [...new Set(cues.flatMap((cue) => linesAround(code, cue)))].toSorted((a, b) => a - b);
  const margin = Math.min(...numbers.map((number) => code.split('\n')[number - 1]!.search(/\S|$/) || Infinity));
  const indent = new RegExp(`^ {0,${Number.isFinite(margin) ? margin : 0}}`);
  return numbers.map((number) => ({
    number,
    line: lines[number - 1]!.map(([text, kind], index) => [index === 0 ? text.replace(indent, '') : text, kind]),
  }));
}

/** Cut from the apps' files as they are now. The build fails if a piece has gone. */
export const readTour = (): Topic[] =>
  STOPS.map((stop) => ({
    title: stop.title,
    path: stop.path,
    excerpts: byApp((app) => {
      const [remark, ...cues] = stop[app];
      return { remark, lines: cut(readSource(app, stop.path), cues) };
    }),
  }));
