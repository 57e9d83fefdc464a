// The three games as one would first write them: immutable, but with no seed, ids, events or options.
// Each function plays one game by random attempts and returns how many it made.

export const pick = <T>(items: readonly T[]): T => items[Math.floor(Math.random() * items.length)]!;

type Grid = readonly (readonly number[])[];

const transpose = (grid: Grid) => grid.map((_, column) => grid.map((row) => row[column]!));
const mirror = (grid: Grid) => grid.map((row) => row.toReversed());
const same = (a: Grid, b: Grid) => a.every((row, y) => row.every((value, x) => value === b[y]![x]));

function slideLeft(grid: Grid): Grid {
  return grid.map((row) => {
    const tiles = row.filter(Boolean);
    for (let index = 0; index + 1 < tiles.length; index++) {
      if (tiles[index] === tiles[index + 1]) tiles.splice(index, 2, tiles[index]! * 2);
    }
    return row.map((_, index) => tiles[index] ?? 0);
  });
}

const SLIDES: readonly ((grid: Grid) => Grid)[] = [
  slideLeft,
  (grid) => mirror(slideLeft(mirror(grid))),
  (grid) => transpose(slideLeft(transpose(grid))),
  (grid) => transpose(mirror(slideLeft(mirror(transpose(grid))))),
];

function addTile(grid: Grid): Grid {
  const empty: [number, number][] = [];
  grid.forEach((row, y) => row.forEach((value, x) => value === 0 && empty.push([x, y])));
  const [x, y] = pick(empty);
  return grid.with(y, grid[y]!.with(x, Math.random() < 0.9 ? 2 : 4));
}

export function plain2048(): number {
  let grid = addTile(addTile(Array.from({ length: 4 }, () => [0, 0, 0, 0])));
  const canMove = () => grid.some((row) => row.includes(0)) || SLIDES.some((slide) => !same(slide(grid), grid));
  let attempts = 0;
  for (; canMove(); attempts++) {
    const slid = pick(SLIDES)(grid);
    if (!same(slid, grid)) grid = addTile(slid);
  }
  return attempts;
}

export function plainColourSort(
  columns: Grid,
  moves: readonly { from: number; to: number }[],
  moveLimit: number,
): number {
  const isSolved = () => columns.every((squares, home) => squares.every((colour) => colour === home));
  let attempts = 0;
  for (let made = 0; made < moveLimit && !isSolved(); attempts++) {
    const { from, to } = pick(moves);
    const colour = columns[from]!.at(-1);
    const target = columns[to]!;
    if (colour === undefined || from === to || target.length === 4) continue;
    if (to >= 5 && target.some((other) => other !== colour)) continue;
    columns = columns.with(from, columns[from]!.slice(0, -1)).with(to, [...target, colour]);
    made++;
  }
  return attempts;
}

export function plainSolitaire(): number {
  let columns: Grid = [[], [], [], []];
  let [current, next, largest] = [2, 2, 0];
  const takesCurrent = (cards: readonly number[]) => cards.length < 8 || cards.at(-1) === current;
  let attempts = 0;
  for (; largest < 2048 && columns.some(takesCurrent); attempts++) {
    const column = pick([0, 1, 2, 3]);
    if (!takesCurrent(columns[column]!)) continue;
    const cards = [...columns[column]!, current];
    while (cards.at(-1) === cards.at(-2)) cards.push(cards.pop()! + cards.pop()!);
    columns = columns.with(column, cards);
    largest = Math.max(largest, ...cards);
    [current, next] = [next, pick([2, 4, 8, 16, 32, 64].filter((card) => card <= Math.max(largest, 8)))];
  }
  return attempts;
}
