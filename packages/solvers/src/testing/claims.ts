/* What each reason claims, worked out from the engine's events and pieces, with none of the reasons' own code. */

const total = (values) => values.reduce((sum, value) => sum + value, 0);
const distance = (a, b) => Math.abs(a.column - b.column) + Math.abs(a.row - b.row);
const once = (work) => {
  let value;
  return () => (value ??= work());
};

/** What a move does. */
export function observe(game, state, move) {
  const { state: next, events } = game.play(state, move);
  const drawn = events.find(({ type }) => type === 'appeared')?.id;
  const pieces = game.pieces(next).filter(({ id, column }) => id !== drawn && column >= 0);
  const meanOf = (measure) => total(game.outcomes(state, move).map((each) => measure(each.state) * each.probability));
  const wins = next.won && !state.won;
  const moved = events.find(({ type }) => type === 'moved');
  return {
    move,
    next,
    wins,
    pieces,
    meanOf,
    risk: once(() => (wins ? 0 : meanOf(({ over }) => over))),
    made: events.filter(({ type }) => type === 'merged').map(({ value }) => value),
    stack: (column) => pieces.filter((piece) => piece.column === column).map(({ value }) => value),
    value: pieces.find(({ id }) => id === moved?.id)?.value,
  };
}

function claims2048({ game, state, it, best, isTop, isBelow }) {
  const last = state.size - 1;
  const before = { pieces: game.pieces(state) };
  const at = ({ pieces }, column, row) => pieces.find((piece) => distance(piece, { column, row }) === 0)?.value ?? 0;
  const largest = ({ pieces }) => Math.max(...pieces.map(({ value }) => value));
  const heads = (seen) => seen.pieces.filter(({ value }) => value === largest(seen));
  const isCornered = (seen) => heads(seen).some(({ column, row }) => column % last === 0 && row % last === 0);
  const replies = (next) => game.legalMoves(next).map((move) => observe(game, next, move));
  const forcedOut = (seen) => seen.meanOf((next) => !next.over && !replies(next).some(isCornered));
  const cells = state.cells.map((_, cell) => ({ column: cell % state.size, row: Math.floor(cell / state.size) }));
  const around = (seen, place) => cells.filter((c) => distance(c, place) === 1).map((c) => at(seen, c.column, c.row));
  const trapped = (seen) =>
    seen.pieces.filter((piece) => around(seen, piece).every((value) => value >= 32 && value >= 4 * piece.value));
  const hasPair = (seen, tile) => seen.pieces.some((p) => p.value === tile && around(seen, p).includes(tile));
  const free = ({ pieces }) => cells.length - pieces.length;
  const range = [...Array(state.size).keys()];
  const lines = (seen) =>
    range.flatMap((a) =>
      [range.map((b) => at(seen, a, b)), range.map((b) => at(seen, b, a))].map((l) => l.filter(Boolean)),
    );
  const steps = (line) => line.slice(1).map((value, index) => [line[index], value]);
  const rise = (line) => total(steps(line).map(([a, b]) => Math.max(0, b - a)));
  const sorted = (seen) => -total(lines(seen).map((line) => Math.min(rise(line), rise(line.toReversed()))));
  const smooth = (seen) =>
    -total(
      lines(seen)
        .flatMap(steps)
        .map(([a, b]) => Math.abs(Math.log2(a / b))),
    );
  const close = (seen) =>
    -Math.min(...heads(seen).map((head) => total(seen.pieces.map((piece) => piece.value * distance(piece, head)))));
  const shielded = (seen) => -total(cells.filter((c) => !at(seen, c.column, c.row)).flatMap((c) => around(seen, c)));
  const mergesNext = (seen) => seen.meanOf((next) => Math.max(0, ...replies(next).map(({ made }) => made.length)));

  // Each snake that starts at the largest tile, along an edge that holds the most.
  const snakes = once(() => {
    const all = [...Array(8).keys()].map(
      (turn) => (seen) =>
        cells.map(({ column, row }) => {
          const [along, up] = [row % 2 ? last - column : column, row];
          const [x, y] = [turn & 1 ? last - along : along, turn & 2 ? last - up : up];
          return turn & 4 ? at(seen, y, x) : at(seen, x, y);
        }),
    );
    const weight = (snake) => (snake(before)[0] === largest(before) ? total(snake(before).slice(0, state.size)) : -1);
    return all.filter((snake) => weight(snake) === Math.max(0, ...all.map(weight)));
  });
  const run = (values) =>
    values.filter((_, n) => values.slice(0, n + 1).every((v, m) => v > 0 && !(v > values[m - 1])));
  const isFull = (values) => values.slice(0, state.size).every(Boolean);
  const strays = (values) => values.slice(run(values).length);
  const wasCornered = (tile) => tile === largest(before) && isCornered(before);

  return {
    'keeps-corner': ({ tile }) => wasCornered(tile) && isCornered(it),
    'leaves-corner': ({ tile }) => wasCornered(tile) && isCornered(best) && !isCornered(it),
    'takes-corner': ({ tile }) => !isCornered(before) && isCornered(it) && tile === largest(it),
    'misses-corner': ({ tile }) => !isCornered(it) && isCornered(best) && tile === largest(best),
    'avoids-lift': ({ tile }) => wasCornered(tile) && isCornered(it) && !forcedOut(it),
    'risks-corner': ({ chance }) => chance > 0 && Math.abs(forcedOut(it) - chance) < 1e-9 && !forcedOut(best),
    'frees-tile': () => trapped(it).length < trapped(before).length && isTop((seen) => -trapped(seen).length),
    'traps-tile': ({ tile }) =>
      trapped(it).some(({ value }) => value === tile) && trapped(it).length > trapped(best).length,
    'fills-row': ({ tile }) => snakes().some((snake) => isFull(snake(it)) && snake(it)[0] === tile),
    'leaves-row-open': () => snakes().some((snake) => !isFull(snake(it)) && isFull(snake(best))),
    'keeps-snake': () => snakes().some((snake) => isTop((seen) => isCornered(seen) * total(run(snake(seen))))),
    'breaks-order': ({ tile }) =>
      snakes().some((snake) => strays(snake(it)).includes(tile) && !strays(snake(best)).includes(tile)),
    'prepares-merge': ({ tile }) => hasPair(it, tile),
    'misses-pair': ({ tile }) => hasPair(best, tile) && !hasPair(it, tile),
    'holds-still': () => before.pieces.every(({ value, column, row }) => value < 32 || at(it, column, row) === value),
    'makes-room': (reason) => reason.free === free(it) && isTop(free),
    'crowds-board': (reason) => reason.free === free(it) && reason.freeWithBest === free(best) && isBelow(free),
    'readies-merges': () => isTop(mergesNext),
    'stalls-merges': () => isBelow(mergesNext),
    'sorts-lines': () => isTop(sorted),
    'jumbles-lines': () => isBelow(sorted),
    'gathers-tiles': () => isTop(smooth),
    'parts-tiles': () => isBelow(smooth),
    'stays-close': () => isTop(close),
    'strands-tiles': () => isBelow(close),
    'shields-tiles': () => isTop(shielded),
    'exposes-tiles': () => isBelow(shielded),
  };
}

