import { z } from 'zod';
import { scopes } from '../domain/access/abilities.ts';
import { defineCalls } from './call.ts';
import { requiredText } from './fields.ts';
import { pageOf, pagingFields } from './paging.ts';

const scopesMessage = '許可する操作を1つ以上選んでください。';

const apiKey = z.object({
  id: z.string(),
  name: z.string(),
  companyName: z.string(),
  /** The maker's name when the key was made. Null if the caller may not see that account. */
  makerName: z.string().nullable(),
  /** The end of the token, to tell keys apart. */
  lastCharacters: z.string(),
  scopes: z.array(z.enum(scopes)),
  createdAt: z.string(),
  /** The last use is recorded to the minute. */
  lastUsedAt: z.string().nullable(),
  revokedAt: z.string().nullable(),
});

export type ApiKey = z.output<typeof apiKey>;

const listing = {
  method: 'GET',
  audit: null,
  query: z.object(pagingFields),
  output: pageOf(apiKey),
} as const;

const creating = {
  method: 'POST',
  audit: 'apiKey.created',
  body: z.object({
    name: requiredText('名前', 50),
    scopes: z.array(z.enum(scopes), scopesMessage).min(1, scopesMessage),
  }),
  output: z.object({ id: z.string(), token: z.string() }),
  status: 201,
  hasPrivateReply: true,
} as const;

const ofPartner = { path: '/partners/:id/api-keys', access: 'partnerIntegration.manage' } as const;
const ofCustomer = { path: '/customers/:id/api-keys', access: 'integration.manage' } as const;

export const apiKeyCalls = defineCalls({
  listPartnerApiKeys: { summary: "A partner's own API keys", ...ofPartner, ...listing },
  createPartnerApiKey: {
    summary: "Make an API key that reaches all of a partner's customers. Its token is shown only here",
    ...ofPartner,
    ...creating,
  },
  listCustomerApiKeys: { summary: "A customer's API keys", ...ofCustomer, ...listing },
  createCustomerApiKey: {
    summary: 'Make an API key for a customer. Its token is shown only here',
    ...ofCustomer,
    ...creating,
  },
  listKeysMadeBy: {
    summary: 'The live API keys that an account made, for whichever company',
    method: 'GET',
    path: '/accounts/:id/api-keys',
    access: 'accounts.manage',
    audit: null,
    output: z.object({ items: z.array(apiKey) }),
  },
  revokeApiKey: {
    summary: 'Revoke an API key, at once and for good',
    method: 'DELETE',
    path: '/api-keys/:id',
    access: 'integration.manage',
    audit: 'apiKey.revoked',
  },
});
