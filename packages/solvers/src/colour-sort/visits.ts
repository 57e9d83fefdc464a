import type { Puzzle } from './puzzle.ts';

const STEP = 0;
const DEPTH = 1;
const HASH = 2;
const COLUMNS = 3;

/**
 * The boards that a search has expanded, numbered in order. A board that is reached again by a shorter way gets a new
 * number, so that the way to an earlier visit never changes.
 */
export class Visits {
  count = 0;
  /** How many different boards there are among them. */
  boards = 0;
  private readonly colours: number;
  private readonly width: number;
  private readonly stride: number;
  private records: Int32Array;
  /** Open addressing; a slot holds a board's latest visit plus one. */
  private slots = new Int32Array(512);

  constructor({ colours, columns }: Puzzle) {
    this.colours = colours;
    this.width = columns.length;
    this.stride = COLUMNS + this.width;
    this.records = new Int32Array((this.slots.length / 2) * this.stride);
  }

  stepTo(visit: number): number {
    return this.records[visit * this.stride + STEP]!;
  }

  depthOf(visit: number): number {
    return this.records[visit * this.stride + DEPTH]!;
  }

  read(visit: number, columns: Int32Array): void {
    const from = visit * this.stride + COLUMNS;
    for (let at = 0; at < this.width; at++) columns[at] = this.records[from + at]!;
  }

  /** Returns the new visit's number, or -1 if the board was already reached in as few moves. */
  add(columns: Int32Array, hash: number, depth: number, step: number): number {
    if (2 * this.count === this.slots.length) this.grow();
    const slot = this.find(columns, hash);
    const known = this.slots[slot]! - 1;
    if (known < 0) this.boards++;
    else if (this.depthOf(known) <= depth) return -1;

    const at = this.count * this.stride;
    this.records[at + STEP] = step;
    this.records[at + DEPTH] = depth;
    this.records[at + HASH] = hash;
    for (let column = 0; column < this.width; column++) this.records[at + COLUMNS + column] = columns[column]!;
    this.slots[slot] = ++this.count;
    return this.count - 1;
  }

  private find(columns: Int32Array, hash: number): number {
    const { slots, records, stride } = this;
    let slot = hash & (slots.length - 1);
    for (; slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1)) {
      const at = (slots[slot]! - 1) * stride;
      if (records[at + HASH] === hash && this.matches(columns, at + COLUMNS)) break;
    }
    return slot;
  }

  private matches(columns: Int32Array, at: number): boolean {
    const { records, colours, width } = this;
    for (let home = 0; home < colours; home++) if (records[at + home] !== columns[home]) return false;
    // The helpers may be either way round. Given the homes, one helper's squares settle the other's.
    return records[at + colours] === columns[colours] || records[at + colours] === columns[width - 1];
  }

  private grow(): void {
    const { slots, records, stride } = this;
    this.records = new Int32Array(2 * records.length);
    this.records.set(records);
    this.slots = new Int32Array(2 * slots.length);
    const mask = this.slots.length - 1;
    for (const entry of slots) {
      if (entry === 0) continue;
      let slot = records[(entry - 1) * stride + HASH]! & mask;
      while (this.slots[slot] !== 0) slot = (slot + 1) & mask;
      this.slots[slot] = entry;
    }
  }
}
