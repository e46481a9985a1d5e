import path from 'node:path';
import type { Settings } from '../settings.ts';
import { folderStorage } from './folder-storage.ts';
import type { Storage } from './storage.ts';

export function filesFolder({ dataDir }: Settings): string {
  return path.join(dataDir, 'files');
}

export async function openStorage(settings: Settings): Promise<Storage> {
  const { bucket } = settings;
  if (!bucket) return folderStorage(filesFolder(settings));
  // Amazon's library is slow to load, so only those who use it wait for it.
  const { bucketStorage } = await import('./bucket-storage.ts');
  return bucketStorage(bucket);
}
