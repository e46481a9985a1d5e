import { dayMs } from '../../domain/time/durations.ts';

/** A draft counts as abandoned after a week, and is then removed when someone else signs in on the device. */
export function isAbandoned(draft: { keptAt?: number } | undefined): boolean {
  return Date.now() - (draft?.keptAt ?? 0) > 7 * dayMs;
}

/** Browser storage under one key prefix. Values are kept in memory when storage is blocked or full. */
export class DeviceStore {
  readonly #prefix: string;
  /** The storage is passed as a function, because merely reading `localStorage` throws where it is blocked. */
  readonly #storage: () => Storage;
  readonly #inMemory = new Map<string, string>();

  constructor(prefix: string, storage: () => Storage) {
    this.#prefix = prefix;
    this.#storage = storage;
  }

  get(name: string): string | null {
    return (
      this.#inMemory.get(name) ?? this.#attempt((storage) => storage.getItem(this.#prefix + name)) ?? null
    );
  }

  /** Returns undefined if the value is missing or is not valid JSON. */
  getJson<Value>(name: string): Value | undefined {
    try {
      return JSON.parse(this.get(name) ?? 'null') ?? undefined;
    } catch {
      return undefined;
    }
  }

  set(name: string, value: string): void {
    try {
      this.#storage().setItem(this.#prefix + name, value);
      this.#inMemory.delete(name);
    } catch {
      // The stored value is removed, or a reload would bring it back in place of the newer one.
      this.remove(name);
      this.#inMemory.set(name, value);
    }
  }

  remove(name: string): void {
    this.#inMemory.delete(name);
    this.#attempt((storage) => storage.removeItem(this.#prefix + name));
  }

  /** Whether the value is in memory only, and would be lost with the tab. */
  isInMemory(name: string): boolean {
    return this.#inMemory.has(name);
  }

  names(): string[] {
    const keys = this.#attempt((storage) => Array.from(storage, (_, index) => storage.key(index))) ?? [];
    return [...this.#inMemory.keys(), ...keys.flatMap((key) => this.nameOf(key) ?? [])];
  }

  /** A storage key without the prefix, or undefined if the key belongs to another store. */
  nameOf(key: string | null): string | undefined {
    return key?.startsWith(this.#prefix) ? key.slice(this.#prefix.length) : undefined;
  }

  clear(): void {
    for (const name of this.names()) this.remove(name);
  }

  #attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(this.#storage());
    } catch {
      return undefined;
    }
  }
}