function claimsOfSolitaire({ game, state, it, best, isTop, isBelow }) {
  const { current, next, height } = state;
  const laidOn = ({ move }) => state.columns[move.column]?.at(-1);
  const buries = (seen) => laidOn(seen) < current;
  const length = (seen) => (seen.move === 'discard' ? Infinity : seen.stack(seen.move.column).length);
  const tops = (seen) => [0, 1, 2, 3].map((column) => seen.stack(column).at(-1));
  const variety = (seen) => [2, 4, 8, 16, 32, 64].filter((card) => tops(seen).includes(card)).length;
  const hasPlace = (seen) =>
    tops(seen).some((top, column) => top === next || (!(top < next) && seen.stack(column).length < height));
  const wasFalling = ({ move }) =>
    `${state.columns[move.column]}` === `${state.columns[move.column].toSorted((a, b) => b - a)}`;
  const spoils = (seen) => buries(seen) && wasFalling(seen);
  const replies = (seen) => game.legalMoves(seen.next).map((move) => observe(game, seen.next, move));
  return {
    buries: ({ card, under }) => card === laidOn(it) && under === current && buries(it) && !buries(best),
    'fills-column': ({ column }) => it.stack(column).length === height && length(best) !== height,
    'prepares-merge': ({ tile }) => tile === next && (it.wins || replies(it).some(({ made }) => made[0] === 2 * tile)),
    'misses-pair': ({ tile }) => tops(best).includes(tile) && !tops(it).includes(tile),
    'keeps-order': () => laidOn(it) > current,
    'covers-nothing': () => laidOn(it) === undefined,
    'spends-reserve': () => laidOn(it) === undefined && laidOn(best) !== undefined,
    'leaves-place': () => hasPlace(it),
    'blocks-next': () => hasPlace(best) && !hasPlace(it),
    'spares-columns': () => buries(it) && !spoils(it),
    'spoils-column': () => spoils(it) && !spoils(best),
    'fits-closest': ({ on }) => on === laidOn(it) && isTop((seen) => (laidOn(seen) > current ? -laidOn(seen) : -1e9)),
    'leaves-gap': ({ on }) => on === laidOn(it) && on > laidOn(best) && laidOn(best) > current,
    'buries-closest': ({ on }) => on === laidOn(it) && buries(it) && isTop(laidOn),
    'buries-smaller': ({ card }) => card === laidOn(it) && buries(best) && isBelow(laidOn),
    'varies-tops': () => isTop(variety),
    'narrows-tops': () => isBelow(variety),
    'keeps-short': () => isTop((seen) => -length(seen)),
    'crowds-column': () => isBelow((seen) => -length(seen)),
    'builds-column': () => isTop(({ move }) => total(state.columns[move.column] ?? [])),
  };
}

