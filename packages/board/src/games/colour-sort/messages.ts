import { capitalise, counted } from '../../english.ts';

/** What Colour Sort's board says, in English. Columns count from 1, and a colour is one of the names in `colours`. */
export const messages = {
  label: 'Colour Sort board',
  /** In the engine's order: `P B Y G R O C`. */
  colours: ['purple', 'blue', 'yellow', 'green', 'red', 'orange', 'cyan'],
  home: (column: number, colour: string) => `Column ${column}, ${colour} home`,
  helper: (column: number, colour: string) => `Column ${column}, helper for ${colour}`,
  freeHelper: (column: number) => `Column ${column}, free helper`,
  /** A column's button. `name` is one of the three above, and `colours` run from the top. */
  contents: (name: string, colours: readonly string[]): string =>
    colours.length > 0 ? `${name}: from the top ${colours.join(', ')}` : `${name}: empty`,
  picked: (contents: string) => `${contents}. Picked`,
  /** Counted from the bottom. */
  row: (row: number) => `Height ${row}`,
  empty: 'empty',
  moveName: (from: number, to: number) => `move from column ${from} to ${to}`,
  moved: (colour: string, from: number, to: number) => `${capitalise(colour)} from column ${from} to ${to}.`,
  moveCount: (count: number) => `${counted(count, 'move', 'moves')}.`,
};

/** The shape of a translation of {@link messages}. */
export type Messages = typeof messages;
