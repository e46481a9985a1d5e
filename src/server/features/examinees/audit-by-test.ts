import type { TestIds } from '../../../domain/access/tenants.ts';
import type { AuditSubject } from '../../platform/audit.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { orNotFound } from '../../platform/record-checks.ts';

export type AuditDetails = Pick<AuditSubject, 'event' | 'targetId' | 'fields'>;

/** Logs the call's event once for each test that these people are in, because erasure and timelines look by test. */
export async function auditByTest(
  context: StaffContext,
  tx: Sql,
  people: (TestIds & { seatId: string })[],
  details: AuditDetails,
): Promise<void> {
  for (const testId of new Set(people.map((person) => person.testId))) {
    const own = people.filter((person) => person.testId === testId);
    const { partnerId, customerId } = orNotFound(own[0]);
    const seatIds = [...new Set(own.map((person) => person.seatId))];
    await context.audit(tx, { partnerId, customerId, testId, seatIds, ...details });
  }
}
