import { sql } from 'kysely';
import { maxKnownBrowsers } from '../../../domain/access/throttle.ts';
import type { Sql } from '../../platform/database/tables.ts';

export interface KnownBrowser {
  accountId: string;
  tokenHash: Buffer;
}

export function findKnownBrowser(
  db: Sql,
  loginId: string,
  tokenHash: Buffer,
): Promise<KnownBrowser | undefined> {
  return db
    .selectFrom('knownBrowsers')
    .innerJoin('accounts', 'accounts.id', 'knownBrowsers.accountId')
    .select(['knownBrowsers.accountId', 'knownBrowsers.tokenHash'])
    .where('knownBrowsers.tokenHash', '=', tokenHash)
    .where(sql`lower(accounts.login_id)`, '=', loginId.toLowerCase())
    .where('accounts.removedAt', 'is', null)
    .executeTakeFirst();
}

export function findBrowserOfSession(db: Sql, sessionHash: Buffer): Promise<KnownBrowser | undefined> {
  return db
    .selectFrom('staffSessions')
    .innerJoin('knownBrowsers', (join) =>
      join
        .onRef('knownBrowsers.accountId', '=', 'staffSessions.accountId')
        .onRef('knownBrowsers.tokenHash', '=', 'staffSessions.browserHash'),
    )
    .select(['knownBrowsers.accountId', 'knownBrowsers.tokenHash'])
    .where('staffSessions.tokenHash', '=', sessionHash)
    .executeTakeFirst();
}

export function listKnownBrowsers(db: Sql, accountId: string): Promise<KnownBrowser[]> {
  return db
    .selectFrom('knownBrowsers')
    .select(['accountId', 'tokenHash'])
    .where('accountId', '=', accountId)
    .execute();
}

/** Remembers a browser, and forgets the account's least recent ones beyond `maxKnownBrowsers`. */
export async function rememberBrowser(tx: Sql, browser: KnownBrowser, signedInAt: Date): Promise<void> {
  await tx
    .insertInto('knownBrowsers')
    .values({ ...browser, signedInAt })
    .onConflict((conflict) => conflict.columns(['accountId', 'tokenHash']).doUpdateSet({ signedInAt }))
    .execute();

  const surplus = tx
    .selectFrom('knownBrowsers')
    .select('tokenHash')
    .where('accountId', '=', browser.accountId)
    .where('tokenHash', '<>', browser.tokenHash)
    .orderBy('signedInAt', 'desc')
    .offset(maxKnownBrowsers - 1)
    // Browsers that are signing in at this moment are skipped.
    .forUpdate()
    .skipLocked();
  await tx
    .deleteFrom('knownBrowsers')
    .where('accountId', '=', browser.accountId)
    .where('tokenHash', 'in', surplus)
    .execute();
}

/** Forgets an account's browsers, except the one of the given session if that is this account's. */
export async function forgetBrowsersOf(
  tx: Sql,
  accountId: string,
  exceptSessionHash?: Buffer,
): Promise<void> {
  await tx
    .deleteFrom('knownBrowsers')
    .where('accountId', '=', accountId)
    .where('id', 'is distinct from', sql<string>`known_browser_id(${exceptSessionHash ?? null})`)
    .execute();
}

export async function deleteBrowsersBefore(db: Sql, instant: Date): Promise<void> {
  await db.deleteFrom('knownBrowsers').where('signedInAt', '<=', instant).execute();
}
