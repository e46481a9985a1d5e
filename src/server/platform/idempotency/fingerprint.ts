import { createHmac, scrypt } from 'node:crypto';
import { promisify } from 'node:util';
import type { Call } from '../../../contract/call.ts';
import type { RouteInput } from '../http/route.ts';
import type { Upload } from '../http/upload.ts';

const stretch = promisify<Buffer, string, number, Buffer>(scrypt);

const isRecord = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function sortKeys(_name: string, value: unknown): unknown {
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Hashes a request, so that two with the same meaning match however their JSON is laid out. */
export async function fingerprintOf(key: string, call: Call, input: RouteInput): Promise<Buffer> {
  const { params, query, body } = input;
  const file = input.file as Upload | undefined;
  const digest = createHmac('sha256', key)
    .update(JSON.stringify([call.method, call.path, params, query, body, file?.name], sortKeys))
    .update(file?.bytes ?? '')
    .digest();
  // A body with a password gets a slow hash, because a stored fast one would make the password easy to guess.
  const hasPassword = isRecord(body) && Object.keys(body).some((field) => /password/i.test(field));
  return hasPassword ? stretch(digest, key, 32) : digest;
}
