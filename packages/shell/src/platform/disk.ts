import { openDatabase } from './database.ts';
import type { Disk } from './platform.ts';

/** Plain HTTP has no storage manager, and a blocked one rejects. */
async function ask<T>(question: (manager: StorageManager) => Promise<T>): Promise<T | undefined> {
  try {
    return await question(navigator.storage);
  } catch {
    return undefined;
  }
}

const estimate = () => ask((manager) => manager.estimate());

export const openDisk = async (): Promise<Disk> => ({
  database: await openDatabase(() => indexedDB),
  // Every browser on an iPhone is Safari inside, and names Apple as its maker.
  dropsUnusedData: navigator.vendor.startsWith('Apple') && !matchMedia('(display-mode: standalone)').matches,
  async freeSpace() {
    const { quota, usage = 0 } = (await estimate()) ?? {};
    return quota === undefined ? undefined : quota - usage;
  },
  usedSpace: async () => (await estimate())?.usage,
  isPersistent: async () => (await ask((manager) => manager.persisted())) ?? false,
  persist: async () => (await ask((manager) => manager.persist())) ?? false,
});
