import { randomUUID } from 'node:crypto';
import { mkdir, open, readdir, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { checkedKey, type Storage } from './storage.ts';

/** A new name is durable only once its folder is synced. Windows neither needs nor allows that. */
export async function syncFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return;
  const handle = await open(folder, 'r');
  await handle.sync().finally(() => handle.close());
}

function namesIn(folder: string): Promise<string[]> {
  return readdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return [];
    throw error;
  });
}

/** Lists the drafts of a file that a crash during `put` left behind. */
async function draftsOf(file: string): Promise<string[]> {
  const folder = path.dirname(file);
  return (await namesIn(folder))
    .map((name) => path.join(folder, name))
    .filter((each) => each.startsWith(file) && /^\.[\w-]{36}\.part$/.test(each.slice(file.length)));
}

export function folderStorage(root: string): Storage {
  const fileOf = (key: string): string => path.join(root, checkedKey(key));

  return {
    async put(key, content) {
      const file = fileOf(key);
      const draft = `${file}.${randomUUID()}.part`;
      const firstMade = await mkdir(path.dirname(file), { recursive: true, mode: 0o700 });
      if (firstMade) await syncFolder(path.dirname(firstMade));
      try {
        await writeFile(draft, content, { flush: true, mode: 0o600 });
        await rename(draft, file);
      } finally {
        await rm(draft, { force: true });
      }
      await syncFolder(path.dirname(file));
    },

    async open(key) {
      try {
        return (await open(fileOf(key), 'r')).createReadStream();
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code === 'ENOENT') return null;
        throw error;
      }
    },

    async remove(key) {
      const file = fileOf(key);
      for (const each of [file, ...(await draftsOf(file))]) await rm(each, { force: true });
    },

    async list(folder) {
      return (await namesIn(fileOf(folder))).map((name) => `${folder}/${name}`);
    },
  };
}
