import type { FastifyInstance } from 'fastify';
import { weightSamplePath } from '../../../contract/weights.ts';
import { sampleWeighting } from '../../../documents/weights/write-weights.ts';
import { behaviourValueCode } from '../../../domain/instruments/elements.ts';
import { weightLabels } from '../../../domain/scoring/weight-elements.ts';
import { system } from '../../platform/database/system.ts';
import { sendDownload } from '../../platform/http/download.ts';
import type { Services } from '../../platform/services.ts';
import { newestInStandardOrder } from '../instruments/standard-order.ts';
import { weightFile } from './weight-files.ts';

/** Serves the sample weight file. Its headings come from the installed pack, so it imports under any publisher's. */
export function serveWeightSample(server: FastifyInstance, services: Services): void {
  server.get(weightSamplePath, async (_request, reply) => {
    const pack = await newestInStandardOrder(system(services).sql, behaviourValueCode);
    return sendDownload(reply, weightFile(weightLabels(pack, []), sampleWeighting, 'weight.csv'));
  });
}
