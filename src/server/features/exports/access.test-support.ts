import type { Examples } from '../../test-support/tenants.ts';
import { updateTest } from '../tests/queries.ts';

export const examples: Examples = {
  listAnswers: () => ({ query: { code: 'PFS' } }),
  async downloadCertificate({ app, tenant }) {
    await updateTest(app.sql, tenant.test.id, { options: { offersCertificate: true } });
    return {};
  },
};
