import type { ReplyTo } from '../api/client.ts';
import { type Failure, failureOf, isTemporary } from '../api/failure.ts';

/** Choices by question number. */
export type Answers = ReplyTo<'startPart'>['answers'];

interface Versions {
  /** The person's choices that the server has not acknowledged. */
  unsent: Answers;
  /** The answers that the server last acknowledged. */
  acknowledged: Answers;
  /** The save in flight, which may have been stored though its reply was lost. */
  sent: Answers;
  server: Answers;
  /** Set after another device took over: every choice that differs from a stored one is then disputed. */
  blanksOnly: boolean;
}

/**
 * Splits unsent choices into those to resend and those to ask the person about, when the server is ahead of
 * this tab. Choices that the server already has are dropped.
 */
function reconcile({ unsent, acknowledged, sent, server, blanksOnly }: Versions): {
  resend: Answers;
  disputed: Answers;
} {
  const resend: Answers = {};
  const disputed: Answers = {};

  for (const [question, choice] of Object.entries(unsent)) {
    const stored = server[question];
    if (stored === choice) continue;

    const changedElsewhere = stored !== acknowledged[question] && stored !== sent[question];
    if (stored !== undefined && (blanksOnly || changedElsewhere)) disputed[question] = choice;
    else resend[question] = choice;
  }
  return { resend, disputed };
}

export interface Numbered {
  seq: number;
  answers: Answers;
}

/** One sitting's calls. Each throws a `CallError`. */
export interface Transport {
  save(save: Numbered): Promise<unknown>;
  finish(seq: number): Promise<unknown>;
  /** Asks the server to end the sitting. It resolves only if the server still has time left, and throws otherwise. */
  timeOut(): Promise<unknown>;
}

/** All that another queue needs to carry on where this one stopped. */
export interface Unsent {
  acknowledged: Numbered;
  inFlight: Numbered | null;
  waiting: Answers;
  disputed: Answers;
  /** Another device has had the sitting since. */
  wasTakenOver?: boolean;
}

export function unsentAnswers({ disputed, inFlight, waiting }: Unsent): Answers {
  return { ...disputed, ...inFlight?.answers, ...waiting };
}

export interface Conflict {
  question: number;
  mine: number;
  theirs: number;
}

export interface QueueState {
  /** What the person sees: the stored answers, overlaid with their unsent choices. */
  answers: Answers;
  unsentCount: number;
  status: 'saved' | 'saving' | 'offline';
  /** `outdated`: the finish was refused, as the server held answers that the person had not seen. */
  phase: 'answering' | 'finishing' | 'outdated' | 'timeUp' | 'finished';
  conflicts: Conflict[];
  /** Why this queue sends nothing more. Opening the part again makes a new one. */
  refusal: Failure | null;
  isClosed: boolean;
}

export function isAnswering({ phase }: QueueState): boolean {
  return phase === 'answering' || phase === 'outdated';
}

const firstDelayMs = 500;
const longestDelayMs = 10_000;

/**
 * Sends one sitting's answers, then its finish. One request is in flight at a time. A save is numbered
 * last acknowledged + 1 and retried unchanged, so a late or repeated one can never undo a newer choice.
 */
export class SaveQueue {
  readonly #transport: Transport;
  readonly #listeners = new Set<() => void>();

  #acknowledged: Numbered;
  #inFlight: Numbered | null = null;
  #waiting: Answers = {};
  #disputed: Answers = {};

  #phase: QueueState['phase'] = 'answering';
  #refusal: Failure | null = null;
  #failedTries = 0;
  #retryTimer: ReturnType<typeof setTimeout> | undefined;
  #sending = false;
  #closed = false;
  #state: QueueState;

  /** `earlier` is what a previous queue left unsent. Sending it starts at the first `retryNow`. */
  constructor(stored: Numbered, transport: Transport, earlier?: Unsent) {
    this.#transport = transport;
    this.#acknowledged = earlier?.acknowledged ?? stored;
    if (earlier) {
      this.#inFlight = earlier.inFlight;
      this.#waiting = earlier.waiting;
      this.#disputed = earlier.disputed;
      // While the server has not moved, the save in flight may yet arrive, and must stay as it is.
      const blanksOnly = earlier.wasTakenOver ?? false;
      if (blanksOnly || stored.seq !== earlier.acknowledged.seq) this.#catchUp(stored, { blanksOnly });
    }
    this.#state = this.#describe();
  }

  readonly getState = (): QueueState => this.#state;

