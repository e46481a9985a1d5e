import { TOTP } from 'otpauth';
import { calls } from '../../contract/calls.ts';
import type { Scope } from '../../domain/access/abilities.ts';
import type { Actor } from '../../domain/access/tenants.ts';
import { type Client, inProcessClient } from '../in-process-client.ts';
import { hashToken, newToken } from '../platform/tokens.ts';
import { type MadePartner, newLoginId } from './factories.ts';
import { password, type TestApp } from './test-app.ts';

/** An account of any role and duty, without the cost of a password. */
export async function makeActor(app: TestApp, kind: Omit<Actor, 'accountId'>): Promise<Actor> {
  const { id } = await app.sql
    .insertInto('accounts')
    .values({
      ...kind,
      loginId: newLoginId(),
      name: '架空 太郎',
      email: 'taro@example.com',
      createdAt: new Date(0),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return { ...kind, accountId: id };
}

/** A new sign-in of that account. */
export async function tokenOf(app: TestApp, { accountId }: Actor) {
  const token = newToken();
  const createdAt = app.services.now();
  const expiresAt = new Date(createdAt.getTime() + 3_600_000);
  await app.sql
    .insertInto('staffSessions')
    .values({ accountId, tokenHash: hashToken(token), createdAt, lastSeenAt: createdAt, expiresAt })
    .execute();
  return token;
}

export async function clientOf(app: TestApp, actor: Actor, headers = {}) {
  return inProcessClient(app.server, await tokenOf(app, actor), { headers });
}

/** An API key of a customer or, with `calls.createPartnerApiKey`, of a partner. */
export async function makeApiKey(
  app: TestApp,
  company: { id: string },
  scopes: Scope[],
  call: (typeof calls)['createCustomerApiKey' | 'createPartnerApiKey'] = calls.createCustomerApiKey,
) {
  const key = await app.admin.call(call, { params: company, body: { name: '架空の採用管理', scopes } });
  return { ...key, client: inProcessClient(app.server, key.token) };
}

export function accountBody(fields = {}) {
  return {
    loginId: newLoginId(),
    password,
    name: '架空 次郎',
    email: `${newLoginId()}@example.com`,
    duty: 'owner' as const,
    ...fields,
  };
}

/** A further account of a partner, made and signed in through the API. */
export async function makeColleague(app: TestApp, partner: MadePartner, fields = {}) {
  const body = accountBody(fields);
  const { id } = await partner.client.call(calls.addPartnerAccount, { params: partner, body });
  return { ...body, id, client: await app.signIn(body.loginId) };
}

/** What an authenticator app shows at the app's time. */
export function codeFor(app: TestApp, secret: string) {
  return new TOTP({ secret }).generate({ timestamp: app.services.now().getTime() });
}

export async function enableSecondFactor(app: TestApp, client: Client) {
  const { secret } = await client.call(calls.beginSecondFactor, { body: { currentPassword: password } });
  const confirmed = await client.call(calls.confirmSecondFactor, { body: { code: codeFor(app, secret) } });
  return { secret, ...confirmed };
}
