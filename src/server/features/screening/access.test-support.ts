import { calls } from '../../../contract/calls.ts';
import { newLoginId } from '../../test-support/factories.ts';
import type { Examples, Scene } from '../../test-support/tenants.ts';

const search = ({ tenant }: Scene) => ({ body: { testIds: [tenant.test.id] } });
const cutoff = ({ tenant }: Scene) => ({
  testIds: [tenant.test.id],
  measure: 'PFS.scales.challenge',
  line: 20,
});
const view = ({ tenant }: Scene) => ({ name: newLoginId(), testIds: [tenant.test.id] });

async function aDecision(scene: Scene) {
  const { app, tenant } = scene;
  const undecided = { examineeIds: [tenant.examinee.id], verdict: 0 as const };
  await app.admin.call(calls.changeExaminees, { params: tenant.test, body: undecided });
  const { fingerprint } = await app.admin.call(calls.previewCutoff, {
    params: tenant.customer,
    body: cutoff(scene),
  });
  return { body: { ...cutoff(scene), action: 'pass' as const, fingerprint } };
}

async function aView(scene: Scene) {
  return {
    params: await scene.app.admin.call(calls.createView, {
      params: scene.tenant.customer,
      body: view(scene),
    }),
  };
}

export const examples: Examples = {
  listCandidateColumns: ({ tenant }) => ({ query: { testIds: tenant.test.id } }),
  searchCandidates: search,
  listCandidateIds: search,
  downloadCandidatesCsv: search,
  downloadCandidatesXlsx: search,
  previewCutoff: (scene) => ({ body: cutoff(scene) }),
  decide: aDecision,
  undoDecision: async (scene) => ({
    params: await scene.app.admin.call(calls.decide, {
      params: scene.tenant.customer,
      ...(await aDecision(scene)),
    }),
  }),
  createView: (scene) => ({ body: view(scene) }),
  updateView: async (scene) => ({ ...(await aView(scene)), body: { ...view(scene), version: 1 } }),
  deleteView: aView,
};
