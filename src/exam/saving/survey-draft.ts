import { DeviceStore, isAbandoned } from './device-store.ts';

/** From a question's id to its answer. A blank answer has no entry. */
export type DraftAnswers = ReadonlyMap<string, string>;

interface Kept {
  answers: [string, string][];
  keptAt: number;
}

/** Each person's unsent survey answers. They survive a reload, a new sign-in and the closing of the tab. */
export class SurveyDraft {
  readonly #store: DeviceStore;
  #loginId: string | undefined;

  constructor(testKey: string) {
    const prefix = `mochiaji:${testKey}:questionnaire:`;
    this.#store = new DeviceStore(prefix, () => localStorage);

    // Drafts from release 0.1.0 are bare answers in session storage, so they are moved to local storage.
    const inTab = new DeviceStore(prefix, () => sessionStorage);
    for (const loginId of inTab.names())
      this.write(loginId, new Map(inTab.getJson<Kept['answers']>(loginId)));
    inTab.clear();
  }

  read(loginId: string): DraftAnswers {
    return new Map(this.#store.getJson<Kept>(loginId)?.answers);
  }

  write(loginId: string, answers: DraftAnswers): void {
    const kept: Kept = { answers: [...answers], keptAt: Date.now() };
    if (answers.size === 0) this.#store.remove(loginId);
    else this.#store.set(loginId, JSON.stringify(kept));
  }

  /** Records who is signed in, and removes other people's abandoned drafts. */
  signedInAs(loginId: string): void {
    this.#loginId = loginId;
    for (const other of this.#store.names()) {
      if (other !== loginId && isAbandoned(this.#store.getJson<Kept>(other))) this.#store.remove(other);
    }
  }

  /** Whether closing the tab would lose its person's draft, as storage is blocked or full. */
  isAtRisk(): boolean {
    return this.#loginId !== undefined && this.#store.isInMemory(this.#loginId);
  }

  /** Removes the draft of the tab's person, and nobody else's. */
  forget(): void {
    if (this.#loginId !== undefined) this.#store.remove(this.#loginId);
  }
}
