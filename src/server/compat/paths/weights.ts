import { calls } from '../../../contract/calls.ts';
import type { PartWeights, WeightMaster } from '../../../contract/weights.ts';
import { scaleElementCount } from '../../../domain/instruments/elements.ts';
import type { AliasContext, Aliases } from '../alias.ts';
import { numbered, onlySent, writeTime } from '../fields.ts';
import { checkOwnerId, loadCustomer } from '../owner-ids.ts';
import type { Payload } from '../payload.ts';

/** The specification names the fields of weights in one way for a master, and in another for a test's part. */
interface Names {
  prefix: string;
  mean: string;
  sd: string;
}

const masterNames: Names = { prefix: 'wt', mean: 'ave', sd: 'hensa' };
export const partNames: Names = { prefix: 'weight', mean: 'weight13', sd: 'weight14' };

/** A blank weight reads as 0, and one that is left out keeps its stored value. */
export function readWeights(sent: Payload, { prefix, mean, sd }: Names, stored?: PartWeights | null): object {
  const weights = (stored?.weights ?? Array<number>(scaleElementCount).fill(0)).map((kept, index) => {
    const weight = index < scaleElementCount ? sent.number(`${prefix}${index + 1}`) : undefined;
    return weight === undefined ? kept : (weight ?? 0);
  });
  return { ...stored, weights, ...onlySent({ mean: sent.number(mean), sd: sent.number(sd) }) };
}

export function writeWeights({ weights, mean, sd }: PartWeights, names: Names): object {
  return {
    ...numbered(names.prefix, weights.slice(0, scaleElementCount)),
    [names.mean]: mean,
    [names.sd]: sd,
  };
}

async function loadMaster(context: AliasContext): Promise<WeightMaster> {
  const master = await context.api.call(calls.getWeights, { params: context.sent.id('weightid') });
  checkOwnerId(context.sent, 'id', master.customerId);
  await loadCustomer(context, { id: master.customerId });
  return master;
}

function writeListed({ id, name, updatedAt }: WeightMaster): object {
  return { id, name, date: writeTime(updatedAt) };
}

// In these paths `id` is the customer's id, and `weightid` the weight master's.
export const weightAliases: Aliases = {
  'POST /api/weight/getWeightMaster': {
    standsFor: [calls.listWeights],
    async handle(context) {
      const params = await loadCustomer(context, context.sent.id('id'));
      return (await context.api.all(calls.listWeights, { params })).map(writeListed);
    },
  },

  'POST /api/weight/getWeightMasterDetail': {
    standsFor: [calls.getWeights],
    async handle(context) {
      const master = await loadMaster(context);
      return { ...writeListed(master), ...writeWeights(master, masterNames) };
    },
  },

  'POST /api/weight/setWeightMaster': {
    standsFor: [calls.createWeights],
    async handle(context) {
      const { api, sent } = context;
      const params = await loadCustomer(context, sent.id('id'));
      const body = { ...readWeights(sent, masterNames), name: sent.text('name') };
      return api.call(calls.createWeights, { params, body });
    },
  },

  'POST /api/weight/editWeightMaster': {
    standsFor: [calls.updateWeights],
    async handle(context) {
      const { api, sent } = context;
      const stored = await loadMaster(context);
      const body = { ...readWeights(sent, masterNames, stored), name: sent.text('name') ?? stored.name };
      await api.call(calls.updateWeights, { params: stored, body });
    },
  },

  'POST /api/weight/editStatusWeightMaster': {
    standsFor: [calls.deleteWeights],
    handle: async (context) => context.api.call(calls.deleteWeights, { params: await loadMaster(context) }),
  },
};
