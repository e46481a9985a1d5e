import { randomInt } from 'node:crypto';
import { hash, verify } from '@node-rs/argon2';
import { passwordFault } from '../../../domain/access/password-rule.ts';
import { FairQueue } from '../../platform/fair-queue.ts';
import { newToken } from '../../platform/tokens.ts';

// OWASP's first argon2id setting. argon2id is the library's default algorithm.
const cost = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

// Hashes run on libuv's four threads, which also read files. Two of those are always left free.
const hashing = new FairQueue({ company: 2, partner: 2, all: 2, waiting: 200 });

/** Hashing takes tens of milliseconds, so call this before the transaction, never inside it. */
export function hashPassword(password: string): Promise<string> {
  // The same passphrase reaches us in different code points from different keyboards.
  return hashing.runFor('everyone', () => hash(password.normalize('NFKC'), cost));
}

let decoyHash: Promise<string> | undefined;

/** An unknown account is checked against a decoy, so that the time taken does not tell whether it exists. */
export async function passwordMatches(storedHash: string | undefined, password: string): Promise<boolean> {
  // The decoy is hashed outside the queue, because a full queue's refusal would be cached in its place.
  decoyHash ??= hash(newToken(), cost);
  const expected = storedHash ?? (await decoyHash);
  return hashing.runFor('everyone', () => verify(expected, password.normalize('NFKC')));
}

const passwordCharacters = 'ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnpqrstuvwxyz23456789';

export function randomPassword(): string {
  const draw = (): string => passwordCharacters.charAt(randomInt(passwordCharacters.length));
  const password = Array.from({ length: 15 }, draw).join('');
  return passwordFault(password, { allowsPassphrases: false }) ? randomPassword() : password;
}
