import { hourMs } from '../../../domain/time/durations.ts';
import { insertAuditEvent } from '../../platform/audit.ts';
import type { Database } from '../../platform/database/database.ts';
import { system } from '../../platform/database/system.ts';
import { StartError } from '../../platform/start-error.ts';
import { exemptAttempts } from '../../platform/throttling/attempt-queries.ts';
import { deleteSourceCounts } from '../../platform/throttling/failure-queries.ts';
import { forgetBrowsersOf } from './browser-queries.ts';
import { hashPassword, randomPassword } from './passwords.ts';
import { deleteResetLinks, listAdmins, updatePassword } from './queries.ts';
import { deleteSecondFactor } from './second-factor-queries.ts';
import { deleteSessionsOf } from './session-queries.ts';
import { clearStaffAttempts, staffKey } from './throttle.ts';

type Admin = { id: string; loginId: string };

function chooseAdmin(admins: Admin[], loginId: string | undefined): Admin {
  if (admins.length === 0) {
    throw new StartError(
      'このデータベースには管理者がいません。DATA_DIR と DATABASE_URL が、サーバーと同じ設定か確認してください。',
    );
  }
  const admin = admins.find((each) => !loginId || each.loginId.toLowerCase() === loginId.toLowerCase());
  if (admin) return admin;
  const known = admins.map((each) => each.loginId).join('、');
  throw new StartError(`ログインID「${loginId}」の管理者はいません。次から選んでください: ${known}`);
}

/** Lifts everything that can keep an admin out. Without a login ID it takes the oldest admin. */
export async function restoreAdminAccess(
  db: Database,
  now: Date,
  loginId?: string,
): Promise<{ loginId: string; password: string }> {
  const password = randomPassword();
  const passwordHash = await hashPassword(password);

  return system({ db }).transaction(async (tx) => {
    const admin = chooseAdmin(await listAdmins(tx), loginId);
    await updatePassword(tx, admin.id, passwordHash);
    await deleteSecondFactor(tx, admin.id);
    await deleteResetLinks(tx, admin.id);
    await deleteSessionsOf(tx, admin.id);
    await clearStaffAttempts(tx, admin.id, admin.loginId);
    await forgetBrowsersOf(tx, admin.id);
    // The ID is exempt for an hour, or a stranger could lock it again at once. The random password cannot be guessed.
    await exemptAttempts(tx, staffKey(admin.loginId), now, new Date(now.getTime() + hourMs));
    await deleteSourceCounts(tx);
    await insertAuditEvent(tx, { event: 'account.recovered', at: now, address: null, targetId: admin.id });
    return { loginId: admin.loginId, password };
  });
}
