import { makeTest } from '../../test-support/factories.ts';
import type { Examples, Scene } from '../../test-support/tenants.ts';
import { seedPeople } from './people.test-support.ts';

const code = 'PFS';
const crowds = new Map();

/** A second test of the tenant's, with enough people for a norm. */
export async function crowdOf({ app, tenant }: Scene) {
  if (!crowds.has(tenant)) {
    const test = await makeTest(app, { seats: 200, parts: [{ code: 'MINI' }] }, tenant.customer);
    crowds.set(tenant, { test, ...(await seedPeople(app, test, 200)) });
  }
  return crowds.get(tenant);
}

export const examples: Examples = {
  getYardstick: () => ({ query: { code } }),
  getTrend: () => ({ query: { code } }),
  compareGroups: () => ({ query: { code, by: 'gender' } }),
  compareCandidates: ({ tenant }) => ({ query: { code, examineeIds: tenant.examinee.id } }),
  checkFairness: () => ({ query: { code, measure: 'PFS.scales.challenge', cutoff: 50 } }),
  async proposeWeights(scene) {
    const { test } = await crowdOf(scene);
    return { params: test, body: { code: 'MINI', examineeIds: test.seats.slice(0, 5).map(({ id }) => id) } };
  },
  getInstrumentStatistics: async (scene) => ({ params: { id: (await crowdOf(scene)).versionId } }),
};
