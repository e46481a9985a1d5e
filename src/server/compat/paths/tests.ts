import { calls } from '../../../contract/calls.ts';
import type { TestDetail } from '../../../contract/tests.ts';
import type { AliasContext, Aliases } from '../alias.ts';
import { wholeList } from '../api.ts';
import { checkOwnerId, loadCustomer, loadTest } from '../owner-ids.ts';
import { readTest, writeListedTest, writePart, writeTest } from './test-fields.ts';

function customerOf(context: AliasContext): Promise<{ id: string }> {
  return loadCustomer(context, context.sent.id('customer_id', context.sent.optionalId('user_id')));
}

/** Loads the test by `test_id`, or by `edit_id` as the specification's forms name it. */
function testToEdit(context: AliasContext): Promise<TestDetail> {
  const params = context.sent.id('test_id', context.sent.optionalId('edit_id'));
  checkOwnerId(context.sent, 'edit_id', params.id);
  return loadTest(context, params);
}

const getTest = async (context: AliasContext): Promise<object> => writeTest(await testToEdit(context));

export const testAliases: Aliases = {
  'POST /api/test/getTestList': {
    standsFor: [calls.listTests],
    async handle(context) {
      const tests = await context.api.all(calls.listTests, { params: await customerOf(context) });
      return wholeList(tests.map(writeListedTest));
    },
  },

  'POST /api/test/getTest': { standsFor: [calls.getTest], handle: getTest },
  'POST /api/test/getTestEditData': { standsFor: [calls.getTest], handle: getTest },

  'POST /api/test/getTestTableTh': {
    standsFor: [calls.getTest],
    handle: async (context) => wholeList((await loadTest(context)).parts.map(writePart)),
  },

  'POST /api/test/setTest': {
    standsFor: [calls.createTest],
    async handle(context) {
      const { api, sent } = context;
      const isVisible = sent.isOn('status') ?? true;
      const params = await customerOf(context);
      const { id, key } = await api.call(calls.createTest, { params, body: readTest(sent) });
      if (!isVisible) await api.call(calls.setTestVisibility, { params: { id }, body: { isVisible } });
      return { id, k: key };
    },
  },

  'POST /api/test/editTest': {
    standsFor: [calls.updateTest],
    async handle(context) {
      const { api, sent } = context;
      const stored = await testToEdit(context);
      const isVisible = sent.isOn('status') ?? stored.isVisible;
      const body: object = { ...readTest(sent, stored), voidsHandedOut: sent.flag('voidsHandedOut') };
      await api.call(calls.updateTest, { params: stored, body });
      if (isVisible !== stored.isVisible)
        await api.call(calls.setTestVisibility, { params: stored, body: { isVisible } });
    },
  },

  'POST /api/test/deleteTest': {
    standsFor: [calls.deleteTest],
    async handle(context) {
      const params = await testToEdit(context);
      await context.api.call(calls.deleteTest, { params, body: { name: context.sent.text('testname') } });
    },
  },

  'POST /api/test/getQRParam': {
    standsFor: [calls.getSlips],
    async handle(context) {
      const test = await loadTest(context);
      const { url } = await context.api.call(calls.getSlips, { params: test, query: { dryRun: 'true' } });
      return { url, k: new URL(url).searchParams.get('k') };
    },
  },

  'POST /api/test/getQRLists': {
    standsFor: [calls.getSlips],
    async handle(context) {
      const { items } = await context.api.call(calls.getSlips, { params: await loadTest(context) });
      return wholeList(items.map(({ number, loginId, name }) => ({ number, email: loginId, name })));
    },
  },
};
