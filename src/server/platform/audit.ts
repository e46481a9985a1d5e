import { randomUUID } from 'node:crypto';
import type { Sql } from './database/tables.ts';

/** What an event was about. Everything outside `personal` is an id, a code or a field's name. */
export interface AuditSubject {
  /** Replaces the call's own event, for an outcome such as a failed sign-in. */
  event?: string;
  /** Who acted, when the call began without a sign-in. */
  accountId?: string;
  /** The examinee who acted. */
  bySeatId?: string;
  partnerId?: string | null;
  customerId?: string | null;
  testId?: string;
  /** The examinees whose data was shown or changed, or all of the test's. */
  seatIds?: string[] | 'wholeTest';
  /** Any other record: an account, a file. */
  targetId?: string;
  fields?: string[];
  /** The start of a preview is logged, and nothing that happens in it. */
  isPreview?: boolean;
  /** Personal details are stored apart from the log, so that erasure can remove them. */
  personal?: { typedLoginId?: string; reason?: string; note?: string };
}

export interface AuditEntry extends AuditSubject {
  event: string;
  at: Date;
  /** The client's network address. Null for a command or a job. */
  address: string | null;
}

export async function insertAuditEvent(tx: Sql, entry: AuditEntry): Promise<void> {
  const { personal, address, seatIds = [], fields = [], ...ids } = entry;
  // The id is made here, because most accounts may write the log but not read it, not even a returned id.
  const id = randomUUID();
  const isStaff = entry.accountId !== undefined;

  const event = tx.insertInto('auditEvents').values({
    ...ids,
    id,
    address: isStaff ? address : null,
    seatIds: seatIds === 'wholeTest' ? [] : seatIds,
    coversWholeTest: seatIds === 'wholeTest',
    fields,
  });
  if (isStaff && !personal) return void (await event.execute());

  await tx
    .with('event', () => event)
    .insertInto('auditDetails')
    .values({ eventId: id, address: isStaff ? null : address, ...personal })
    .execute();
}
