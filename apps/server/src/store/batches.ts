import { setImmediate as nextTurn } from 'node:timers/promises';

interface Waiter<Item, Result> {
  readonly item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/**
 * Turns a function of many items into a function of one. Items with one key run a batch at a time, in order, and
 * those that arrive meanwhile make up the next batch. `run` returns one result for each item.
 */
export function inBatches<Item, Result>(
  mostItems: number,
  run: (key: string, items: Item[]) => Promise<Result[]>,
): (key: string, item: Item) => Promise<Result> {
  const queues = new Map<string, Waiter<Item, Result>[]>();

  async function drain(key: string, queue: Waiter<Item, Result>[]): Promise<void> {
    do {
      // Lets the requests that have already arrived join in, and reads get their turn between batches.
      await nextTurn();
      const batch = queue.splice(0, mostItems);
      try {
        const results = await run(
          key,
          batch.map(({ item }) => item),
        );
        results.forEach((result, index) => batch[index]?.resolve(result));
      } catch (error) {
        // Those behind would each wait out the same timeout, only to hear the same.
        for (const { reject } of [...batch, ...queue.splice(0)]) reject(error);
      }
    } while (queue.length > 0);
    queues.delete(key);
  }

  return (key, item) =>
    new Promise((resolve, reject) => {
      const queue = queues.get(key) ?? [];
      queue.push({ item, resolve, reject });
      if (queues.has(key)) return;
      queues.set(key, queue);
      void drain(key, queue);
    });
}
