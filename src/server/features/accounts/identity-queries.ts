import { sql } from 'kysely';
import type { CustomerFlags } from '../../../domain/access/abilities.ts';
import { idleCutOff } from '../../../domain/access/limits.ts';
import type { Actor } from '../../../domain/access/tenants.ts';
import type { Sql } from '../../platform/database/tables.ts';

export interface Identity extends Actor {
  loginId: string;
  name: string;
  email: string;
  companyName: string | null;
  systemName: string | null;
}

/** Every account but a hidden customer's. */
function visibleAccounts(db: Sql) {
  return db
    .selectFrom('accounts')
    .leftJoin('partners', 'partners.id', 'accounts.partnerId')
    .leftJoin('customers', 'customers.id', 'accounts.customerId')
    .where('customers.isVisible', 'is not', false)
    .select((eb) => [
      'accounts.id as accountId',
      'accounts.role',
      'accounts.duty',
      'accounts.partnerId',
      'accounts.customerId',
      'accounts.loginId',
      'accounts.name',
      'accounts.email',
      eb.fn.coalesce('customers.name', 'partners.name').as('companyName'),
      'partners.systemName',
      sql<CustomerFlags | null>`
        case when customers.id is not null then
          jsonb_build_object(
            'allowsPdf', allows_pdf,
            'allowsTrend', allows_trend,
            'allowsTestRequests', allows_test_requests,
            'allowsFileUpload', allows_file_upload,
            'allowsRosterUpload', allows_roster_upload,
            'allowsPdfWeights', allows_pdf_weights,
            'allowsExcelWeights', allows_excel_weights
          )
        end`.as('customerFlags'),
    ]);
}

/** The accounts that may sign in. */
function identities(db: Sql) {
  return visibleAccounts(db).where('accounts.removedAt', 'is', null);
}

export function findByApiKey(
  db: Sql,
  tokenHash: Buffer,
): Promise<(Actor & { lastUsedAt: Date | null }) | undefined> {
  return visibleAccounts(db)
    .innerJoin('apiKeys', 'apiKeys.id', 'accounts.id')
    .select(['apiKeys.scopes', 'apiKeys.lastUsedAt'])
    .where('apiKeys.tokenHash', '=', tokenHash)
    .where('apiKeys.revokedAt', 'is', null)
    .executeTakeFirst();
}

export type IdentityWithHash = Identity & { hash: string };

function withHash(db: Sql) {
  return identities(db).innerJoin('passwords', 'passwords.accountId', 'accounts.id').select('passwords.hash');
}

export function findByLoginId(db: Sql, loginId: string): Promise<IdentityWithHash | undefined> {
  // The ID is lowercased here, as in the throttle. SQL would also turn İ into i, giving an ID a second failure count.
  return withHash(db).where(sql`lower(accounts.login_id)`, '=', loginId.toLowerCase()).executeTakeFirst();
}

export function findById(db: Sql, accountId: string): Promise<IdentityWithHash | undefined> {
  return withHash(db).where('accounts.id', '=', accountId).executeTakeFirst();
}

export function findBySession(
  db: Sql,
  tokenHash: Buffer,
  now: Date,
): Promise<(Identity & { lastSeenAt: Date }) | undefined> {
  return identities(db)
    .innerJoin('staffSessions', 'staffSessions.accountId', 'accounts.id')
    .select('staffSessions.lastSeenAt')
    .where('staffSessions.tokenHash', '=', tokenHash)
    .where('staffSessions.expiresAt', '>', now)
    .where('staffSessions.lastSeenAt', '>', idleCutOff(now))
    .executeTakeFirst();
}

/** Says whether the password is still the one that was checked, and keeps it so until the commit. */
export async function lockPassword(tx: Sql, { accountId, hash }: IdentityWithHash): Promise<boolean> {
  const held = await tx
    .selectFrom('passwords')
    .select('accountId')
    .where('accountId', '=', accountId)
    .where('hash', '=', hash)
    .forShare()
    .executeTakeFirst();
  return held !== undefined;
}
