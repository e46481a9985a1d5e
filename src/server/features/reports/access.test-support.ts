import { calls } from '../../../contract/calls.ts';
import type { Examples, Scene } from '../../test-support/tenants.ts';

async function groupReport({ app, tenant }: Scene) {
  const reports = ['group:fairness'];
  await app.sql.updateTable('tests').set({ reports }).where('id', '=', tenant.test.id).execute();
  return { params: tenant.test, body: { report: reports[0], cutoff: 50 } };
}

const madeReports = new Map();

export const examples: Examples = {
  downloadSample: () => ({ query: { key: 'PFS:profile' } }),
  getSampleThumbnail: () => ({ query: { key: 'PFS:profile' } }),
  downloadGroupReport: groupReport,
  makeGroupReport: groupReport,
  async fetchGroupReport(scene) {
    const { app, tenant } = scene;
    if (!madeReports.has(tenant)) {
      madeReports.set(tenant, await app.admin.call(calls.makeGroupReport, await groupReport(scene)));
    }
    return { params: madeReports.get(tenant) };
  },
};
