import type { Readable } from 'node:stream';

/** Files by key. A key is made of our own ids and safe names, joined by slashes: never a user's file name. */
export interface Storage {
  /** Resolves once the whole file is durable. A failure leaves nothing behind. */
  put(key: string, content: Uint8Array | Readable): Promise<void>;
  /** Null when there is no such file. */
  open(key: string): Promise<Readable | null>;
  /** Also removes whatever an interrupted `put` left. A missing file is no error. */
  remove(key: string): Promise<void>;
  /** The keys directly in a folder, in no order. */
  list(folder: string): Promise<string[]>;
}

/** The bucket refused, failed or did not answer. */
export class BucketError extends Error {
  override name = 'BucketError';
  /** The network's code or the bucket's: `ECONNREFUSED`, `AccessDenied`. */
  readonly reason: string;

  constructor(cause: unknown) {
    const { code, name } = cause as NodeJS.ErrnoException;
    const reason = typeof code === 'string' ? code : name;
    super(`The bucket cannot be used: ${reason}`, { cause });
    this.reason = reason;
  }
}

export function checkedKey(key: string): string {
  if (!/^\w[\w.-]*(\/\w[\w.-]*)*$/.test(key)) throw new Error('Unsafe storage key');
  return key;
}
