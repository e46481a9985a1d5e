import { calls } from '../../../contract/calls.ts';
import { prefectures } from '../../../domain/japanese/address.ts';
import type { Aliases } from '../alias.ts';
import { loadCustomer } from '../owner-ids.ts';

function writeElements(names: string[]): object[] {
  return names.map((note, index) => ({ id: index + 1, note }));
}

export const lookupAliases: Aliases = {
  'GET /api/pref': {
    standsFor: [],
    handle: async () => prefectures.map((name, index) => ({ id: index + 1, name })),
  },

  'GET /api/element': {
    standsFor: [calls.listElements],
    handle: async ({ api }) => writeElements((await api.call(calls.listElements, {})).names),
  },

  'POST /api/user/getUserElement': {
    standsFor: [calls.getWeightElements],
    async handle(context) {
      const params = await loadCustomer(context, context.sent.id('customer_id'));
      const { scales, mean, sd } = await context.api.call(calls.getWeightElements, { params });
      return writeElements([...scales, mean, sd]);
    },
  },

  'GET /api/license': {
    standsFor: [calls.listInstruments],
    async handle({ api }) {
      const { items } = await api.call(calls.listInstruments, {});
      return [...new Set(items.map(({ category }) => category))].map((category) => ({
        code: category,
        text: category,
        list: items
          .filter((each) => each.category === category)
          .map(({ code, name }) => ({ code, text: name })),
      }));
    },
  },
};
