import type { ExamPart } from '../../contract/sittings.ts';
import type { Client, ReplyTo } from '../api/client.ts';
import { type Failure, failureOf, isTimeUp } from '../api/failure.ts';
import type { Draft, Drafts } from './drafts.ts';
import { SaveQueue, type Transport, unsentAnswers } from './save-queue.ts';
import { SittingClock } from './sitting-clock.ts';

export interface Sitting extends Omit<ReplyTo<'startPart'>, 'answers' | 'seq' | 'timeLeftMs'> {
  part: ExamPart;
  queue: SaveQueue;
  clock: SittingClock;
}

interface SignedIn {
  loginId: string;
  parts: ExamPart[];
}

function countAnswers(drafts: Draft[]): number {
  return drafts.flatMap((draft) => Object.keys(unsentAnswers(draft))).length;
}

/** One person's sittings in this tab. Their unsent answers outlive the page, the tab and the sign-in. */
export class OpenSittings {
  readonly #call: Client;
  readonly #drafts: Drafts;
  readonly #byPart = new Map<string, Sitting>();
  readonly #listeners = new Set<() => void>();
  /** The tab's person. After a reload it is undefined until the server has said who is signed in. */
  #loginId: string | undefined;
  readonly #opening = new Map<string, Promise<Sitting>>();

  constructor(call: Client, drafts: Drafts) {
    this.#call = call;
    this.#drafts = drafts;
  }

  /** The part's sitting, if it can be carried on without asking the server. */
  find(partId: string): Sitting | undefined {
    const sitting = this.#byPart.get(partId);
    const state = sitting?.queue.getState();
    return state?.refusal || state?.phase === 'finished' ? undefined : sitting;
  }