  getUnsent(): Unsent {
    return {
      acknowledged: this.#acknowledged,
      inFlight: this.#inFlight,
      waiting: this.#waiting,
      disputed: this.#disputed,
    };
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  choose(question: number, choice: number): void {
    if (!isAnswering(this.#state)) return;
    delete this.#disputed[question];
    this.#waiting[question] = choice;
    this.#advance();
  }

  /** Finishes once every answer is stored. The phase is `finished` only when the server has said so. */
  finish(): void {
    if (!isAnswering(this.#state) || this.#state.conflicts.length > 0) return;
    this.#phase = 'finishing';
    this.retryNow();
  }

  /** Takes no more choices, sends what it holds, and then has the server end the sitting. */
  timeUp(): void {
    if (!isAnswering(this.#state)) return;
    this.#phase = 'timeUp';
    this.retryNow();
  }

  settleConflicts(keep: 'mine' | 'theirs'): void {
    if (keep === 'mine') Object.assign(this.#waiting, this.#disputed);
    this.#disputed = {};
    this.#advance();
  }

  retryNow(): void {
    clearTimeout(this.#retryTimer);
    this.#retryTimer = undefined;
    this.#advance();
  }

  /** Sends nothing more, for good. */
  close(): void {
    this.#closed = true;
    clearTimeout(this.#retryTimer);
    this.#announce();
  }

  #advance(): void {
    const mustWait = this.#sending || this.#refusal || this.#retryTimer !== undefined;
    if (!mustWait && !this.#inFlight && Object.keys(this.#waiting).length > 0) {
      this.#inFlight = { seq: this.#acknowledged.seq + 1, answers: this.#waiting };
      this.#waiting = {};
    }
    const hasWork = this.#inFlight || this.#phase === 'finishing' || this.#phase === 'timeUp';
    if (!hasWork) this.#failedTries = 0;

    // Listeners run before sending, because one stores the answers on the device and may close this queue.
    this.#announce();
    if (hasWork && !mustWait && !this.#closed) void this.#send(this.#inFlight);
  }

  #announce(): void {
    this.#state = this.#describe();
    for (const listener of this.#listeners) listener();
  }

  async #send(save: Numbered | null): Promise<void> {
    this.#sending = true;
    try {
      if (save) {
        await this.#transport.save(save);
        this.#acknowledged = { seq: save.seq, answers: { ...this.#acknowledged.answers, ...save.answers } };
        this.#inFlight = null;
      } else if (this.#phase === 'timeUp') {
        await this.#transport.timeOut();
        this.#phase = 'answering';
      } else {
        await this.#transport.finish(this.#acknowledged.seq);
        this.#phase = 'finished';
      }
      this.#failedTries = 0;
    } catch (error) {
      this.#recover(failureOf(error));
    }
    this.#sending = false;
    this.#advance();
  }

  #recover(failure: Failure): void {
    if (isTemporary(failure)) {
      const delayMs = Math.min(firstDelayMs * 2 ** this.#failedTries++, longestDelayMs);
      // The delay is jittered, so that a room full of people does not hit a restarted server all at once.
      this.#retryTimer = setTimeout(() => this.retryNow(), delayMs * (1 - Math.random() / 4));
      return;
    }

    this.#failedTries = 0;
    if (failure.code === 'stale_seq') {
      this.#catchUp(failure);
    } else {
      this.#refusal = failure;
      this.#phase = 'answering';
    }
  }

  #catchUp({ seq, answers: server }: Numbered, { blanksOnly = false } = {}): void {
    const seen = this.#describe().answers;
    const sent = this.#inFlight?.answers ?? {};
    const unsent = { ...sent, ...this.#waiting };
    const { resend, disputed } = reconcile({
      unsent,
      acknowledged: this.#acknowledged.answers,
      sent,
      server,
      blanksOnly,
    });
    const stillDisputed = Object.entries(this.#disputed).filter(
      ([question, mine]) => server[question] !== mine,
    );

    this.#acknowledged = { seq, answers: server };
    this.#inFlight = null;
    this.#waiting = resend;
    this.#disputed = { ...Object.fromEntries(stillDisputed), ...disputed };

    const toBeStored = Object.entries({ ...server, ...resend });
    const hasUnseen = toBeStored.some(([question, choice]) => seen[question] !== choice);
    if (this.#phase === 'finishing' && hasUnseen) this.#phase = 'outdated';
  }

  #describe(): QueueState {
    const stored = this.#acknowledged.answers;
    const unsent = unsentAnswers(this.getUnsent());
    const unsentCount = Object.keys(unsent).length;
    const reachableStatus = unsentCount > 0 ? 'saving' : 'saved';

    return {
      answers: { ...stored, ...unsent },
      unsentCount,
      status: this.#failedTries > 0 ? 'offline' : reachableStatus,
      phase: this.#phase,
      conflicts: Object.entries(this.#disputed).map(([question, mine]) => ({
        question: Number(question),
        mine,
        theirs: stored[question] ?? mine,
      })),
      refusal: this.#refusal,
      isClosed: this.#closed,
    };
  }
}
