export interface Size {
  readonly colours: number;
  readonly height: number;
  readonly helpers: number;
}

/** Each home column's squares from the bottom up, as the numbers of their home columns. */
export type Columns = number[][];

/** Gives a whole number below `bound`. */
export type Draw = (bound: number) => number;

/** What the search knows of a board that it has solved. */
interface Solved {
  readonly columns: Columns;
  readonly par: number;
  /** The moves of a shortest solution that put a square on another colour's column. */
  readonly detours: number;
}

/** Ten levels that share an idea. */
export interface Chapter {
  readonly id: string;
  readonly helpers: number;
  /** Colours and height, each for two levels. */
  readonly sizes: readonly (readonly [number, number])[];
  readonly deal: (size: Size, draw: Draw) => Columns;
  readonly fits?: (board: Solved) => boolean;
  /** For a chapter with a move limit: how many moves past par each level allows. */
  readonly spare?: readonly number[];
}

const range = (length: number) => Array.from({ length }, (_, index) => index);
const sorted = ({ colours, height }: Size): Columns => range(colours).map((home) => range(height).fill(home));

function shuffle<Item>(items: readonly Item[], draw: Draw): Item[] {
  const pool = [...items];
  return items.map(() => pool.splice(draw(pool.length), 1)[0]!);
}

/** A uniform shuffle, because the engine's deals with one helper leave the lowest rows sorted. */
export function shuffled(size: Size, draw: Draw): Columns {
  const squares = shuffle(sorted(size).flat(), draw);
  return range(size.colours).map(() => squares.splice(0, size.height));
}

/** An order in which no column keeps its place. */
function displaced(colours: number, draw: Draw): number[] {
  const order = shuffle(range(colours), draw);
  return order.some((colour, home) => colour === home) ? displaced(colours, draw) : order;
}

const fromRows = (rows: number[][]): Columns => rows[0]!.map((_, home) => rows.map((row) => row[home]!));

/** Sorted, but for a few squares of the two lowest rows. */
function buried(size: Size, draw: Draw): Columns {
  const columns = sorted(size);
  const order = shuffle(range(size.colours), draw).slice(0, 3 + draw(size.colours - 2));
  order.forEach((home, at) => (columns[home]![draw(2)] = order[(at + 1) % order.length]!));
  return columns;
}

/** Every column is two runs of other colours. */
function runs({ colours, height }: Size, draw: Draw): Columns {
  const [lower, upper] = [displaced(colours, draw), displaced(colours, draw)];
  const cut = 2 + draw(height - 3);
  return fromRows(range(height).map((row) => (row < cut ? lower : upper)));
}

/** Every column alternates between two other colours. */
function stripes({ colours, height }: Size, draw: Draw): Columns {
  const rows = [displaced(colours, draw), displaced(colours, draw)];
  return fromRows(range(height).map((row) => rows[row % 2]!));
}

/** No column has a colour twice. */
function rainbows({ colours, height }: Size, draw: Draw): Columns {
  const order = shuffle(range(colours), draw);
  const starts = shuffle(range(colours), draw);
  const steps = shuffle(range(colours), draw).slice(0, height);
  return starts.map((start) => steps.map((step) => order[(start + step) % colours]!));
}

const hasTwoColours = ({ columns }: Solved) => columns.every((squares) => new Set(squares).size === 2);

/** The first three chapters, as the sizes and pars of their levels. Boards grow a little at a time. */
export const OPENING_LEVELS = [
  { colours: 3, height: 3, helpers: 2, pars: [3, 6, 8, 10] },
  { colours: 4, height: 3, helpers: 2, pars: [12, 14, 16] },
  { colours: 4, height: 4, helpers: 2, pars: [18, 20, 21] },
  { colours: 4, height: 4, helpers: 1, pars: [22, 24] },
  { colours: 5, height: 4, helpers: 2, pars: [26, 28, 30] },
  { colours: 6, height: 4, helpers: 2, pars: [31, 33, 35] },
  { colours: 6, height: 4, helpers: 1, pars: [36, 37] },
  { colours: 7, height: 4, helpers: 2, pars: [39, 41] },
  { colours: 7, height: 4, helpers: 1, pars: [42, 43] },
  { colours: 6, height: 5, helpers: 2, pars: [44, 46] },
  { colours: 7, height: 5, helpers: 2, pars: [48, 51] },
  { colours: 7, height: 6, helpers: 2, pars: [57, 62] },
];

export const OPENING_CHAPTERS = ['first-steps', 'more-colours', 'big-boards'];

// prettier-ignore
export const CHAPTERS: readonly Chapter[] = [
  { id: 'runs', helpers: 2, sizes: [[3, 4], [4, 4], [4, 5], [5, 5], [5, 6]], deal: runs, fits: hasTwoColours },
  { id: 'one-helper', helpers: 1, sizes: [[3, 3], [4, 3], [5, 3], [4, 4], [5, 4]], deal: shuffled },
  { id: 'buried', helpers: 2, sizes: [[3, 4], [4, 4], [4, 5], [5, 5], [5, 6]], deal: buried },
  {
    id: 'move-limit', helpers: 2, sizes: [[4, 3], [5, 3], [4, 4], [5, 4], [6, 4]], deal: shuffled,
    spare: [6, 6, 5, 5, 4, 4, 3, 3, 2, 2],
  },
  { id: 'stripes', helpers: 2, sizes: [[3, 4], [4, 4], [5, 4], [4, 6], [5, 6]], deal: stripes, fits: hasTwoColours },
  { id: 'rainbows', helpers: 2, sizes: [[4, 3], [4, 4], [5, 4], [6, 4], [5, 5]], deal: rainbows },
  { id: 'towers', helpers: 2, sizes: [[3, 5], [3, 6], [3, 6], [4, 5], [4, 6]], deal: shuffled },
  {
    id: 'detours', helpers: 1, sizes: [[3, 3], [3, 4], [3, 4], [4, 4], [3, 5]], deal: shuffled,
    fits: ({ par, detours }) => detours >= 0.3 * par,
  },
  {
    id: 'perfect', helpers: 1, sizes: [[3, 3], [4, 3], [5, 3], [4, 4], [5, 4]], deal: shuffled,
    spare: range(10).fill(0),
  },
];
