import type { KeyValueStorage } from '../platform/platform.ts';
import { PREFIX } from './records.ts';

/** Whether storage would take this many more characters. Browsers tell only by trying. */
export function hasRoom(storage: KeyValueStorage, length: number): boolean {
  const fits = storage.set(`${PREFIX}trial`, ' '.repeat(length));
  storage.set(`${PREFIX}trial`, null);
  return fits;
}

/** In characters. */
export const usedBy = (storage: KeyValueStorage): number =>
  storage
    .keys()
    .reduce((sum, key) => sum + (key.startsWith(PREFIX) ? key.length + (storage.get(key)?.length ?? 0) : 0), 0);
