import { type EventLoopUtilization, performance } from 'node:perf_hooks';
import { Problem } from '../../contract/problems.ts';

/** The wait ends before a proxy's usual two minutes, so that the caller gets our refusal and not the proxy's. */
const defaultMaxWaitMs = 90_000;

/** A company has a backlog when this many of its calls wait, which is more than any screen makes at once. */
const backlogCount = 8;
const busyUtilization = 0.25;
const maxRestMs = 4000;

/** How many may be in progress: for one company, for a partner with its customers, and in all. */
export interface Places {
  company: number;
  partner: number;
  all: number;
  /** How many more of one company may wait. */
  waiting: number;
  /** How many more of one partner may wait. It is needed where anyone can make up companies. */
  partnerWaiting?: number;
  /** While the process is busy, a company with a backlog rests between its calls. */
  isPaced?: boolean;
  maxWaitMs?: number;
}

/** Limits for each company and partner only. An overall limit would let a few slow callers stop everyone. */
export function placesEach(company: number, partner: number, waiting = Number.POSITIVE_INFINITY): Places {
  return { company, partner, all: Number.POSITIVE_INFINITY, waiting };
}

/** A partner's id and the id of one company under it. */
export type Caller = readonly [partner: string, company: string];

/** Whose work it is. An actor, a seat or a test will do. With neither id it is the publisher's. */
export interface Tenant {
  partnerId: string | null;
  customerId?: string | null;
}

export function tenantCaller({ partnerId, customerId }: Tenant): Caller {
  const partner = partnerId ?? 'publisher';
  return [partner, customerId ?? partner];
}

/** The wait is random, so that callers who were refused together do not return together. */
function retryAfterSeconds(): number {
  return 2 + Math.floor(Math.random() * 7);
}

export function unavailable(): Problem {
  return new Problem('unavailable', { retryAfterSeconds: retryAfterSeconds() });
}

interface Company {
  runningCount: number;
  waiters: Set<() => void>;
}

interface Partner {
  runningCount: number;
  waitingCount: number;
  companies: Map<string, Company>;
}

/** A Map keeps the order of insertion, which serves as the order of turns. */
function moveToBack<Value>(turns: Map<string, Value>, key: string, value: Value): void {
  turns.delete(key);
  turns.set(key, value);
}

/** Limits work in progress. A free place goes to each partner in turn, and to each of its companies in turn. */
export class FairQueue {
  readonly #places: Places;
  readonly #partners = new Map<string, Partner>();
  readonly #waits = new Set<{ since: number }>();
  #runningCount = 0;

  constructor(places: Places) {
    this.#places = places;
  }

  get waitingCount(): number {
    return this.#waits.size;
  }

  get longestWaitMs(): number {
    const [first] = this.#waits;
    return first ? performance.now() - first.since : 0;
  }

  /** Runs the work in the caller's turn. Work whose `signal` is aborted before then never begins. */
  async run<Result>(caller: Caller, work: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    const leave = await this.enter(caller, signal);
    const start = performance.eventLoopUtilization();
    try {
      signal?.throwIfAborted();
      return await work();
    } finally {
      const restMs = this.#restAfter(caller, performance.eventLoopUtilization(start));
      if (restMs > 0) setTimeout(leave, restMs);
      else leave();
    }
  }

  /** Like `run`, for work that belongs to a name instead of a company. */
  runFor<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
    return this.run([name, name], work);
  }

  /** How long a place stays taken after a call: even one place that is never empty can keep the examinees' thread busy. */
  #restAfter([partnerId, companyId]: Caller, { active, idle, utilization }: EventLoopUtilization): number {
    const waitingCount = this.#partners.get(partnerId)?.companies.get(companyId)?.waiters.size ?? 0;
    if (!this.#places.isPaced || waitingCount < backlogCount || utilization < busyUtilization) return 0;
    return Math.min(maxRestMs, 4 * (active + idle));
  }

  /** Waits for a place, and keeps it until `signal` is aborted. */
  async hold(caller: Caller, signal: AbortSignal): Promise<void> {
    const leave = await this.enter(caller, signal);
    if (signal.aborted) leave();
    else signal.addEventListener('abort', leave);
    signal.throwIfAborted();
  }

  /** Waits for a place, and gives the function that frees it. */
  async enter([partnerId, companyId]: Caller, signal?: AbortSignal): Promise<() => void> {
    signal?.throwIfAborted();
    const partner = this.#partners.get(partnerId) ?? {
      runningCount: 0,
      waitingCount: 0,
      companies: new Map(),
    };
    const company: Company = partner.companies.get(companyId) ?? { runningCount: 0, waiters: new Set() };
    const { waiting, partnerWaiting = Number.POSITIVE_INFINITY } = this.#places;
    if (company.waiters.size >= waiting || partner.waitingCount >= partnerWaiting) {
      throw new Problem('too_many_requests', { retryAfterSeconds: retryAfterSeconds() });
    }
    this.#partners.set(partnerId, partner);
    partner.companies.set(companyId, company);

    const forgetIfIdle = (): void => {
      if (company.runningCount === 0 && company.waiters.size === 0) partner.companies.delete(companyId);
      if (partner.companies.size === 0) this.#partners.delete(partnerId);
    };
    if (this.#hasRoom(partner, company)) this.#count(partner, company, 1);
    else await this.#wait(partner, company, forgetIfIdle, signal);

    return () => {
      this.#count(partner, company, -1);
      moveToBack(this.#partners, partnerId, partner);
      moveToBack(partner.companies, companyId, company);
      forgetIfIdle();
      this.#admitNext();
    };
  }

  #wait(partner: Partner, { waiters }: Company, onGivingUp: () => void, signal?: AbortSignal): Promise<void> {
    const wait = { since: performance.now() };
    return new Promise((resolve, reject) => {
      const stopWaiting = (): void => {
        waiters.delete(admit);
        partner.waitingCount--;
        this.#waits.delete(wait);
        clearTimeout(timer);
        signal?.removeEventListener('abort', giveUp);
      };
      const admit = (): void => {
        stopWaiting();
        resolve();
      };
      const giveUp = (): void => {
        stopWaiting();
        onGivingUp();
        reject(unavailable());
      };
      const timer = setTimeout(giveUp, this.#places.maxWaitMs ?? defaultMaxWaitMs);
      signal?.addEventListener('abort', giveUp);
      waiters.add(admit);
      partner.waitingCount++;
      this.#waits.add(wait);
    });
  }

  #admitNext(): void {
    if (this.#waits.size === 0) return;
    for (const [partnerId, partner] of this.#partners) {
      for (const [companyId, company] of partner.companies) {
        const [admit] = company.waiters;
        if (!admit || !this.#hasRoom(partner, company)) continue;
        this.#count(partner, company, 1);
        moveToBack(this.#partners, partnerId, partner);
        moveToBack(partner.companies, companyId, company);
        admit();
        return;
      }
    }
  }

  #hasRoom(partner: Partner, company: Company): boolean {
    const places = this.#places;
    return (
      company.runningCount < places.company &&
      partner.runningCount < places.partner &&
      this.#runningCount < places.all
    );
  }

  #count(partner: Partner, company: Company, change: 1 | -1): void {
    company.runningCount += change;
    partner.runningCount += change;
    this.#runningCount += change;
  }
}
