import type { Pack } from '../../domain/instruments/pack.ts';
import { formatDate } from '../../domain/time/tokyo.ts';
import type { Block } from '../pdf/block.ts';

/** Who issues a report, and for which test. */
export interface Letterhead {
  customerName: string;
  testName: string;
  /** The partner's name, which the footer shows. */
  issuerName: string;
  /** YYYY-MM-DD */
  issuedOn: string;
  /** The logo, as JPEG or PNG. */
  logo: Uint8Array | null;
}

export function heading({ customerName, testName, logo }: Letterhead, title: string, packs: Pack[]): Block {
  const badge = [
    ...(packs.some(({ isSample }) => isSample) ? ['見本'] : []),
    ...(packs.every(({ notForSelection }) => notForSelection) ? ['選考には使えません'] : []),
  ].join('・');
  return { type: 'heading', title, badge, subtitles: [customerName, testName], logo };
}

/** Words the footer. The issuer comes last, so that cutting a long name short does not cut off the date. */
export function footer({ issuedOn, issuerName }: Letterhead, about: string, packs: Pack[]): string {
  const editions = packs.map(({ code, version }) => `${code} 第${version}版`).join('・');
  return [about, editions, `${formatDate(issuedOn)} 発行`, issuerName].join('　｜　');
}
