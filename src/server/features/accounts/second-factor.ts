import { Secret, TOTP } from 'otpauth';
import type { Sql } from '../../platform/database/tables.ts';
import { hashToken } from '../../platform/tokens.ts';
import { type SecondFactor, updateSecondFactor } from './second-factor-queries.ts';

const recoveryCodeCount = 10;

/** Generates a key in base 32, and the URI that an authenticator app reads from a QR code. */
export function drawSecret(issuer: string, label: string): { secret: string; uri: string } {
  const secret = new Secret({ size: 20 });
  // The issuer may hold no colon, which separates it from the label.
  const totp = new TOTP({ issuer: issuer.replaceAll(':', ' '), label, secret });
  return { secret: secret.base32, uri: totp.toString() };
}

function normalised(code: string): string {
  return code.replace(/[\s-]/g, '').toUpperCase();
}

function hashRecoveryCode(code: string): string {
  return hashToken(normalised(code)).toString('hex');
}

/** Each recovery code has 80 random bits, so a fast hash is enough. */
export function drawRecoveryCodes(): { codes: string[]; hashes: string[] } {
  const draw = (): string => new Secret({ size: 10 }).base32.replace(/.{4}(?!$)/g, '$&-');
  const codes = Array.from({ length: recoveryCodeCount }, draw);
  return { codes, hashes: codes.map(hashRecoveryCode) };
}

/** The time step of a right code that is newer than the last one used. A phone may be one step off. */
function stepOf({ secret, lastStep }: SecondFactor, code: string, now: Date): number | undefined {
  const token = normalised(code);
  if (!/^\d{6}$/.test(token)) return undefined;
  const totp = new TOTP({ secret });
  const timestamp = now.getTime();
  const drift = totp.validate({ token, timestamp, window: 1, afterCounter: lastStep });
  return drift === null ? undefined : totp.counter({ timestamp }) + drift;
}

/** Accepts the app's code or a recovery code, and uses it up. The caller holds the factor's lock. */
export async function spendCode(tx: Sql, factor: SecondFactor, code: string, now: Date): Promise<boolean> {
  const lastStep = stepOf(factor, code, now);
  if (lastStep !== undefined) {
    await updateSecondFactor(tx, factor.accountId, { lastStep });
    return true;
  }

  const spent = hashRecoveryCode(code);
  if (!factor.recoveryHashes.includes(spent)) return false;
  const recoveryHashes = factor.recoveryHashes.filter((hash) => hash !== spent);
  await updateSecondFactor(tx, factor.accountId, { recoveryHashes });
  return true;
}
