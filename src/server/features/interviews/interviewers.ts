import { randomInt } from 'node:crypto';
import type { Reply } from '../../../contract/call.ts';
import type { interviewerCalls } from '../../../contract/interviewers.ts';
import { setupLinkDays, welcomeMail } from '../../../domain/interviews/mails.ts';
import { dayMs } from '../../../domain/time/durations.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Body } from '../../platform/http/route.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { aboutAccount } from '../accounts/operations.ts';
import { issueResetLink } from '../accounts/password-reset.ts';
import { hashPassword, randomPassword } from '../accounts/passwords.ts';
import { insertAccount, type NewAccount } from '../accounts/queries.ts';
import { findCustomer } from '../companies/queries.ts';
import { storeMail, wakeSender } from '../mail/operations.ts';
import { countMails } from '../quotas/enforcement.ts';
import { listInterviewers } from './interviewer-queries.ts';
import { lockSchedule } from './queries.ts';

type Calls = typeof interviewerCalls;
type Added = Reply<Calls['addInterviewers']>;

export function getInterviewers(
  context: StaffContext,
  customerId: string,
): Promise<Reply<Calls['listInterviewers']>> {
  return context.transaction(async (tx) => {
    const customer = orNotFound(await findCustomer(tx, customerId));
    await context.audit(tx, { partnerId: customer.partnerId, customerId });
    return { items: await listInterviewers(tx, customer) };
  });
}

/** Adds an account under an ID that its person can remember: the start of their address, with digits if that is taken. */
async function insertUnderFreeId(
  tx: Sql,
  account: Omit<NewAccount, 'loginId'> & { email: string },
): Promise<{ id: string; loginId: string }> {
  const stem = account.email.toLowerCase().replace(/@.*|[^a-z0-9]/g, '');
  const numbered = (kept: number): string =>
    stem.slice(0, kept).padEnd(8, String(randomInt(10_000_000, 100_000_000)));

  let loginId = stem.length >= 4 ? stem.slice(0, 8) : numbered(4);
  for (let kept = 5; ; kept = Math.max(0, kept - 1)) {
    const id = await insertAccount(tx, { ...account, loginId });
    if (id) return { id, loginId };
    loginId = numbered(kept);
  }
}

export async function addInterviewers(
  context: StaffContext,
  customerId: string,
  { people }: Body<Calls['addInterviewers']>,
): Promise<Added> {
  // Nobody knows this password, so an account opens only through its link, or a password that an owner sets.
  const passwordHash = await hashPassword(randomPassword());
  const createdAt = context.now();
  const expiresAt = new Date(createdAt.getTime() + setupLinkDays * dayMs);

  return context.transaction(async (tx) => {
    const customer = orNotFound(await findCustomer(tx, customerId));
    const about = { partnerId: customer.partnerId, customerId };
    await lockSchedule(tx, customerId);
    const present = await listInterviewers(tx, customer);

    const items: Added['items'] = [];
    for (const { name, email } of people) {
      const known = present.find((account) => account.email.toLowerCase() === email.toLowerCase());
      if (known) {
        items.push({ ...known, isNew: false, setupUrl: null });
        continue;
      }
      const details = { ...about, role: 'customer', duty: 'viewer', name, email } as const;
      const { id, loginId } = await insertUnderFreeId(tx, { ...details, passwordHash, createdAt });
      const setupUrl = await issueResetLink(context, tx, id, expiresAt);
      const addressing = { name, loginId, customerName: customer.name, baseUrl: context.settings.baseUrl };
      await storeMail(context, tx, {
        ...welcomeMail(addressing, setupUrl, expiresAt),
        to: email,
        expiresAt,
        about,
      });
      await context.audit(tx, aboutAccount(about, id));
      items.push({ id, name, email, loginId, isNew: true, setupUrl: context.mailer ? null : setupUrl });
    }

    await countMails(context, tx, about, 'noticeMails', items.filter(({ isNew }) => isNew).length);
    if (context.mailer) await wakeSender(context, tx, 'ordinary');
    return { items, sendsMail: context.mailer !== null };
  });
}
