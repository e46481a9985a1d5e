import { dayMs } from '../../domain/time/durations.ts';

/** On a shared device, what a person left unsent waits a week for them. After that, another's sign-in removes it. */
export function isAbandoned(draft: { keptAt?: number } | undefined): boolean {
  return Date.now() - (draft?.keptAt ?? 0) > 7 * dayMs;
}

/** Local storage under one prefix. Where it is blocked or full, this tab's memory stands in. */
export class DeviceStore {
  readonly #prefix: string;
  /** A function, because merely naming `localStorage` throws where it is blocked. */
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

  /** A damaged value counts as none. */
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
      // An older value must not outlive this one.
      this.remove(name);
      this.#inMemory.set(name, value);
    }
  }

  remove(name: string): void {
    this.#inMemory.delete(name);
    this.#attempt((storage) => storage.removeItem(this.#prefix + name));
  }

  /** Whether the value would go with the tab. */
  isInMemory(name: string): boolean {
    return this.#inMemory.has(name);
  }

  names(): string[] {
    const keys = this.#attempt((storage) => Array.from(storage, (_, index) => storage.key(index))) ?? [];
    return [...this.#inMemory.keys(), ...keys.flatMap((key) => this.nameOf(key) ?? [])];
  }

  /** The name that a key of local storage stands for, if it is one of ours. */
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
