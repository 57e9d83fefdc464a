import { COLUMNS, type Table } from './table.ts';

/*
 * The log-odds of a win are a sum of table entries: five for each column, two for each pair of columns and three for
 * the whole game.
 */
export const TABLE_FEATURES = 4 * COLUMNS + 2 * 6 + 2;
export const FEATURES = TABLE_FEATURES + COLUMNS + 1;

const END = 0;
const END_AND_CARD = END + (1 << 19);
const MIDDLE = END_AND_CARD + (1 << 18);
const DEEP = MIDDLE + (1 << 19);
const RUN = DEEP + (1 << 15);
const PAIR_ENDS = RUN + (1 << 18);
const PAIR_RUNS = PAIR_ENDS + (1 << 16);
const LAST_CARDS = PAIR_RUNS + (1 << 16);
const ROOM = LAST_CARDS + (1 << 15);
const PROGRESS = ROOM + (1 << 15);
const ENTRIES_PER_KIND = PROGRESS + (1 << 10);

export const CLASSIC_HEIGHT = 8;
const CLASSIC_TARGET = 11;

/**
 * What is learned at one height is useless at a lower one, so each kind of game has weights of its own: heights 5, 6
 * and 7, the classic game, and targets past 2048. A taller game is played as if it had the classic height.
 */
export const KINDS = 5;
export const CLASSIC_KIND = 3;
export const ENTRIES = KINDS * ENTRIES_PER_KIND;

export function kindOf({ height, target }: Table): number {
  if (height < CLASSIC_HEIGHT) return height - 5;
  return target > CLASSIC_TARGET ? CLASSIC_KIND + 1 : CLASSIC_KIND;
}

const pairOf = (a: number, b: number) => (a < b ? (a << 8) | b : (b << 8) | a);

/** Four three-bit numbers in sorted order, since the order of the columns means nothing. */
function sortedFour(values: Int32Array): number {
  const lowA = Math.min(values[0]!, values[1]!);
  const highA = Math.max(values[0]!, values[1]!);
  const lowB = Math.min(values[2]!, values[3]!);
  const highB = Math.max(values[2]!, values[3]!);
  const innerA = Math.max(lowA, lowB);
  const innerB = Math.min(highA, highB);
  const low = (Math.min(lowA, lowB) << 3) | Math.min(innerA, innerB);
  return (low << 6) | (Math.max(innerA, innerB) << 3) | Math.max(highA, highB);
}

/** Writes a table's entries into `out`. Search tries many cards on one table, so the card's few come apart, and last. */
export function createFeatureWriter(table: Table, out: Int32Array) {
  const { lengths, largest, ends } = table;
  const rooms = new Int32Array(COLUMNS);
  const lastCards = new Int32Array(COLUMNS);
  const endKeys = new Int32Array(COLUMNS);
  const runKeys = new Int32Array(COLUMNS);

  let sortedLastCards = 0;
  let base = 0;

  function writeTable(): void {
    const height = Math.min(CLASSIC_HEIGHT, table.height);
    base = kindOf(table) * ENTRIES_PER_KIND;
    let at = 0;
    let first = 0;
    let second = 0;
    for (let column = 0; column < COLUMNS; column++) {
      const end = ends[column]!;
      const room = (rooms[column] = Math.max(0, Math.min(7, height - lengths[column]!)));
      const last = (lastCards[column] = Math.min(7, end & 0xf));

      // The run is the cards at the end that get larger going back: those that merging can still clear in order.
      let rest = end;
      let run = 1;
      for (; ((rest >>> 4) & 0xf) > (rest & 0xf); rest >>>= 4) run++;
      const big = Math.min(15, largest[column]!);
      const isTidy = rest >>> 4 === 0 ? 1 : 0;

      out[at++] = base + END + ((room << 16) | (end & 0xffff));
      out[at++] = base + MIDDLE + ((room << 16) | ((end >>> 8) & 0xffff));
      out[at++] = base + DEEP + ((room << 12) | (end >>> 20));
      out[at++] = base + RUN + ((room << 15) | ((run - 1) << 12) | (big << 8) | (rest & 0xff));
      endKeys[column] = (Math.min(3, room) << 6) | (last << 3) | Math.min(7, (end >>> 4) & 0xf);
      runKeys[column] = (room << 5) | (isTidy << 4) | (rest & 0xf);
      second = Math.max(second, Math.min(first, big));
      first = Math.max(first, big);
    }
    for (let a = 0; a < COLUMNS; a++) {
      for (let b = a + 1; b < COLUMNS; b++) {
        out[at++] = base + PAIR_ENDS + pairOf(endKeys[a]!, endKeys[b]!);
        out[at++] = base + PAIR_RUNS + pairOf(runKeys[a]!, runKeys[b]!);
      }
    }
    const discards = Math.min(7, table.discardsLeft);
    sortedLastCards = sortedFour(lastCards);
    out[at++] = base + ROOM + ((discards << 12) | sortedFour(rooms));
    const doublings = Math.max(0, Math.min(3, table.target - CLASSIC_TARGET));
    out[at] = base + PROGRESS + ((doublings << 8) | (first << 4) | second);
  }

  function writeCard(rank: number): void {
    const card = Math.min(7, rank) << 12;
    for (let column = 0; column < COLUMNS; column++) {
      out[TABLE_FEATURES + column] = base + END_AND_CARD + ((rooms[column]! << 15) | card | (ends[column]! & 0xfff));
    }
    out[TABLE_FEATURES + COLUMNS] = base + LAST_CARDS + (card | sortedLastCards);
  }

  return { writeTable, writeCard };
}

export const chanceOf = (logOdds: number) => 1 / (1 + Math.exp(-logOdds));
