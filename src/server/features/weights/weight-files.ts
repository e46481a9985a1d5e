import { Problem } from '../../../contract/problems.ts';
import { csvType } from '../../../documents/csv/write-csv.ts';
import type { Labels } from '../../../documents/weights/headings.ts';
import type { WeightReading } from '../../../documents/weights/read-weights.ts';
import { writeWeights } from '../../../documents/weights/write-weights.ts';
import { behaviourValueCode } from '../../../domain/instruments/elements.ts';
import type { Pack } from '../../../domain/instruments/pack.ts';
import type { Weighting } from '../../../domain/scoring/fit.ts';
import { behaviourValuesOf } from '../../../domain/scoring/job-profile.ts';
import {
  areSameScales,
  reordered,
  scaleIdsOf,
  type WeightLabels,
  weightLabels,
} from '../../../domain/scoring/weight-elements.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Download } from '../../platform/http/download.ts';
import { readInTime } from '../../platform/read-in-time.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { findCustomer } from '../companies/queries.ts';
import { findPack, listScaleOrders } from '../instruments/queries.ts';
import { inStandardOrder, newestInStandardOrder } from '../instruments/standard-order.ts';
import { aboutMaster, partnerElementNames } from './masters.ts';
import { findMaster, type StoredMaster } from './queries.ts';

const deadlineSeconds = 10;
const tooSlow = `読み込みが上限の${deadlineSeconds}秒を超えました。重み付けの表だけを新しいファイルに貼り付けて、もう一度お試しください。`;

async function loadLabels(tx: Sql, partnerId: string, pack: Pack): Promise<Labels> {
  return {
    own: weightLabels(pack, await partnerElementNames(tx, partnerId)),
    standard: weightLabels(pack, []),
  };
}

/** The newest version that has the master's scales. A later version may have other scales. */
async function findPackOf(tx: Sql, { scaleIds }: StoredMaster): Promise<Pack> {
  const versions = await listScaleOrders(tx, behaviourValueCode);
  const { id } = orNotFound(versions.findLast((version) => areSameScales(version.scaleIds, scaleIds)));
  return inStandardOrder(tx, orNotFound(await findPack(tx, id)));
}

export function weightFile(labels: WeightLabels, weighting: Weighting, fileName: string): Download {
  const content = Buffer.from(writeWeights(labels, weighting));
  return { contentType: csvType, content, fileName };
}

export function downloadWeights(context: StaffContext, id: string): Promise<Download> {
  return context.transaction(async (tx) => {
    const master = orNotFound(await findMaster(tx, id));
    const values = behaviourValuesOf(master);
    if (!values) throw new Problem('no_behaviour_values');
    const pack = await findPackOf(tx, master);
    const { own } = await loadLabels(tx, master.partnerId, pack);
    await context.audit(tx, aboutMaster(master));
    return weightFile(own, orNotFound(reordered(values, scaleIdsOf(pack))), `重み付け_${values.name}.csv`);
  });
}

export async function readWeightFile(
  context: StaffContext,
  customerId: string,
  bytes: Uint8Array,
): Promise<WeightReading> {
  const labels = await context.transaction(async (tx) => {
    const { partnerId } = orNotFound(await findCustomer(tx, customerId));
    await context.audit(tx, { partnerId, customerId });
    return loadLabels(tx, partnerId, await newestInStandardOrder(tx, behaviourValueCode));
  });

  const reading = await readInTime(context.threads, 'readWeights', { bytes, labels }, deadlineSeconds);
  return reading ?? { values: null, errors: [{ row: null, column: null, message: tooSlow }], warnings: [] };
}