function claimsOfColourSort({ game, state, it, best }) {
  const { homes, columns } = state;
  const { from, to } = it.move;
  const isAllHome = (squares, column) => column < homes.length && squares.every((colour) => colour === homes[column]);
  const settledIn = (stacks) =>
    stacks.flatMap((squares, at) => squares.filter((_, row) => isAllHome(squares.slice(0, row + 1), at))).length;
  const settled = (seen) => settledIn(seen.next.columns) - settledIn(columns);
  const isBlocked = (column, colour) => colour === homes[column] && !isAllHome(columns[column], column);
  return {
    'leaves-home': ({ colour }) => colour === it.value && settled(it) < 0,
    'blocks-home': ({ colour }) => colour === homes[to] && isAllHome(columns[to], to) && it.value !== colour,
    'home-too-soon': ({ colour }) => colour === it.value && colour === homes[to] && settled(it) <= 0,
    'misses-home': ({ colour }) => colour === best.value && settled(best) > 0 && settled(it) <= 0,
    covers: ({ colour }) => colour === columns[to].at(-1) && colour !== it.value,
    'goes-home': ({ colour }) => colour === it.value && settled(it) > 0,
    'clears-home': ({ colour }) => isBlocked(from, colour) && isAllHome(it.stack(from), from),
    uncovers: ({ colour }) =>
      it.stack(from).at(-1) === colour &&
      (it.next.over ||
        game
          .legalMoves(it.next)
          .some((move) => move.from === from && settled(observe(game, it.next, move)) > settled(it))),
    'digs-home': ({ colour }) => isBlocked(from, colour),
    'joins-colour': ({ colour }) => colour === it.value && colour === columns[to].at(-1),
    'uses-helper': () => to >= homes.length && columns[to].length === 0,
    parks: ({ colour }) => isBlocked(to, colour),
  };
}

const OWN_CLAIMS = { 2048: claims2048, solitaire: claimsOfSolitaire, 'colour-sort': claimsOfColourSort };

/** Whether a reason is true of the move `it`: a merit among the moves of `pool`, or a fault beside the move `best`. */
export function holds(game, state, reason, it, { pool, best }) {
  const isTop = (measure) => pool.every((other) => measure(other) <= measure(it) + 1e-9);
  const isBelow = (measure) => measure(it) < measure(best);
  const claims = {
    wins: () => it.wins,
    'only-move': () => pool.length === 1,
    'only-safe-move': () => pool.every((seen) => (seen === it) === (seen.risk() === 0)),
    merges: ({ tile }) => tile === Math.max(...it.made),
    'misses-win': () => best.wins && !it.wins,
    'risks-loss': ({ chance }) => Math.abs(chance - it.risk()) < 1e-9 && best.risk() < it.risk(),
    'misses-merge': ({ tile }) => best.made.includes(2 * tile) && !it.made.includes(2 * tile),
    ...OWN_CLAIMS[game.id]({ game, state, it, best, isTop, isBelow }),
  };
  return claims[reason.code](reason);
}
