import { Problem } from '../../../contract/problems.ts';
import { reminderTimes } from '../../../domain/invitations/timing.ts';
import { system } from '../../platform/database/system.ts';
import type { Services } from '../../platform/services.ts';
import { findObstacle, findTestWithSender } from './mailed-test.ts';
import { beginMailing } from './operations.ts';
import { claimReminder, listReminderSchedules } from './settings-queries.ts';

/** Ignores a quota refusal. Its rollback undoes the claim too, so the reminder stays due until the quota has room. */
function postponeIfOverQuota(error: unknown): void {
  if (!(error instanceof Problem && error.body.code === 'mail_quota_exceeded')) throw error;
}

/** Sends the due reminders. Those missed during downtime go out as one, and a hidden or closed test's are dropped. */
export async function sendDueReminders(services: Services): Promise<void> {
  const { sql, transaction } = system(services);
  const now = services.now();

  for (const { testId, ends, remindedUntil, ...schedule } of await listReminderSchedules(sql, now)) {
    const dueTimes = (endsAt: Date): Date[] =>
      reminderTimes(schedule, endsAt).filter((time) => time > remindedUntil && time <= now);
    const [dueAt] = ends.flatMap(dueTimes).sort((one, other) => one.getTime() - other.getTime());
    if (!dueAt) continue;

    await transaction(async (tx) => {
      if (!(await claimReminder(tx, testId, dueAt, now))) return;
      const test = await findTestWithSender(tx, testId);
      if (!test || (await findObstacle(tx, test, now))) return;
      await beginMailing(services, tx, testId, {
        kind: 'reminder',
        includesUndelivered: false,
        ends: ends.filter((endsAt) => dueTimes(endsAt).length > 0),
      });
    }).catch(postponeIfOverQuota);
  }
}
