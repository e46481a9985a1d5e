import { calls } from '../../../contract/calls.ts';
import type { TestDetail } from '../../../contract/tests.ts';
import type { Aliases, Visit } from '../alias.ts';
import { listOf } from '../api.ts';
import { checkClaim, claimedCustomer, claimedTest } from '../claims.ts';
import { writePart } from '../shapes/parts.ts';
import { readTest, writeListedTest, writeTest } from '../shapes/test.ts';

function namedCustomer(visit: Visit): Promise<{ id: string }> {
  return claimedCustomer(visit, visit.sent.id('customer_id', 'user_id'));
}

/** The forms for editing, copying and deleting call their test `edit_id`. */
function namedTest(visit: Visit): Promise<TestDetail> {
  const params = visit.sent.id('test_id', 'edit_id');
  checkClaim(visit.sent, 'edit_id', params.id);
  return claimedTest(visit, params);
}

const getTest = async (visit: Visit): Promise<object> => writeTest(await namedTest(visit));

export const testAliases: Aliases = {
  'POST /api/test/getTestList': {
    standsFor: [calls.listTests],
    async answer(visit) {
      const tests = await visit.api.all(calls.listTests, { params: await namedCustomer(visit) });
      return listOf(tests.map(writeListedTest));
    },
  },

  'POST /api/test/getTest': { standsFor: [calls.getTest], answer: getTest },
  'POST /api/test/getTestEditData': { standsFor: [calls.getTest], answer: getTest },

  'POST /api/test/getTestTableTh': {
    standsFor: [calls.getTest],
    answer: async (visit) => listOf((await namedTest(visit)).parts.map(writePart)),
  },

  'POST /api/test/setTest': {
    standsFor: [calls.createTest],
    async answer(visit) {
      const { api, sent } = visit;
      const isVisible = sent.flag('status') ?? true;
      const params = await namedCustomer(visit);
      const { id, key } = await api.call(calls.createTest, { params, body: readTest(sent) });
      if (!isVisible) await api.call(calls.setTestVisibility, { params: { id }, body: { isVisible } });
      return { id, k: key };
    },
  },

  'POST /api/test/editTest': {
    standsFor: [calls.updateTest],
    async answer(visit) {
      const { api, sent } = visit;
      const stored = await namedTest(visit);
      const isVisible = sent.flag('status') ?? stored.isVisible;
      const body: object = { ...readTest(sent, stored), voidsHandedOut: sent.flag('voidsHandedOut') };
      await api.call(calls.updateTest, { params: stored, body });
      if (isVisible !== stored.isVisible)
        await api.call(calls.setTestVisibility, { params: stored, body: { isVisible } });
    },
  },

  'POST /api/test/deleteTest': {
    standsFor: [calls.deleteTest],
    async answer(visit) {
      const params = await namedTest(visit);
      await visit.api.call(calls.deleteTest, { params, body: { name: visit.sent.text('testname') } });
    },
  },

  'POST /api/test/getQRParam': {
    standsFor: [calls.getSlips],
    async answer(visit) {
      const test = await namedTest(visit);
      const { url } = await visit.api.call(calls.getSlips, { params: test, query: { dryRun: 'true' } });
      return { ...writeListedTest(test), url, k: new URL(url).searchParams.get('k') };
    },
  },

  'POST /api/test/getQRLists': {
    standsFor: [calls.getSlips],
    async answer(visit) {
      const { items } = await visit.api.call(calls.getSlips, { params: await namedTest(visit) });
      return listOf(items.map(({ number, loginId, name }) => ({ number, email: loginId, name })));
    },
  },
};
