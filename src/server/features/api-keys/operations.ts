import { randomUUID } from 'node:crypto';
import type { ApiKey, apiKeyCalls } from '../../../contract/api-keys.ts';
import type { Page, Paging } from '../../../contract/paging.ts';
import { scopes } from '../../../domain/access/abilities.ts';
import { toTokyoIso } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Body } from '../../platform/http/route.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { hashToken, newToken } from '../../platform/tokens.ts';
import { type NamedCompany, requireOwner } from '../companies/owners.ts';
import { insertApiKey, type ListedKey, listLiveKeysMadeBy, markRevoked, pageApiKeys } from './queries.ts';

/** The prefix tells a key from a session token, which has no dot, and lets a secret scanner recognise a leaked key. */
export const apiKeyPrefix = 'mochiaji.';

export function toApiKey(key: ListedKey): ApiKey {
  return {
    ...key,
    createdAt: toTokyoIso(key.createdAt),
    lastUsedAt: key.lastUsedAt && toTokyoIso(key.lastUsedAt),
    revokedAt: key.revokedAt && toTokyoIso(key.revokedAt),
  };
}

export function listApiKeys(
  context: StaffContext,
  company: NamedCompany,
  paging: Paging,
): Promise<Page<ApiKey>> {
  return context.transaction(async (tx) => {
    const { items, total } = await pageApiKeys(tx, await requireOwner(tx, company), paging);
    return { items: items.map(toApiKey), total };
  });
}

export function createApiKey(
  context: StaffContext,
  company: NamedCompany,
  body: Body<typeof apiKeyCalls.createCustomerApiKey>,
): Promise<{ id: string; token: string }> {
  const id = randomUUID();
  const token = apiKeyPrefix + newToken();
  const granted = scopes.filter((scope) => body.scopes.includes(scope));

  return context.transaction(async (tx) => {
    const owner = await requireOwner(tx, company);
    await insertApiKey(tx, {
      ...owner,
      id,
      name: body.name,
      tokenHash: hashToken(token),
      lastCharacters: token.slice(-4),
      scopes: granted,
      createdBy: context.actor.accountId,
      createdAt: context.now(),
    });
    await context.audit(tx, { ...owner, targetId: id, fields: granted });
    return { id, token };
  });
}

export function revokeApiKey(context: StaffContext, id: string): Promise<void> {
  return context.transaction(async (tx) => {
    const owner = orNotFound(await markRevoked(tx, id, context.now()));
    await context.audit(tx, { ...owner, targetId: id });
  });
}

/** Revokes the keys that an account made, because its holder may have kept their tokens. */
export async function revokeKeysMadeBy(context: StaffContext, tx: Sql, accountId: string): Promise<void> {
  for (const { id, partnerId, customerId } of await listLiveKeysMadeBy(tx, accountId)) {
    await markRevoked(tx, id, context.now());
    await context.audit(tx, { event: 'apiKey.revoked', partnerId, customerId, targetId: id });
  }
}
