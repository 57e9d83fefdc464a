/** A binary heap of whole numbers, lowest key first. It is typed arrays because it grows to millions of entries. */
export class Heap {
  size = 0;
  private keys = new Float64Array(1024);
  private items = new Int32Array(1024);

  push(key: number, item: number): void {
    if (this.size === this.keys.length) this.grow();
    this.rise(this.size++, key, item);
  }

  pop(): number {
    const { keys, items } = this;
    const first = items[0]!;
    const last = --this.size;
    let hole = 0;
    for (let child = 1; child < last; child = 2 * hole + 1) {
      if (child + 1 < last && keys[child + 1]! < keys[child]!) child++;
      keys[hole] = keys[child]!;
      items[hole] = items[child]!;
      hole = child;
    }
    this.rise(hole, keys[last]!, items[last]!);
    return first;
  }

  private rise(hole: number, key: number, item: number): void {
    const { keys, items } = this;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (keys[parent]! <= key) break;
      keys[hole] = keys[parent]!;
      items[hole] = items[parent]!;
      hole = parent;
    }
    keys[hole] = key;
    items[hole] = item;
  }

  private grow(): void {
    const { keys, items, size } = this;
    this.keys = new Float64Array(2 * size);
    this.keys.set(keys);
    this.items = new Int32Array(2 * size);
    this.items.set(items);
  }
}