  /** The most recently opened sitting that can be carried on without asking the server. */
  findLatest(): Sitting | undefined {
    return [...this.#byPart.keys()].flatMap((partId) => this.find(partId) ?? []).at(-1);
  }

  /** Starts the part or resumes it, taking it and its unsent answers over from any other tab. */
  open(part: ExamPart, loginId: string): Promise<Sitting> {
    // Concurrent calls share one request, because a slower second opening would close the sitting in use.
    const name = `${part.id}:${loginId}`;
    const opening =
      this.#opening.get(name) ?? this.#open(part, loginId).finally(() => this.#opening.delete(name));
    this.#opening.set(name, opening);
    return opening;
  }

  async #open(part: ExamPart, loginId: string): Promise<Sitting> {
    // The previous writer is stopped first, so that the server's reply is no older than the draft.
    this.#loginId = loginId;
    this.#close(part.id);
    this.#drafts.claim(part.id);
    const { seq, answers, timeLeftMs, ...paper } = await this.#start(part.id);
    this.#close(part.id);

    const { sittingId } = paper;
    const draft = this.#drafts.read({ partId: part.id, loginId });
    const clock = new SittingClock(timeLeftMs);
    const queue = new SaveQueue(
      { seq, answers },
      this.#transport(part.id, sittingId, clock),
      draft?.sittingId === sittingId ? draft : undefined,
    );
    const sitting = { ...paper, part, queue, clock };
    this.#byPart.set(part.id, sitting);
    queue.subscribe(() => this.#keep(sitting, loginId));
    queue.retryNow();
    return sitting;
  }

  /** Switches the tab to this person and sends their unsent answers. Other people's recent drafts are kept. */
  signedInAs(session: SignedIn): Promise<void> {
    this.closeAll();
    this.#drafts.removeAbandoned({ except: session.loginId });
    return this.sendUnsent(session);
  }

  /** Sends the person's answers that wait on the device, and marks those whose part has ended. */
  async sendUnsent({ loginId, parts }: SignedIn): Promise<void> {
    this.#loginId = loginId;
    for (const part of parts) {
      const draft = this.#drafts.read({ partId: part.id, loginId });
      if (!draft) continue;

      if (part.status === 'inProgress') {
        // If opening fails, the draft stays, and the menu's next load tries again.
        if (!this.find(part.id)) await this.open(part, loginId).catch(() => undefined);
        continue;
      }
      this.#close(part.id);
      // A part that staff have reset begins with no answers.
      if (part.status === 'notStarted') this.#drafts.remove(draft);
      else this.#drafts.write({ ...draft, isLate: true });
    }
    this.#announce();
  }

  /** Removes or marks the part's draft, according to why the server refused a call. */
  noteRefusal(partId: string, failure: Failure): void {
    for (const draft of this.#candidateDrafts().filter((each) => each.partId === partId)) {
      if (failure.code === 'sitting_replaced') this.#drafts.remove(draft);
      if (failure.code === 'taken_over') this.#drafts.write({ ...draft, wasTakenOver: true });
      if (failure.code === 'part_finished' || isTimeUp(failure))
        this.#drafts.write({ ...draft, isLate: true });
    }
  }

  /** How many answers could still reach the server but have not. */
  unsentCount(): number {
    return countAnswers(this.#candidateDrafts().filter((draft) => !draft.isLate));
  }

  /** How many of the person's answers the device holds, late ones included, for one part or for all. */
  keptCount(partId?: string): number {
    return countAnswers(this.#ownDrafts().filter((draft) => (partId ?? draft.partId) === draft.partId));
  }

  /** Whether closing the tab would leave answers of its person unsent. */
  isSending(): boolean {
    return this.#ownDrafts().some((draft) => !draft.isLate);
  }

  /** The listener is called when the counts may have changed. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  retryNow(): void {
    for (const { queue } of this.#byPart.values()) queue.retryNow();
  }

  /** Handles a `storage` event: closes the part that another tab has taken over, if any. */
  storageChanged(key: string | null): void {
    const partId = this.#drafts.partLostBy(key);
    if (partId) this.#close(partId);
    this.#announce();
  }

  /** Stops all sending. The drafts stay. */
  closeAll(): void {
    for (const partId of this.#byPart.keys()) this.#close(partId);
  }

  /** Closes the person's sittings and removes their drafts from the device. */
  forget(): void {
    this.closeAll();
    for (const draft of this.#ownDrafts()) this.#drafts.remove(draft);
    this.#drafts.clearClaims();
    this.#loginId = undefined;
  }

  #ownDrafts(): Draft[] {
    return this.#drafts.all().filter((draft) => draft.loginId === this.#loginId);
  }

  /** The person's drafts, or every draft on the device while the tab does not know who is signed in. */
  #candidateDrafts(): Draft[] {
    return this.#loginId === undefined ? this.#drafts.all() : this.#ownDrafts();
  }

  #announce(): void {
    for (const listener of this.#listeners) listener();
  }

  async #start(partId: string): Promise<ReplyTo<'startPart'>> {
    try {
      return await this.#call('startPart', { params: { id: partId } });
    } catch (error) {
      this.noteRefusal(partId, failureOf(error));
      throw error;
    }
  }

  #transport(partId: string, sittingId: string, clock: SittingClock): Transport {
    const params = { id: partId };
    return {
      save: (save) => this.#call('saveAnswers', { params, body: { ...save, sittingId } }),
      finish: (seq) => this.#call('finishPart', { params, body: { seq, sittingId } }),
      timeOut: async () => clock.set((await this.#call('timeOutPart', { params })).timeLeftMs),
    };
  }

  /** Stores a queue's unsent answers on the device. It runs at every change, before anything is sent. */
  #keep({ part, sittingId, queue }: Sitting, loginId: string): void {
    const { isClosed, unsentCount, refusal } = queue.getState();
    if (isClosed) return;
    if (this.#drafts.isClaimedElsewhere(part.id)) {
      // Another tab took the part over while this one slept and missed the storage event.
      this.#close(part.id);
      return;
    }

    const key = { partId: part.id, loginId };
    if (unsentCount > 0) this.#drafts.write({ ...queue.getUnsent(), ...key, sittingId });
    else this.#drafts.remove(key);
    if (refusal) this.noteRefusal(part.id, refusal);
    this.#announce();
  }

  #close(partId: string): void {
    this.#byPart.get(partId)?.queue.close();
    this.#byPart.delete(partId);
  }
}
