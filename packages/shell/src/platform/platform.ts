import type { Store, Unsubscribe } from '../core/store.ts';

export interface Clock {
  now(): number;
  after(milliseconds: number, task: () => unknown): Unsubscribe;
}

/** Never throws. */
export interface KeyValueStorage {
  get(key: string): string | null;
  /** Null removes. False when storage is blocked or full. */
  set(key: string, value: string | null): boolean;
  keys(): string[];
  /** Hears other tabs; null means that anything may have changed. */
  onChange(listener: (key: string | null) => void): void;
}

export interface Address {
  readonly hash: Store<string>;
  /** The site's root, ending in a slash. */
  readonly site: string;
  go(hash: string): void;
  replace(hash: string): void;
  reload(): void;
}

export interface BackgroundWorker {
  post(message: unknown): void;
  terminate(): void;
}

/** Everything outside the shell. Only its implementations touch browser globals. */
export interface Platform {
  readonly clock: Clock;
  readonly storage: KeyValueStorage;
  readonly address: Address;
  readonly visible: Store<boolean>;
  readonly prefersStillness: Store<boolean>;
  /** Eight lower-case letters and digits. */
  randomText(): string;
  setAppearance(theme: 'system' | 'light' | 'dark', stepLength: number): void;
  setTitle(title: string): void;
  copy(text: string): Promise<void>;
  download(name: string, text: string): void;
  /** Calls the leaderboard. With a body it is a POST. Rejects when nothing answers. */
  request(path: string, body?: object): Promise<Response>;
  onOnline(listener: () => void): void;
  startAdviceWorker(onMessage: (message: unknown) => void, onFailure: () => void): BackgroundWorker;
}
