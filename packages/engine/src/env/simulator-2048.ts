// 2048 in place on typed arrays, allocating nothing in a step. Its tests hold it to `play`.
// No processor can predict which cells hold tiles, so conditions are kept as 0 or 1 and applied by arithmetic.
import type { FullState } from '../2048/types.ts';
import type { Rng } from '../rng.ts';
import type { Afterstate, Simulator } from './types.ts';

const FOUR_ODDS = 10;
/** More than the rank of any tile: a board full of 2^52 merges to 2^58. */
const RANKS = 64;

/** The value of a tile of each rank. Rank 0 is an empty cell. */
const VALUES = /* @__PURE__ */ Float64Array.from({ length: RANKS }, (_, rank) => (rank === 0 ? 0 : 2 ** rank));

/** For the ranks in two neighbouring cells, 1 if a tile can move towards the first, plus 2 if towards the second. */
const PAIR_MOVES = /* @__PURE__ */ Uint8Array.from({ length: RANKS * RANKS }, (_, pair) => {
  const first = Math.floor(pair / RANKS);
  const second = pair % RANKS;
  if (first === second) return first === 0 ? 0 : 3;
  return Number(first === 0) + 2 * Number(second === 0);
});

export const rankOf = (value: number): number => (value === 0 ? 0 : Math.round(Math.log2(value)));

/** Actions are up, down, left and right. */
export class Simulator2048 implements Simulator {
  readonly current: Simulator['current'];
  readonly #size: number;
  readonly #target: number;
  readonly #ranks: Int32Array;
  readonly #rng = new Int32Array(4);
  #after: { observation: Int32Array; reward: number } | undefined;
  /** A bit for each legal action. */
  #legal = 0;
  #emptyAfterSlide = 0;
  #score = 0;
  #moveCount = 0;
  #startedWon = false;

  constructor(size: number, target: number) {
    this.#size = size;
    this.#target = target;
    this.#ranks = new Int32Array(size * size);
    this.current = { observation: new Int32Array(size * size), mask: new Uint8Array(4), reward: 0, terminated: true };
  }

  get state(): FullState {
    const cells = Array.from(this.#ranks, (rank) => VALUES[rank]!);
    let nextId = 1;
    const ids = cells.map((value) => (value === 0 ? 0 : nextId++));
    return {
      size: this.#size,
      target: this.#target,
      score: this.#score,
      moveCount: this.#moveCount,
      won: this.#startedWon || cells.some((value) => value >= this.#target),
      over: this.#legal === 0,
      cells,
      ids,
      nextId,
      rng: Array.from(this.#rng) as unknown as Rng,
    };
  }

  load(state: FullState, future = state.rng): void {
    if (state.size !== this.#size) throw new RangeError(`the state has size ${state.size}, not ${this.#size}`);
    this.#ranks.set(state.cells.map(rankOf));
    this.#begin(state.score, state.moveCount, state.won, future);
  }

  copy(future: Rng): Simulator2048 {
    const copy = new Simulator2048(this.#size, this.#target);
    copy.#ranks.set(this.#ranks);
    copy.#begin(this.#score, this.#moveCount, this.#startedWon, future);
    return copy;
  }

  step(action: number): boolean {
    if (((this.#legal >> action) & 1) === 0) return false;
    this.#slide(action, this.#ranks, this.current);
    this.#score += this.current.reward;
    this.#moveCount++;
    this.#addTile();
    this.#show();
    return true;
  }

  afterstate(action: number): Afterstate | undefined {
    if (((this.#legal >> action) & 1) === 0) return undefined;
    const after = (this.#after ??= { observation: new Int32Array(this.#ranks.length), reward: 0 });
    this.#slide(action, after.observation, after);
    return after;
  }

  #begin(score: number, moveCount: number, won: boolean, rng: Rng): void {
    this.#score = score;
    this.#moveCount = moveCount;
    this.#startedWon = won;
    this.#rng.set(rng);
    this.#show();
  }

  /** Walks each line from the wall outwards. `slid` may be the board itself, as no tile goes to a cell not yet read. */
  #slide(action: number, slid: Int32Array, result: { reward: number }): void {
    const ranks = this.#ranks;
    const size = this.#size;
    const cellStride = action < 2 ? size : 1;
    const lineStride = size + 1 - cellStride;
    const fromLast = action & 1;
    const wall = fromLast * (size - 1) * cellStride;
    const outwards = (1 - 2 * fromLast) * cellStride;
    let points = 0;
    let tiles = 0;

    for (let line = 0; line < size; line++) {
      let from = (wall + line * lineStride) | 0;
      let to = from;
      /** The rank at `to`. */
      let last = 0;
      /** The same, or -1 if that tile cannot merge. */
      let open = -1;
      for (let count = 0; count < size; count++, from = (from + outwards) | 0) {
        const rank = ranks[from]!;
        const isTile = +(rank !== 0);
        const merging = +(rank === open);
        const resting = isTile ^ merging;
        to = (to + (outwards & -(resting & +(last !== 0)))) | 0;
        last ^= (last ^ (rank + merging)) & -isTile;
        open ^= (open ^ (rank | -merging)) & -isTile;
        points += VALUES[last & -merging]!;
        tiles = (tiles + resting) | 0;
        slid[from] = 0;
        slid[to] = last;
      }
    }
    this.#emptyAfterSlide = ranks.length - tiles;
    result.reward = points;
  }

  /** `randomInt`, on a generator that is changed in place. */
  #draw(bound: number): number {
    const rng = this.#rng;
    for (;;) {
      const b = rng[1]!;
      const c = rng[2]!;
      const output = (rng[0]! + b + rng[3]!) | 0;
      rng[0] = b ^ (b >>> 9);
      rng[1] = c + (c << 3);
      rng[2] = ((c << 21) | (c >>> 11)) + output;
      rng[3] = rng[3]! + 1;
      const value = ((output >>> 0) % (bound >>> 0)) >>> 0;
      if ((output >>> 0) - value <= 2 ** 32 - bound) return value;
    }
  }

  #addTile(): void {
    const ranks = this.#ranks;
    const draw = this.#draw(this.#emptyAfterSlide * FOUR_ODDS) | 0;
    const emptyBefore = (draw / FOUR_ODDS) | 0;
    let cell = 0;
    for (let index = 0, empty = 0; index < ranks.length; index++) {
      empty = (empty + +(ranks[index] === 0)) | 0;
      cell = (cell + +(empty <= emptyBefore)) | 0;
    }
    ranks[cell] = 1 + +(draw === emptyBefore * FOUR_ODDS);
  }

  /** Writes the observation and finds the legal actions, from each cell's neighbours above and to the left. */
  #show(): void {
    const ranks = this.#ranks;
    const size = this.#size;
    const { observation, mask } = this.current;
    let vertical = 0;
    let horizontal = 0;
    for (let first = 0; first < ranks.length; first += size) {
      let left = (observation[first] = ranks[first]!);
      for (let cell = first + 1; cell < first + size; cell++) {
        const rank = (observation[cell] = ranks[cell]!);
        horizontal |= PAIR_MOVES[(left << 6) | rank]!;
        left = rank;
      }
    }
    for (let cell = size; cell < ranks.length; cell++)
      vertical |= PAIR_MOVES[(ranks[cell - size]! << 6) | ranks[cell]!]!;
    mask[0] = vertical & 1;
    mask[1] = vertical >> 1;
    mask[2] = horizontal & 1;
    mask[3] = horizontal >> 1;
    this.#legal = vertical | (horizontal << 2);
    this.current.terminated = this.#legal === 0;
  }
}
