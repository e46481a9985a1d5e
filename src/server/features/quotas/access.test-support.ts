import type { Examples } from '../../test-support/tenants.ts';

export const examples: Examples = {
  setPartnerQuotas: () => ({ body: { sampleMails: 900 } }),
  setCustomerQuotas: () => ({ body: { sampleMails: 300, storage: null } }),
};
