import type { RosterOptions } from '../../../documents/rosters/read-roster.ts';
import { type RosterReading, unreadable } from '../../../domain/rosters/reading.ts';
import { readInTime, tooSlowToRead } from '../../platform/read-in-time.ts';
import type { Services } from '../../platform/services.ts';

export async function readInThread(
  { threads }: Services,
  bytes: Uint8Array,
  options: RosterOptions,
): Promise<RosterReading> {
  const reading = await readInTime(threads, 'readRoster', { bytes, ...options });
  return reading ?? unreadable({ row: null, column: null, message: tooSlowToRead });
}
