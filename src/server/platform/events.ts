import type { Selectable } from 'kysely';
import type { Sql, Tables } from './database/tables.ts';

/** A seat has `lapsed` when its time ran out with a part never begun. */
export type FinishCause = 'sittingEnded' | 'lapsed' | 'retakeWithdrawn';

/** What a feature announces, so that it need not import the features that react. `app.ts` lists the handlers. */
export interface Events {
  /** These fields of a customer were deleted, with their values. */
  fieldsDeleted: { customerId: string; keys: string[] };
  /** A field's values were replaced under these new names of its choices. */
  choicesRenamed: { customerId: string; key: string; renames: { from: string; to: string }[] };
  /** A new test was made as a copy of another. */
  testCopied: { originalId: string; testId: string };
  /** A test's end was moved to a later time. The test is locked. */
  testExtended: { testId: string };
  /** A result or a detail that reports print has changed. Without `seatIds`, that holds for the whole test. */
  reportsChanged: { testId: string; seatIds?: string[] };
  /**
   * Something that only report 23 prints has changed: a customer's job profiles or fields, or, with `values`, these
   * fields of these people.
   */
  summariesChanged: { customerId: string; values?: { seatIds: string[]; keys: string[] } };
  /** A person began their first part. The seat is locked. */
  seatStarted: { testId: string; remainingNoticeCount: number | null };
  /** A person has no part left. The seat is locked. */
  seatFinished: { seat: Selectable<Tables['seats']>; finishedAt: Date; cause: FinishCause };
}

export interface EventBus {
  /** Runs the event's handlers in order inside `tx`. They share its locks and rights, and a failure undoes the cause. */
  raise<Name extends keyof Events>(tx: Sql, name: Name, event: Events[Name]): Promise<void>;
}

export type EventHandlers<Services> = {
  [Name in keyof Events]: ((services: Services, tx: Sql, event: Events[Name]) => Promise<void>)[];
};

/** `services` is a function because the bus is itself one of the services. */
export function createEventBus<Services>(
  handlers: EventHandlers<Services>,
  services: () => Services,
): EventBus {
  return {
    async raise(tx, name, event) {
      for (const handle of handlers[name]) await handle(services(), tx, event);
    },
  };
}
