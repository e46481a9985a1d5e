import { system } from '../../platform/database/system.ts';
import type { Services } from '../../platform/services.ts';
import { deleteExpiredCounts } from './queries.ts';

export function sweepCounts(services: Services): Promise<void> {
  return deleteExpiredCounts(system(services).sql, services.now());
}
