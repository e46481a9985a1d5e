import type { Examples } from '../../test-support/tenants.ts';

export const examples: Examples = {
  setFields: () => ({
    body: { fields: [{ key: 'job', name: '応募職種', type: 'choice', choices: ['技術職', '営業職'] }] },
  }),
};
