import { calls } from '../../../contract/calls.ts';
import type { Examples, Scene } from '../../test-support/tenants.ts';
import { crowdOf } from '../analysis/access.test-support.ts';
import { answerTable } from '../analysis/people.test-support.ts';

const name = '架空の基準';

async function scope(scene: Scene) {
  return { params: { id: scene.tenant.customer.id, versionId: (await crowdOf(scene)).versionId } };
}

const build = async (scene: Scene) => ({ ...(await scope(scene)), body: { name } });
const withdraw = async (scene: Scene) => ({ ...(await scope(scene)), body: { normId: null } });

async function upload(scene: Scene) {
  const { pack, people } = await crowdOf(scene);
  return { ...(await scope(scene)), query: { name }, file: new File([answerTable(pack, people)], 'a.csv') };
}

function comparison(buildCall) {
  const built = new Map();
  return async (scene: Scene) => {
    const request = await build(scene);
    if (!built.has(scene.tenant)) built.set(scene.tenant, await scene.app.admin.call(buildCall, request));
    return { params: { ...request.params, normId: built.get(scene.tenant).id } };
  };
}

export const examples: Examples = {
  listPublisherNorms: scope,
  buildPublisherNorm: build,
  uploadPublisherNorm: upload,
  comparePublisherNorm: comparison(calls.buildPublisherNorm),
  adoptPublisherNorm: withdraw,
  listOwnNorms: scope,
  buildOwnNorm: build,
  uploadOwnNorm: upload,
  compareOwnNorm: comparison(calls.buildOwnNorm),
  adoptOwnNorm: withdraw,
  rescoreTest: () => ({ body: { code: 'PFS', normId: null } }),
};
