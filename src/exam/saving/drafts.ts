import { DeviceStore, isAbandoned } from './device-store.ts';
import type { Unsent } from './save-queue.ts';

/** A part's unsent answers. The next release reads what this one wrote, so fields may only be added. */
export interface Draft extends Unsent {
  partId: string;
  loginId: string;
  sittingId: string;
  /** The part ended before these answers were saved. They are kept in case staff reopen the sitting. */
  isLate?: boolean;
  /** When the draft was last written, by the device's clock. */
  keptAt?: number;
}

type DraftKey = Pick<Draft, 'partId' | 'loginId'>;

const nameOf = ({ partId, loginId }: DraftKey): string => `${partId}:${loginId}`;

/**
 * What one test keeps on the device: a draft for each part and person with unsent answers, and which tab may
 * write each part.
 */
export class Drafts {
  readonly #drafts: DeviceStore;
  readonly #writers: DeviceStore;
  // The tab's id is made this way because Web Locks and `randomUUID` need https, which an office server may lack.
  readonly #tab = crypto.getRandomValues(new Uint32Array(2)).join('-');

  constructor(testKey: string, storage: () => Storage) {
    this.#drafts = new DeviceStore(`mochiaji:${testKey}:draft:`, storage);
    this.#writers = new DeviceStore(`mochiaji:${testKey}:writer:`, storage);

    // Drafts from release 0.1.0 are named after the part alone, so they are stored again under the full name.
    for (const partId of this.#drafts.names().filter((name) => !name.includes(':'))) {
      const draft = this.#readNamed(partId);
      this.#drafts.remove(partId);
      if (draft) this.write({ ...draft, partId });
    }
  }

  read(key: DraftKey): Draft | undefined {
    return this.#readNamed(nameOf(key));
  }

  all(): Draft[] {
    return this.#drafts.names().flatMap((name) => this.#readNamed(name) ?? []);
  }

  write(draft: Draft): void {
    this.#drafts.set(nameOf(draft), JSON.stringify({ ...draft, keptAt: Date.now() }));
  }

  remove(key: DraftKey): void {
    this.#drafts.remove(nameOf(key));
  }

  removeAbandoned({ except }: { except: string }): void {
    for (const draft of this.all()) {
      if (draft.loginId !== except && isAbandoned(draft)) this.remove(draft);
    }
  }

  /** Makes this tab the part's only writer, until another tab opens the part. */
  claim(partId: string): void {
    this.#writers.set(partId, this.#tab);
  }

  isClaimedElsewhere(partId: string): boolean {
    return (this.#writers.get(partId) ?? this.#tab) !== this.#tab;
  }

  /** The id of the part that this tab lost when another tab changed `key`, by claiming it or by signing out. */
  partLostBy(key: string | null): string | undefined {
    const partId = this.#writers.nameOf(key);
    return partId && this.#writers.get(partId) !== this.#tab ? partId : undefined;
  }

  clearClaims(): void {
    this.#writers.clear();
  }

  #readNamed(name: string): Draft | undefined {
    const draft = this.#drafts.getJson<Draft>(name);
    return draft?.acknowledged ? draft : undefined;
  }
}
