import { system } from '../../platform/database/system.ts';
import type { Services } from '../../platform/services.ts';
import { hashPassword, randomPassword } from './passwords.ts';
import { insertAccount, listAdmins } from './queries.ts';

/** Creates the account `admin` on a system without admins. Returns its password if that was generated here. */
export async function ensureAdmin(services: Services): Promise<string | undefined> {
  if ((await listAdmins(system(services).sql)).length > 0) return undefined;

  const { adminPassword } = services.settings;
  const password = adminPassword ?? randomPassword();
  const passwordHash = await hashPassword(password);
  // If several instances start together, the login ID's unique constraint lets only one insert succeed.
  const id = await system(services).transaction((tx) =>
    insertAccount(tx, {
      role: 'admin',
      duty: 'owner',
      loginId: 'admin',
      name: '管理者',
      email: '',
      passwordHash,
      createdAt: services.now(),
    }),
  );
  return id && !adminPassword ? password : undefined;
}
